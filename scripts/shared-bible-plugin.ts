// The page and its worker both need the default bible, and the worker's bundle can share no chunk with the page's. So
// the site has it once, in a script that is valid as a module and as a classic script alike.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { inCheckout } from "./generated.ts";

const MODULE = "host/content/generated/bible.ts";
const EXTERNAL = "shardwake:bible";
const GLOBAL = "self.shardwakeBible";

function sharedScript(): { name: string; source: string } {
  const bible: unknown = JSON.parse(readFileSync(inCheckout("build/bible.json"), "utf8"));
  // As a literal it has no escaped quotes, and compresses better.
  const source = `${GLOBAL} = JSON.stringify(${JSON.stringify({ ...(bible as object), $schema: undefined })});`;
  return { name: `default-bible-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`, source };
}

function replacingModule(load: () => string): Plugin {
  return {
    name: "shardwake-shared-bible",
    apply: "build",
    enforce: "pre",
    load: (id) => (id.endsWith(MODULE) ? `${load()}; export const BIBLE_JSON = ${GLOBAL};` : null),
  };
}

export const sharedBibleInWorker = (): Plugin => replacingModule(() => `importScripts("${sharedScript().name}")`);

/** Every script of the site is in one folder. */
export const sharedBibleInPage = (): Plugin => ({
  ...replacingModule(() => `import "${EXTERNAL}"`),
  resolveId: (id) => (id === EXTERNAL ? { id, external: true } : null),
  outputOptions: (options) => ({ ...options, paths: { [EXTERNAL]: `./${sharedScript().name}` } }),
  generateBundle() {
    const { name, source } = sharedScript();
    this.emitFile({ type: "asset", fileName: `assets/${name}`, source });
  },
});
