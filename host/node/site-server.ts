import { createHash } from "node:crypto";
import { existsSync, type Stats } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import sirv from "sirv";
import { defaultBible } from "../content/default-bible.ts";
import { SITE_MODS_PATH } from "../content/mods/site-list.ts";
import { OVERLAY_FILE, readOverlay, type Overlay } from "../content/overlay.ts";
import { messageOf, ShardwakeError } from "../base/error.ts";
import { plainRange } from "./byte-range.ts";
import { readInput } from "./cli/files.ts";
import { warn } from "./cli/output.ts";
import { shippedFile } from "./paths.ts";
import type { ServedMods } from "./site-mods.ts";

type CurrentMods = () => Promise<ServedMods>;

/** A browser keeps the save by address, so the port is the same from one day to the next. */
export const USUAL_PORT = 8137;

/** Beside the code in the built package, and under dist/ when run from the sources. */
export function siteFolder(): string {
  const folder = ["site", "dist/site"].map(shippedFile).find((path) => existsSync(`${path}/index.html`));
  if (!folder) throw new ShardwakeError("BAD_FILE", "the game has not been built; run npm run build");
  return folder;
}

/** Refuses a file that is bad at the start. After that it reads the file afresh each time, and keeps the last good. */
async function followOverlay(file: string, mods: CurrentMods | undefined): Promise<() => Promise<Overlay>> {
  const read = async (): Promise<Overlay> =>
    readOverlay(await readInput(file, OVERLAY_FILE), file, (await mods?.())?.bible ?? defaultBible);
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

/** A page that watches asks often, and is sent the mods only when they have changed. */
function sendMods(response: ServerResponse, { text }: ServedMods): void {
  const tag = `"${createHash("sha256").update(text).digest("base64url")}"`;
  const headers = { "Content-Type": "application/json", "Cache-Control": "no-cache", ETag: tag };
  if (response.req.headers["if-none-match"] === tag) response.writeHead(304, headers).end();
  else response.writeHead(200, headers).end(text);
}

/** A server for the built site that is not listening yet. Without `overlayFile` or `mods`, the site's own are served. */
export async function createSiteServer(folder: string, overlayFile?: string, mods?: CurrentMods): Promise<Server> {
  const currentOverlay = overlayFile === undefined ? undefined : await followOverlay(overlayFile, mods);
  const serveFile = sirv(folder, { dev: true, etag: true, setHeaders: prepareToSend });
  return createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    if (mods && path === `/${SITE_MODS_PATH}`) return sendMods(response, await mods());
    if (!currentOverlay || path !== "/overlay.json") return serveFile(request, response);
    const overlay = JSON.stringify(await currentOverlay());
    response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" }).end(overlay);
  });
}
