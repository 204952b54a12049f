import { writeFileSync } from "node:fs";
import { execute, outputOf, packagesLacking, scratchPath, type Engine } from "../engine.ts";
import { pinScript } from "./script.ts";

const PACKAGE = "libjavascriptcoregtk-4.0-bin";

/** The shell has no TextDecoder. The host makes one as it loads, but the pins read no text. */
const PRELUDE = "globalThis.TextDecoder ??= class {};";

/** The shell cannot say which version it is. */
async function installedVersion(): Promise<string> {
  const asked = await execute(["dpkg-query", "-W", "-f", "${source:Upstream-Version}", PACKAGE]).catch(() => undefined);
  return asked?.out ?? "";
}

export function javaScriptCore(useJit: boolean): Engine {
  return {
    name: useJit ? "JavaScriptCore" : "JavaScriptCore, no JIT",
    slow: !useJit,
    scalarOnly: !useJit,
    lacks: () => packagesLacking({ jsc: PACKAGE }),
    async play(pins) {
      const script = scratchPath(`jsc-jit-${useJit}.js`);
      writeFileSync(script, `${PRELUDE}\n${await pinScript(pins)}.then(print, print)`);
      const printed = await outputOf(["jsc", `--useJIT=${useJit}`, script]);
      if (!printed.startsWith("[")) throw new Error(printed);
      return { version: await installedVersion(), results: JSON.parse(printed) };
    },
  };
}
