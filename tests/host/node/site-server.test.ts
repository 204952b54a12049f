import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../../host/node/cli/listen.ts";
import { createSiteServer } from "../../../host/node/site-server.ts";
import { expectRefusal, REFUND_KEY } from "../support.ts";
import { scratchFolder } from "./cli-support.ts";

const folder = scratchFolder();
const [site, overlay] = [join(folder, "site"), join(folder, "overlay.json")];
mkdirSync(join(site, "assets"), { recursive: true });
const PAGE = "<title>Game</title>";
writeFileSync(join(site, "index.html"), PAGE);
writeFileSync(join(site, "assets", "core.wasm"), "");
writeFileSync(join(site, "overlay.json"), `{ "${REFUND_KEY}": 0.3 }`);
writeFileSync(join(folder, "private.txt"), "private");

const host = "127.0.0.1";

async function open(
  overlayFile?: string,
): Promise<{ port: number; get: (path: string, init?: RequestInit) => Promise<Response> }> {
  const server = await createSiteServer(site, overlayFile);
  const port = await listen(server, { host, port: 0 }, 0);
  onTestFinished(() => void server.close().closeAllConnections());
  return { port, get: (path, init) => fetch(`http://${host}:${port}${path}`, init) };
}

function quietStandardError(): string[] {
  const lines: string[] = [];
  const spy = vi.spyOn(process.stderr, "write").mockImplementation((text) => Boolean(lines.push(String(text))));
  onTestFinished(() => spy.mockRestore());
  return lines;
}

test("the site is served with its types, and nothing beside it is", async () => {
  const { get } = await open();
  const [page, core] = [await get("/?seed=1"), await get("/assets/core.wasm")];
  expect([await page.text(), page.headers.get("cache-control")]).toEqual([PAGE, "no-cache"]);
  expect(core.headers.get("content-type")).toBe("application/wasm");
  for (const path of ["/..%2fprivate.txt", "/%E0%A4%A", "/%00"]) expect((await get(path)).status).toBe(404);
});

test.each([
  ["bytes=7-10", 206, "Game"],
  ["bytes=11-", 206, "</title>"],
  ["bytes=11-999", 206, "</title>"],
  ["bytes=-8", 206, "</title>"],
  ["bytes=-500", 206, PAGE],
  ["bytes=-0", 416, ""],
  ["bytes=999-", 416, ""],
  ["bytes=9-2", 200, PAGE],
  ["bytes=0-0", 200, PAGE],
  ["bytes=1-2,4-5", 200, PAGE],
  ["bytes=5--3", 200, PAGE],
  ["lines=1-2", 200, PAGE],
])("the range %s is answered with %d and %j", async (range, status, body) => {
  const response = await (await open()).get("/", { headers: { range } });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

test("the site's own overlay is served when no other is named, as on any static host", async () => {
  const { get } = await open();
  expect(await (await get("/overlay.json")).json()).toEqual({ [REFUND_KEY]: 0.3 });
});

test("an edit to the overlay is served, and after a bad one the last good stays", async () => {
  const complaints = quietStandardError();
  const served = async (value: number): Promise<unknown> => {
    writeFileSync(overlay, `{ "${REFUND_KEY}": ${value}, }`);
    return (await get("/overlay.json")).json();
  };
  writeFileSync(overlay, "{}");
  const { get } = await open(overlay);
  for (const value of [0.5, 7, 7]) expect(await served(value)).toEqual({ [REFUND_KEY]: 0.5 });
  expect(complaints).toEqual([expect.stringContaining("found 7")]);
  await expectRefusal(() => createSiteServer(site, overlay), "BAD_OVERLAY", "from 0 to 1");
});

test("a busy port is an error when it was asked for, and is passed over when it is only the usual one", async () => {
  quietStandardError();
  const { port } = await open();
  const second = createServer();
  onTestFinished(() => void second.close());
  await expectRefusal(() => listen(second, { host, port }, 0), "BAD_ARGUMENT", "in use");
  expect(await listen(second, { host }, port)).not.toBe(port);
});
