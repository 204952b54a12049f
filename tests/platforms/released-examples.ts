// Release 1's examples, as they were, on today's core. The C one is built with release 1's header too.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { inCheckout } from "../../scripts/generated.ts";
import type { Check } from "./checks.ts";
import { CORE_FILES, outputOf, scratchPath } from "./engine.ts";
import { nativeC } from "./engines/c.ts";
import { PYTHON_ENV, wasmtime } from "./engines/wasmtime.ts";

const kept = (name: string): string => inCheckout(`tests/fixtures/examples/1/${name}`);

async function buildInC(): Promise<string> {
  const folder = scratchPath("release-1");
  mkdirSync(`${folder}/core`, { recursive: true });
  copyFileSync(CORE_FILES.scalar, `${folder}/core/core-scalar.wasm`);
  copyFileSync(kept("shardwake.h"), `${folder}/core/shardwake.h`);
  await outputOf(["make", "-C", kept("c"), `CORE=${folder}/core`, `OUT=${folder}`, "CFLAGS=-O0", `${folder}/play`]);
  return `${folder}/play`;
}

/** The last line that the programs print, which must be the same, and at the end of two minutes. */
async function sharedEnding(commands: string[][]): Promise<string> {
  const endings = new Set<string>();
  for (const command of commands) endings.add((await outputOf(command, PYTHON_ENV)).trim().split("\n").pop() ?? "");
  const endingText = [...endings].join("\n");
  assert.match(endingText, /^tick 7200: \d+ kills, full checksum [\da-f]{16}$/);
  return endingText;
}

export const RELEASED_EXAMPLES: Check = {
  claim: "Release 1's Node, C and Python examples play their two minutes, with release 1's pack too",
  needs: [nativeC, wasmtime],
  async run() {
    const bareHosts = [[await buildInC()], ["python3", kept("python/play.py"), CORE_FILES.simd]];
    await sharedEnding(bareHosts.map((command) => [...command, kept("default.pack")]));
    return sharedEnding([[process.execPath, kept("node/play.js")], ...bareHosts]);
  },
};
