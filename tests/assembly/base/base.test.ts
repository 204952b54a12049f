import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import xxhash from "xxhash-wasm";
import { compileCore } from "../../../scripts/compile-core.ts";

interface Probe {
  memory: WebAssembly.Memory;
  BUFFER_PTR: WebAssembly.Global;
  seed(seed: number, stream: number): void;
  next(): number;
  below(bound: number): number;
  xxh64(at: number, length: number, seed: bigint): bigint;
  sine(turns: number): number;
  cosine(turns: number): number;
}

const path = await compileCore({
  target: "scalar",
  entry: "tests/assembly/probes/base.ts",
  output: "build/probe-base.wasm",
});
const probe = (await WebAssembly.instantiate(readFileSync(path))).instance.exports as unknown as Probe;

function hashOf(bytes: Uint8Array, seed = 0n): bigint {
  new Uint8Array(probe.memory.buffer, probe.BUFFER_PTR.value).set(bytes);
  return BigInt.asUintN(64, probe.xxh64(probe.BUFFER_PTR.value, bytes.length, seed));
}

describe("PCG32", () => {
  test("gives the published numbers for seed 42, stream 54", () => {
    probe.seed(42, 54);
    const drawn = Array.from({ length: 6 }, () => (probe.next() >>> 0).toString(16));
    expect(drawn.join(" ")).toBe("a15c02b7 7b47f409 ba1d3330 83d2f293 bfa4784b cbed606e");
  });

  test("draws every number below a bound about equally often", () => {
    probe.seed(1, 1);
    const counts = new Array<number>(6).fill(0);
    for (let draw = 0; draw < 60_000; draw++) counts[probe.below(6)]!++;
    expect(counts).toEqual(new Array(6).fill(expect.closeTo(10_000, -3)));
  });
});

describe("XXH64", () => {
  test("gives the published hash of no bytes", () =>
    expect(hashOf(new Uint8Array()).toString(16)).toBe("ef46db3751d8e999"));

  test("agrees with another implementation on any bytes and seed", async () => {
    const { h64Raw } = await xxhash();
    const agrees = (bytes: Uint8Array, seed: bigint): boolean => hashOf(bytes, seed) === h64Raw(bytes, seed);
    const anySeed = fc.bigInt({ min: 0n, max: 2n ** 64n - 1n });
    fc.assert(fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), anySeed, agrees), { seed: 1, numRuns: 500 });
  });
});

test("sine and cosine are within 5e-6 of the true ones", () => {
  const errors = Array.from({ length: 4097 }, (_, step) => step / 1024 - 2).flatMap((turns) => [
    probe.sine(turns) - Math.sin(2 * Math.PI * turns),
    probe.cosine(turns) - Math.cos(2 * Math.PI * turns),
  ]);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(5e-6);
});
