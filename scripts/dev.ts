// `npm run dev`: Vite's live reload, and a fresh core whenever its sources or the bible change.
import { execFile } from "node:child_process";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import { createServer } from "vite";
import { inCheckout } from "./generated.ts";

const CORE_SOURCE = /^(assembly[\\/]|data[\\/](art|bible)[\\/]|host[\\/]content[\\/]layout)/;
/** A build writes these one by one. Watching them would reload the page with the new bible and the old core. */
const BUILT = ["**/generated/**", inCheckout("build/**")];

/** Gives what went wrong, or nothing. */
function buildCore(): Promise<string | undefined> {
  console.error("Building the cores...");
  return new Promise((resolve) => {
    const args = ["--import", "tsx", "scripts/build-core.ts"];
    execFile(process.execPath, args, { cwd: inCheckout(".") }, (error, _printed, complaints) => {
      console.error(error ? complaints : `${complaints}The cores are ready.`);
      resolve(error ? complaints : undefined);
    });
  });
}

const { values } = parseArgs({ options: { host: { type: "string" }, port: { type: "string" } } });
if ((await buildCore()) !== undefined) process.exit(1);
const port = values.port === undefined ? undefined : Number(values.port);
const server = await createServer({
  root: inCheckout("."),
  server: { host: values.host, port, watch: { ignored: BUILT } },
});
await server.listen();
server.printUrls();

let builds = Promise.resolve();
let isQueued = false;

async function rebuild(): Promise<void> {
  isQueued = false;
  const message = await buildCore();
  if (isQueued) return;
  if (message !== undefined) return server.ws.send({ type: "error", err: { message, stack: "" } });
  server.moduleGraph.invalidateAll();
  server.ws.send({ type: "full-reload" });
}

server.watcher.on("all", (_event, path) => {
  if (isQueued || !CORE_SOURCE.test(relative(inCheckout("."), path))) return;
  isQueued = true;
  builds = builds.then(rebuild);
});
