// A trace is what another host prints as it plays the flat form: a line for each checkpoint.
import { Section, SECTION_COUNT } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import { ShardwakeError } from "../base/error.ts";
import { oneOf, refusal } from "../base/refusal.ts";
import { decodeText, filledLines, MB, type FileKind, type FileSource } from "../files/text.ts";
import { judgePin, type PinResult } from "./judge.ts";
import { SECTION_DIGITS, type Checkpoint, type Pins } from "./pins.ts";

export const TRACE_FILE: FileKind = { noun: "a trace", code: "BAD_FILE", maxBytes: 4 * MB };

/** The checkpoints of each pin, in the order of the file. */
export type Trace = Map<string, Checkpoint[]>;

const LINE_FORM = `the pin, tick, kills, level, checksum, full checksum and ${SECTION_COUNT} section hashes`;
const WORD_COUNT = 6 + SECTION_COUNT;

function readCheckpoint(words: string[], place: string): Checkpoint {
  const next = (field: string, form: RegExp, allowed: string): string => {
    const word = words.shift() ?? "";
    if (!form.test(word)) throw refusal(TRACE_FILE.code, `${place}: ${field}`, word, allowed);
    return word;
  };
  const whole = (field: string): number => Number(next(field, /^\d{1,10}$/, "a whole number"));
  const hash = (field: string): string => next(field, /^[\da-f]{16}$/i, "16 hex digits").toLowerCase();
  return {
    tick: whole("tick"),
    kills: whole("kills"),
    level: whole("level"),
    checksum: hash("checksum"),
    fullChecksum: hash("fullChecksum"),
    sections: Array.from({ length: SECTION_COUNT }, (_, at) => hash(memberName(Section, at)).slice(0, SECTION_DIGITS)),
  };
}

/** Blank lines are skipped, and so is the rest of a line from a `#`. */
export function readTrace(source: FileSource, file: string, { pins }: Pins): Trace {
  const trace: Trace = new Map(pins.map(({ id }) => [id, []]));
  for (const { line, text } of filledLines(decodeText(source, file, TRACE_FILE))) {
    const [id = "", ...words] = text.replace(/#.*/, "").trim().split(/\s+/);
    if (id === "") continue;
    const place = `${file}:${line}`;
    const checkpoints = trace.get(id);
    if (!checkpoints) throw refusal(TRACE_FILE.code, `${place}: pin`, id, oneOf([...trace.keys()]));
    if (words.length + 1 !== WORD_COUNT) {
      const message = `${place}: found ${words.length + 1} words; expected ${WORD_COUNT}: ${LINE_FORM}`;
      throw new ShardwakeError(TRACE_FILE.code, message);
    }
    checkpoints.push(readCheckpoint(words, place));
  }
  if ([...trace.values()].some((checkpoints) => checkpoints.length > 0)) return trace;
  throw new ShardwakeError(TRACE_FILE.code, `${file}: no checkpoint in it; expected lines with ${LINE_FORM}`);
}

export function judgeTrace({ pins }: Pins, trace: Trace): PinResult[] {
  return pins.map((pin) => judgePin(pin, trace.get(pin.id) ?? []));
}
