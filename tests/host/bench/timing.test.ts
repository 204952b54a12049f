import { describe, expect, it } from "vitest";
import { crowdingOf } from "../../../host/bench/crowd.ts";
import { target } from "../../../host/bench/targets.ts";
import { interleave, isNoise, quantile, timingOf } from "../../../host/bench/timing.ts";

describe("interleave", () => {
  it("runs the subjects in turns, and leaves the warm-up out of their timings", async () => {
    let now = 0;
    const order: string[] = [];
    const subject = (name: string, costsMs: number[], units: number) => ({
      runBatch() {
        order.push(name);
        now += costsMs.shift()!;
        return units;
      },
    });
    const subjects = [subject("a", [900, 900, 10, 30, 20], 10), subject("b", [900, 900, 5, 5, 5], 1)];
    const [a, b] = await interleave(subjects, { clock: () => now, rounds: 3 });
    expect(order.join("")).toBe("ababababab");
    expect(a).toEqual({ medianMs: 2, lowMs: 1.5, highMs: 2.5 });
    expect(b!.medianMs).toBe(5);
  });
});

describe("statistics", () => {
  it("interpolates a quantile between its neighbours", () => {
    expect([0, 0.5, 1].map((share) => quantile([40, 10, 20, 30], share))).toEqual([10, 25, 40]);
  });

  it("calls a difference noise only while the middle halves overlap", () => {
    const usual = timingOf([9, 10, 11, 12, 13]);
    expect(isNoise(usual, timingOf([11, 12, 13, 14, 15]))).toBe(true);
    expect(isNoise(usual, timingOf([12, 13, 14, 15, 16]))).toBe(false);
  });

  it("misses a target that is out of range or was not measured", () => {
    const verdicts = [1, 2, 3, 4, NaN].map((found) => target("", found, { least: 2, most: 3 }).met);
    expect(verdicts).toEqual([false, true, true, false, false]);
    expect(target("", Infinity, { least: 2 }).met).toBe(false);
  });

  it("tells neighbours in the surrounding cells from those that touch", () => {
    const crowd = [1, 20, 48, 500].map((x) => ({ x, y: -3 }));
    expect(crowdingOf(crowd)).toEqual({ neighbours: 6 / 4, touching: 2 / 4 });
  });
});
