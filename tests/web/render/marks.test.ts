import { describe, expect, it } from "vitest";
import { DamageNumbers, formatDamage, MAX_NUMBERS } from "../../../web/render/effects/numbers.ts";
import { Batch, MARK_FIELDS, MARK_FLOATS } from "../../../web/render/marks/batch.ts";
import { LANE } from "../../../web/render/marks/brushes.ts";
import { WHITE } from "../../../web/render/palette.ts";
import { times } from "./support.ts";

const xsOf = (batch: Batch): number[] =>
  times(batch.count, (index) => batch.data[index * MARK_FLOATS + MARK_FIELDS.place]!);

describe("a batch", () => {
  it("drops a mark that does not fit without touching the others", () => {
    const batch = new Batch(2);
    batch.add(LANE, WHITE, 1, 0, 5);
    batch.add(LANE, WHITE, 2, 0, 5);
    const kept = batch.data.slice(0, 2 * MARK_FLOATS);
    batch.add(LANE, WHITE, 3, 0, 5).move(9, 9).opacity(0.5);
    expect(batch.count).toBe(2);
    expect(batch.data.slice(0, 2 * MARK_FLOATS)).toEqual(kept);
  });

  it("keeps a fading mark through its delay and its life, and no longer", () => {
    const batch = new Batch(3);
    batch.add(LANE, WHITE, 1, 0, 5).fade(1);
    batch.add(LANE, WHITE, 2, 0, 5).fade(1, 2);
    batch.add(LANE, WHITE, 3, 0, 5).fade(2);
    batch.expire(1.5);
    expect(xsOf(batch).sort()).toEqual([2, 3]);
    batch.expire(2.5);
    expect(xsOf(batch)).toEqual([2]);
  });
});

describe("damage numbers", () => {
  it("merge hits that land close together and soon after one another", () => {
    const numbers = new DamageNumbers();
    numbers.add({ x: 0, y: 0 }, 10, "hit", 0, 1);
    numbers.add({ x: 20, y: 10 }, 25, "critical", 0.1, 1);
    numbers.add({ x: 300, y: 0 }, 1, "hit", 0.1, 1);
    numbers.add({ x: 0, y: 0 }, 2, "hurt", 0.1, 1);
    numbers.add({ x: 0, y: 0 }, 3, "hit", 0.6, 1);
    expect(numbers.shown.map(({ amount, kind }) => `${amount} ${kind}`)).toEqual([
      "35 critical",
      "1 hit",
      "2 hurt",
      "3 hit",
    ]);
  });

  it("are 40 at most, and always have room for damage to a pilot", () => {
    const numbers = new DamageNumbers();
    times(500, (index) => numbers.add({ x: index * 100, y: 0 }, 5, "hit", 0, 1));
    numbers.add({ x: 0, y: 0 }, 7, "hurt", 0, 1);
    expect([MAX_NUMBERS, numbers.shown.length]).toEqual([40, 40]);
    expect(numbers.shown.filter(({ kind }) => kind === "hurt")).toHaveLength(1);
  });

  it.each([
    [0.2, "1"],
    [9999.4, "9999"],
    [12_400, "12k"],
    [999_500, "1M"],
  ])("show %d as %s", (amount, text) => {
    expect(formatDamage(amount)).toBe(text);
  });
});
