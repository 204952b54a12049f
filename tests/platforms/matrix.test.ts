import { expect, test } from "vitest";
import { shippedPins } from "../../host/node/shipped-pins.ts";
import type { Verdict } from "../../host/pins/judge.ts";
import { quickPins } from "../../host/pins/pins.ts";
import type { Engine } from "./engine.ts";
import { conclude, tryEngine } from "./matrix.ts";

const all = shippedPins();

/** An engine that gives each of these builds one verdict for every pin. */
function engine(verdicts: Record<string, Verdict>, more: Partial<Engine> = {}): Engine {
  return {
    name: "Abacus",
    lacks: () => [],
    play: async ({ pins }) => ({
      version: "1",
      results: Object.entries(verdicts).flatMap(([build, verdict]) =>
        pins.map(({ id }) => ({ pin: id, build, verdict })),
      ),
    }),
    ...more,
  };
}

const passes = async (tried: Engine): Promise<boolean> => conclude([await tryEngine(tried, all)], true).passes;

test("a missing engine is named, and fails the matrix only when all are required", async () => {
  const finding = await tryEngine(engine({}, { lacks: () => ["beads"] }), all);
  expect(finding.cells.slice(-2)).toEqual(["NOT RUN", "NOT RUN"]);
  expect(conclude([finding], false)).toMatchObject({ passes: true, lines: { 0: "MISSING  Abacus: install beads" } });
  expect(conclude([finding], true).passes).toBe(false);
});

test("only an engine that is known to lack SIMD may leave that build out", async () => {
  expect(await passes(engine({ simd: "pass", scalar: "pass" }))).toBe(true);
  expect(await passes(engine({ scalar: "pass" }))).toBe(false);
  expect(await passes(engine({ scalar: "pass" }, { scalarOnly: true }))).toBe(true);
  expect(await passes(engine({ simd: "fail", scalar: "pass" }, { scalarOnly: true }))).toBe(false);
});

test("an engine that crashes fails the matrix", async () => {
  expect(await passes(engine({}, { play: () => Promise.reject(new Error("crashed")) }))).toBe(false);
});

test("a slow engine plays the quick pins", async () => {
  const { cells } = await tryEngine(engine({ scalar: "pass" }, { slow: true }), all);
  expect(cells).toContain(`${quickPins(all).pins.length} of ${all.pins.length}`);
});
