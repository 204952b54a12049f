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

export async function fetchSiteFile(path: string): Promise<Response> {
  if (!window.shardwakeFiles) return fetch(path, { cache: "no-store" });
  const text = window.shardwakeFiles[path];
  return text === undefined ? new Response(null, { status: NOT_FOUND }) : new Response(text);
}
