import { build, type Plugin, type Rolldown } from "vite";
import { inCheckout } from "./generated.ts";

/** Adds `element.js` to the site: the element as a classic script, which any page can load without CORS. */
export function elementPlugin(target: string[]): Plugin {
  return {
    name: "shardwake-element",
    apply: "build",
    async generateBundle() {
      const [{ output }] = (await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        build: {
          write: false,
          target,
          lib: { entry: inCheckout("web/element/element.ts"), formats: ["iife"], name: "shardwakeElement" },
        },
      })) as [Rolldown.RolldownOutput];
      this.emitFile({ type: "asset", fileName: "element.js", source: output[0].code });
    },
  };
}
