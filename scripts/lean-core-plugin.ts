import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { inCheckout } from "./generated.ts";

/**
 * The page has its own bible and art, and never asks the core for a text or an outline. So in the site's cores the
 * display part of the pack is zeroed: the core then finds none, and it costs the first load nothing once compressed.
 */
export function leanCorePlugin(): Plugin {
  return {
    name: "shardwake-lean-core",
    apply: "build",
    enforce: "post",
    generateBundle(_options, bundle) {
      const display = readFileSync(inCheckout("build/display.bin"));
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(".wasm")) continue;
        const core = Buffer.from(file.source);
        // An earlier release's core has another, or none.
        const at = core.indexOf(display);
        if (at >= 0) file.source = core.fill(0, at, at + display.length);
      }
    },
  };
}
