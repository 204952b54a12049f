import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { inPackage } from "./package.ts";

export const SITE_DIR = inPackage("dist/site");

/** The built game on a plain static server. */
export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  /** Every file of the site, by its path below `url`. */
  readonly files: readonly string[];
  /** Paths below `url` to answer otherwise: with this text, or with this status. */
  readonly replaced: Map<string, string | number>;
  /** The path below `url` of every request so far. */
  readonly requested: string[];
  stop(): Promise<void>;
}

/** @param base Where the game is mounted, such as `/games/shardwake/`. Nothing is served outside it. */
export async function serveSite(base = "/"): Promise<Site> {
  if (!existsSync(SITE_DIR)) throw new Error("The site is not built. Run `npm run build` first.");
  const serveFile = sirv(SITE_DIR, { dev: true });
  const replaced = new Map<string, string | number>();
  const requested: string[] = [];
  const server = createServer((request, response) => {
    const [address = ""] = (request.url ?? "").split("?");
    if (!address.startsWith(base)) return void response.writeHead(404).end();
    const path = address.slice(base.length);
    requested.push(path);
    const answer = replaced.get(path);
    if (typeof answer === "number") return void response.writeHead(answer).end();
    if (answer !== undefined) {
      const type = path.endsWith(".js") ? "text/javascript" : path.endsWith(".html") ? "text/html" : "application/json";
      return void response.writeHead(200, { "content-type": type }).end(answer);
    }
    request.url = `/${path}`;
    serveFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = async (): Promise<void> => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, "close");
  };
  const files = readdirSync(SITE_DIR, { recursive: true, encoding: "utf8" }).map((path) => path.replace(/\\/g, "/"));
  return { files, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, replaced, requested, stop };
}
