// Reads the built modules themselves, with the Binaryen that comes with AssemblyScript.
import { readFileSync } from "node:fs";
import binaryen from "assemblyscript/binaryen";
import { describe, expect, test } from "vitest";
import { CORE_BUILDS } from "../../scripts/compile-core.ts";

const { Features } = binaryen;
/** What Chromium 79 runs. */
const BASELINE =
  Features.MutableGlobals |
  Features.SignExt |
  Features.NontrappingFPToInt |
  Features.BulkMemory |
  Features.BulkMemoryOpt;

describe.each([
  ["simd", BASELINE | Features.SIMD128],
  ["scalar", BASELINE],
] as const)("the %s build", (build, features) => {
  const bytes = readFileSync(CORE_BUILDS[build].output);
  const module = binaryen.readBinary(bytes);

  test("has no imports", () => expect(WebAssembly.Module.imports(new WebAssembly.Module(bytes))).toEqual([]));

  test("has no mutable global", () => {
    const globals = Array.from({ length: module.getNumGlobals() }, (_, index) =>
      binaryen.getGlobalInfo(module.getGlobalByIndex(index)),
    );
    expect(globals.length).toBeGreaterThan(100);
    expect(globals.filter(({ mutable }) => mutable)).toEqual([]);
  });

  test("uses no later feature, and no relaxed SIMD", () => {
    module.setFeatures(features);
    expect(module.validate()).toBeTruthy();
    expect(module.emitText()).not.toContain("relaxed");
    expect(module.emitText().includes("f32x4")).toBe(build === "simd");
  });
});
