// The files beside the page, such as its overlay. A page that is opened from disk can fetch nothing, so a bundle has
// their text in a script.
declare global {
  interface Window {
    shardwakeFiles?: Readonly<Record<string, string>>;
  }
}

const NOT_FOUND = 404;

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
