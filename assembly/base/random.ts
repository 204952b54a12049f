const MULTIPLIER: u64 = 6364136223846793005;

export function scaledBelow(bits: u32, bound: i32): i32 {
  return <i32>((<u64>bits * <u64>bound) >> 32);
}

export function scaledToUnit(bits: u32): f32 {
  return <f32>(<i32>(bits >> 8)) / 16777216;
}

/** A PCG32 (XSH RR) stream. */
@unmanaged
export class Random {
  private state: u64;
  private increment: u64;

  seed(seed: u64, stream: u64): void {
    this.state = 0;
    this.increment = (stream << 1) | 1;
    this.next();
    this.state += seed;
    this.next();
  }

  next(): u32 {
    const state = this.state;
    this.state = state * MULTIPLIER + this.increment;
    return rotr<u32>(<u32>(((state >> 18) ^ state) >> 27), <u32>(state >> 59));
  }

  /** From 0 up to, but not including, `bound`. Always one draw; the bias is under bound / 2^32. */
  below(bound: i32): i32 {
    return scaledBelow(this.next(), bound);
  }

  /** From 0 up to, but not including, 1. */
  unit(): f32 {
    return scaledToUnit(this.next());
  }

  between(low: f32, high: f32): f32 {
    return low + (high - low) * this.unit();
  }

  chance(probability: f32): bool {
    return this.unit() < probability;
  }
}

function avalanche(bits: u32): u32 {
  bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  return bits ^ (bits >> 16);
}

/** A draw that needs no stream: the same three numbers always give the same bits. */
export function scramble(seed: u32, first: i32, second: i32): u32 {
  return avalanche(avalanche(seed + <u32>first * 0x9e3779b1) + <u32>second * 0x7feb352d);
}
