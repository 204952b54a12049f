// `npm run dev`: Vite's live reload, and a fresh core whenever its sources or the bible change.
import { relative } from "node:path";
import { parseArgs } from "node:util";
import { createServer } from "vite";
import { inCheckout } from "./generated.ts";
import { runTool, tryTool } from "./run-tool.ts";

const BUILD_CORE = "tsx scripts/build-core.ts";
const CORE_SOURCE = /^(assembly[\\/](?!generated)|data[\\/]bible\.json$|host[\\/]content[\\/]layout)/;

const { values } = parseArgs({ options: { host: { type: "string" }, port: { type: "string" } } });
await runTool(BUILD_CORE);
const port = values.port === undefined ? undefined : Number(values.port);
const server = await createServer({ root: inCheckout("."), server: { host: values.host, port } });
await server.listen();
server.printUrls();

let builds = Promise.resolve();
let isQueued = false;

async function rebuild(): Promise<void> {
  isQueued = false;
  if (await tryTool(BUILD_CORE)) server.ws.send({ type: "full-reload" });
  else server.ws.send({ type: "error", err: { message: "The core did not build; see the terminal.", stack: "" } });
}

server.watcher.on("all", (_event, path) => {
  if (isQueued || !CORE_SOURCE.test(relative(inCheckout("."), path))) return;
  isQueued = true;
  builds = builds.then(rebuild);
});
