// Writes one UTF-8 text at a time, in English. What does not fit is left off.
import { Numbers } from "../base/columns";
import { PACK_PTR } from "../base/memory";
import { labelOf } from "../content/bible";

/** Room for every figure of six weapons with the longest names. */
const CAPACITY = 32768;
const TEXT_PTR = memory.data(CAPACITY + 1);
const bytes = changetype<Numbers<u8>>(TEXT_PTR);

@unmanaged
export class Text {
  length: i32;

  byte(value: i32): Text {
    if (this.length < CAPACITY) bytes[this.length++] = <u8>value;
    return this;
  }

  /** A literal, which has no character past U+FFFF. */
  put(words: string): Text {
    for (let place = 0; place < words.length; place++) {
      const code = words.charCodeAt(place);
      if (code < 0x80) this.byte(code);
      else if (code < 0x800) this.byte(0xc0 | (code >> 6));
      else this.byte(0xe0 | (code >> 12)).byte(0x80 | ((code >> 6) & 0x3f));
      if (code >= 0x80) this.byte(0x80 | (code & 0x3f));
    }
    return this;
  }

  /** NUL-terminated UTF-8. Each `place` in it is written as the text at `filling`. */
  copy(at: usize, place: string = "", filling: usize = 0): Text {
    while (load<u8>(at) != 0 && this.length < CAPACITY) {
      let matched = 0;
      while (matched < place.length && <i32>load<u8>(at + matched) == place.charCodeAt(matched)) matched++;
      if (matched > 0 && matched == place.length) {
        this.copy(filling);
        at += matched;
      } else this.byte(load<u8>(at++));
    }
    return this;
  }

  id(table: i32, row: i32): Text {
    return this.copy(PACK_PTR + labelOf(table, row).id);
  }

  name(table: i32, row: i32): Text {
    return this.copy(nameOf(table, row));
  }

  /** With exactly that many decimals. */
  fixed(value: f64, decimals: i32, afterThousands: string = ","): Text {
    const units = inUnits(value, decimals);
    return (units < 0 ? this.put("-") : this).digits(<u64>abs<i64>(units), decimals, 0, afterThousands);
  }

  /** With no more than that many decimals. */
  decimal(value: f64, most: i32): Text {
    let decimals = most;
    for (let units = inUnits(value, most); decimals > 0 && units % 10 == 0; units /= 10) decimals--;
    return this.fixed(value, decimals);
  }

  /** Ends the line before, if there is one. */
  line(): Text {
    return this.length > 0 ? this.put("\n") : this;
  }

  /** Returns where the text begins. */
  finish(): i32 {
    bytes[this.length] = 0;
    return <i32>TEXT_PTR;
  }

  /** `place` counts the digits that follow. */
  private digits(units: u64, decimals: i32, place: i32, afterThousands: string): Text {
    if (units >= 10 || place < decimals) {
      this.digits(units / 10, decimals, place + 1, afterThousands);
      if (place + 1 == decimals) this.put(".");
      else if (place + 1 > decimals && (place + 1 - decimals) % 3 == 0) this.put(afterThousands);
    }
    return this.byte(0x30 + <i32>(units % 10));
  }
}

const text = changetype<Text>(memory.data(offsetof<Text>(), 4));

/** It takes the place of the last one. */
export function newText(): Text {
  text.length = 0;
  return text;
}

export function nameOf(table: i32, row: i32): usize {
  return PACK_PTR + labelOf(table, row).name;
}

/** The number as it is shown with that many decimals, without its point. Halves round away from zero. */
export function inUnits(value: f64, decimals: i32): i64 {
  for (let decimal = 0; decimal < decimals; decimal++) value *= 10;
  return <i64>(value + copysign<f64>(0.5, value));
}
