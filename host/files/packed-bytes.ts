// Bytes inside JSON: deflated, then in base64.
import { deflateSync, Inflate } from "fflate";

/** Deflate expands at most about 1,000 times, so one piece of this size inflates to a few megabytes at worst. */
const PIECE_BYTES = 4096;

export function bytesToText(bytes: Uint8Array): string {
  const deflated = deflateSync(bytes);
  let binary = "";
  for (let at = 0; at < deflated.length; at += PIECE_BYTES) {
    binary += String.fromCharCode(...deflated.subarray(at, at + PIECE_BYTES));
  }
  return btoa(binary);
}

/** Null if the text is damaged, or would inflate past `maxBytes`. */
export function textToBytes(text: string, maxBytes: number): Uint8Array | null {
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const inflater = new Inflate((piece) => {
    // Throws a RangeError at the limit, which ends the work.
    bytes.set(piece, length);
    length += piece.length;
  });
  try {
    const binary = atob(text);
    for (let at = 0; at < binary.length; at += PIECE_BYTES) {
      const piece = Uint8Array.from(binary.slice(at, at + PIECE_BYTES), (char) => char.charCodeAt(0));
      inflater.push(piece, at + PIECE_BYTES >= binary.length);
    }
  } catch {
    return null;
  }
  return bytes.slice(0, length);
}
