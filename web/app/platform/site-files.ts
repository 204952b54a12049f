// The files beside the page, such as its overlay. A page that is opened from disk can fetch nothing, so a bundle has
// their text in a script.
import type { FileKind, FileSource } from "../../../host/files/text.ts";

declare global {
  interface Window {
    shardwakeFiles?: Readonly<Record<string, string>>;
  }
}

const NOT_FOUND = 404;
const PATIENCE_MS = 2000;

export const isBundled = (): boolean => window.shardwakeFiles !== undefined;

/** Online play is through the relay that served the page, and no relay serves a bundle. */
export const canGoOnline = (): boolean => !isBundled();

export async function fetchSiteFile(path: string, cache: RequestCache = "no-store"): Promise<Response> {
  if (!window.shardwakeFiles) return fetch(path, { cache });
  const text = window.shardwakeFiles[path];
  return text === undefined ? new Response(null, { status: NOT_FOUND }) : new Response(text);
}

/** Stops as soon as it has more than `maxBytes`, which is enough for the file to be refused. */
export async function readUpTo(response: Response, maxBytes: number): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; reader && length <= maxBytes;) {
    const { done, value } = await reader.read();
    if (done) break;
    pieces.push(value);
    length += value.length;
  }
  await reader?.cancel();
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}

/** Gives `ifAbsent` when the site has no such file, and nothing when the site cannot be reached or does not say. */
export async function readSiteFile(
  answer: Promise<Response>,
  { maxBytes }: FileKind,
  ifAbsent: string,
): Promise<FileSource | undefined> {
  try {
    const response = await answer;
    if (response.status === NOT_FOUND) return ifAbsent;
    return response.ok ? await readUpTo(response, maxBytes) : undefined;
  } catch {
    return undefined;
  }
}

/** A server that is slow to answer delays the title only briefly. The work goes on, and applies when it is done. */
export async function waitForSite(work: Promise<void>): Promise<void> {
  await Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
