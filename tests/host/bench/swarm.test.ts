import { expect, it } from "vitest";
import { benchmarkBible } from "../../../host/bench/swarm.ts";
import { convergedSwarm, swarmCase } from "../../../host/bench/ticks.ts";
import { Layer, loadCore } from "../../../host/index.ts";
import { shardwake } from "../node/cli-support.ts";

it("benchmarks six evolved weapons in a held, mixed and crowded swarm", async () => {
  const run = await convergedSwarm(await loadCore({ bible: benchmarkBible() }), 1000, "reactions");
  const { workload } = swarmCase("simd", run);
  workload.runBatch();
  const { layer, kind } = run.frame();

  expect(run.pilot(0).weapons.map(({ evolved }) => evolved)).toEqual(Array(6).fill(true));
  expect(run.enemyCount).toBe(1000);
  expect(new Set(kind.filter((_, at) => layer[at] === Layer.Enemy)).size).toBeGreaterThanOrEqual(3);
  expect(workload.facts().neighbours).toBeGreaterThanOrEqual(8);
  expect(workload.facts().killsPerTick).toBeGreaterThan(0);
});

it("compares with another core on the same work", async () => {
  const { code, out } = await shardwake(
    "bench",
    "--enemies=2000",
    "--against=build/core-scalar.wasm",
    "--build=simd",
    "--json",
  );
  const { results, comparison } = JSON.parse(out);
  expect(code).toBe(0);
  expect(results.map(({ name }: { name: string }) => name)).toEqual(["simd", "build/core-scalar.wasm"]);
  expect(comparison).toEqual({ speedup: expect.any(Number), noise: expect.any(Boolean), sameChecksum: true });
});

it("compares with release 1's core, on its bible", async () => {
  const against = "--against=data/cores/1/core-scalar.wasm";
  const { code, out } = await shardwake("bench", "--enemies=200", against, "--json");
  expect([code, JSON.parse(out).comparison.sameChecksum]).toEqual([0, false]);
});

it("refuses a file that is not a core in one line", async () => {
  const { code, err } = await shardwake("bench", "--against", "package.json");
  expect(code).toBe(2);
  expect(err).toMatch(/^shardwake: package\.json.*\n$/);
});
