// Generates what the core and the host share, then compiles the named builds: by default, the two that ship.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { compilePack } from "../host/content/compile.ts";
import { withDisplay } from "../host/content/display.ts";
import { ShardwakeError } from "../host/base/error.ts";
import { compileCore, CompileError, CORE_BUILDS } from "./compile-core.ts";
import { generateAbi } from "./generate-abi.ts";
import { generateArt } from "./generate-art.ts";
import { generateBible } from "./generate-bible.ts";
import { inCheckout, writeGenerated } from "./generated.ts";
import { defsSource, limitsSource } from "./pack-defs.ts";

const names = z.array(z.enum(Object.keys(CORE_BUILDS) as (keyof typeof CORE_BUILDS)[])).parse(process.argv.slice(2));

try {
  generateAbi();
  writeGenerated("assembly/generated/defs.ts", defsSource());
  const art = generateArt();
  const bible = generateBible(art);
  const rules = compilePack(bible);
  const pack = withDisplay(rules, bible, art);
  writeGenerated("assembly/generated/limits.ts", limitsSource(pack));
  // For scripts/lean-core-plugin.ts. The compiler may leave a last NUL to the memory's own zeros.
  writeFileSync(inCheckout("build/display.bin"), pack.subarray(rules.length, -1));
  for (const name of names.length > 0 ? names : (["simd", "scalar"] as const)) await compileCore(CORE_BUILDS[name]);
} catch (thrown) {
  // A slip in the bible or in the core's source is told in its own words, which a stack would only bury.
  if (!(thrown instanceof ShardwakeError || thrown instanceof CompileError)) throw thrown;
  console.error(thrown.message);
  process.exitCode = 1;
}
