import { ShardwakeError, type ErrorCode } from "../base/error.ts";
import { refusal } from "../base/refusal.ts";

/** A kind of file, and how strictly it is read. */
export interface FileKind {
  /** With its article, as in "an overlay". */
  noun: string;
  /** The code of every refusal but those for size and version. */
  code: ErrorCode;
  maxBytes: number;
  /** A file that is appended to can end in the middle of a character, which is then left out. */
  mayBeCutOff?: boolean;
}

/** A file's bytes, or its text if something else has already decoded it. */
export type FileSource = Uint8Array | string;

export const KB = 1024;
export const MB = KB * KB;

/** Unlike `instanceof`, this also holds for an array from another realm, such as a frame or a test's sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}

export function sizeText(bytes: number): string {
  const [unit, name] = bytes >= MB ? [MB, "MB"] : [KB, "KB"];
  return `${Math.ceil((bytes / unit) * 10) / 10} ${name}`;
}

export function checkSize(bytes: number, file: string, kind: FileKind): void {
  if (bytes <= kind.maxBytes) return;
  throw new ShardwakeError("TOO_LARGE", `${file}: too large; ${kind.noun} is at most ${sizeText(kind.maxBytes)}`);
}

/** Our files begin with an ASCII character, so without a byte order mark a zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

function decodeBytes(bytes: Uint8Array, file: string, kind: FileKind): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: kind.mayBeCutOff === true });
  } catch {
    const advice = `if it is ${kind.noun}, save it as UTF-8 or UTF-16`;
    throw new ShardwakeError(kind.code, `${file}: not ${encoding.toUpperCase()} text; ${advice}`);
  }
}

/** The text of a file in UTF-8 or UTF-16, without its byte order mark. */
export function decodeText(source: FileSource, file: string, kind: FileKind): string {
  if (typeof source !== "string" && !isBytes(source))
    throw refusal(kind.code, file, source, `the text of ${kind.noun}`);
  checkSize(source.length, file, kind);
  const text = typeof source === "string" ? source : decodeBytes(source, file, kind);
  return text.replace(/^\uFEFF+/, "");
}

const LF = 10;
const CR = 13;

/** Each line that is not blank, trimmed, with its number from 1. One at a time: a file can hold millions of them. */
export function* filledLines(text: string): Generator<{ line: number; text: string }> {
  for (let start = 0, end = 0, line = 1; end <= text.length; end++) {
    const code = end < text.length ? text.charCodeAt(end) : LF;
    if (code !== LF && code !== CR) continue;
    // Files that were joined end to end keep a byte order mark at each seam, and trimming removes it.
    const filled = end > start && text.slice(start, end).trim();
    if (filled) yield { line, text: filled };
    if (code === CR && text.charCodeAt(end + 1) === LF) end++;
    start = end + 1;
    line++;
  }
}
