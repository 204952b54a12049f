// sirv takes a `Range` header on trust, so it is given only ranges that it reads rightly.
import type { IncomingHttpHeaders } from "node:http";

/**
 * A request's one range as `bytes=FIRST-LAST`, or `bytes=FIRST-` when it runs to the end. Nothing means the whole file,
 * which HTTP allows as the answer to any range: one that is backwards or malformed, several, or a conditional one.
 */
export function plainRange(headers: IncomingHttpHeaders, sizeBytes: number): string | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(headers.range ?? "") ?? [];
  if ((!first && !last) || headers["if-range"] !== undefined) return undefined;
  if (!first) return `bytes=${Math.max(0, sizeBytes - Number(last))}-`;
  if (!last) return `bytes=${first}-`;
  // sirv takes a last byte of 0 for the end of the file.
  return Number(last) >= Math.max(1, Number(first)) ? `bytes=${first}-${last}` : undefined;
}
