// Colyseus is a development dependency, so the relay ships as one file that holds it.
import { build } from "vite";
import { inCheckout } from "./generated.ts";

const FOLDER = "host/node/relay";

/** Colyseus and ws use these only if they happen to be installed. */
const OPTIONAL = ["@pm2/io", "bufferutil", "utf-8-validate", "msgpackr-extract"];

/** Replaces what the compiler wrote for the relay's folder. */
export async function bundleRelay(): Promise<void> {
  const outDir = inCheckout(`dist/${FOLDER}`);
  await build({
    configFile: false,
    root: inCheckout("."),
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true, external: OPTIONAL },
    build: {
      ssr: `${FOLDER}/server.ts`,
      outDir,
      emptyOutDir: true,
      target: "node20",
      license: { fileName: "LICENSES.md" },
    },
  });
}
