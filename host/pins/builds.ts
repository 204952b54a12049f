import { compileChosenCore } from "../wasm/module.ts";
import type { Candidate } from "./verify.ts";

/** The two cores that ship. Each is asked for by name, so the scalar one never stands in for the other. */
export const SHIPPED_BUILDS: readonly Candidate[] = (["simd", "scalar"] as const).map((build) => ({
  build,
  compile: () => compileChosenCore({ build }),
}));
