// Compiles AssemblyScript, and skips the work when nothing that goes into it has changed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inCheckout } from "./generated.ts";

export interface CoreBuild {
  /** A target of asconfig.json. */
  target: string;
  entry: string;
  output: string;
}

export const CORE_BUILDS = {
  simd: { target: "simd", entry: "assembly/index.ts", output: "build/core.wasm" },
  scalar: { target: "scalar", entry: "assembly/index.ts", output: "build/core-scalar.wasm" },
  debug: { target: "debug", entry: "assembly/index.ts", output: "build/core-debug.wasm" },
  profile: { target: "profile", entry: "assembly/profile.ts", output: "build/core-profile.wasm" },
} satisfies Record<string, CoreBuild>;

export class CompileError extends Error {}

function fingerprintOf({ target, entry }: CoreBuild): string {
  const sources = readdirSync(inCheckout("assembly"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .sort()
    .map((path) => `assembly/${path}`);
  const hash = createHash("sha256").update(target);
  for (const path of [entry, "asconfig.json", "node_modules/assemblyscript/package.json", ...sources]) {
    hash.update(readFileSync(inCheckout(path)));
  }
  return hash.digest("hex");
}

/** Returns the path of the module. */
export async function compileCore(build: CoreBuild): Promise<string> {
  const output = inCheckout(build.output);
  const stamp = `${output}.sha256`;
  const fingerprint = fingerprintOf(build);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return output;

  const { default: asc } = await import("assemblyscript/asc");
  mkdirSync(dirname(output), { recursive: true });
  const options = ["--baseDir", inCheckout(""), "--target", build.target, "--outFile", build.output];
  const { error, stderr } = await asc.main([build.entry, ...options]);
  // A warning, such as a silent conversion, is as good as a bug in code that must be bit-exact.
  if (error || String(stderr).includes("WARNING"))
    throw new CompileError(`${build.entry} does not compile:\n${stderr}`);
  writeFileSync(stamp, fingerprint);
  return output;
}
