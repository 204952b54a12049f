import { existsSync, type Stats } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import sirv from "sirv";
import { defaultBible } from "../content/default-bible.ts";
import { OVERLAY_FILE, readOverlay, type Overlay } from "../content/overlay.ts";
import { messageOf, ShardwakeError } from "../base/error.ts";
import { plainRange } from "./byte-range.ts";
import { readInput } from "./cli/files.ts";
import { warn } from "./cli/output.ts";
import { shippedFile } from "./paths.ts";

/** A browser keeps the save by address, so the port is the same from one day to the next. */
export const USUAL_PORT = 8137;

/** Beside the code in the built package, and under dist/ when run from the sources. */
export function siteFolder(): string {
  const folder = ["site", "dist/site"].map(shippedFile).find((path) => existsSync(`${path}/index.html`));
  if (!folder) throw new ShardwakeError("BAD_FILE", "the game has not been built; run npm run build");
  return folder;
}

/** Refuses a file that is bad at the start. After that it reads the file afresh each time, and keeps the last good. */
async function followOverlay(file: string): Promise<() => Promise<Overlay>> {
  const read = async (): Promise<Overlay> => readOverlay(await readInput(file, OVERLAY_FILE), file, defaultBible);
  let lastGood = await read();
  let lastComplaint = "";
  return async () => {
    try {
      lastGood = await read();
      lastComplaint = "";
    } catch (thrown) {
      if (messageOf(thrown) !== lastComplaint) warn(`${messageOf(thrown)} (the last good overlay stays)`);
      lastComplaint = messageOf(thrown);
    }
    return lastGood;
  };
}

function prepareToSend(response: ServerResponse, path: string, { size }: Stats): void {
  const { headers } = response.req;
  headers.range = plainRange(headers, size);
  // The build gives each asset a name of its own content; everything else can change under the same name.
  response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
}

/** A server for the built site that is not listening yet. Without `overlayFile`, the site's own overlay is served. */
export async function createSiteServer(folder: string, overlayFile?: string): Promise<Server> {
  const currentOverlay = overlayFile === undefined ? undefined : await followOverlay(overlayFile);
  const serveFile = sirv(folder, { dev: true, etag: true, setHeaders: prepareToSend });
  return createServer(async (request, response) => {
    if (!currentOverlay || request.url?.split("?")[0] !== "/overlay.json") return serveFile(request, response);
    const overlay = JSON.stringify(await currentOverlay());
    response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" }).end(overlay);
  });
}
