import { describe, expect, it } from "vitest";
import { freshSave, type Save } from "../../../../host/career/save.ts";
import { readAddress } from "../../../../web/app/platform/address.ts";
import { ceilingOf } from "../../../../web/app/run/breach-ceiling.ts";
import { currentChoice, describeChoice, setupFor } from "../../../../web/app/run/next-setup.ts";
import { lockedPresets, readPresets } from "../../../../web/app/run/presets.ts";
import { bible } from "../../ui/fixtures.ts";

const belt = bible.maps[1]!;
const opener = bible.feats.find(({ id }) => id === belt.needs_feat)!;
const veteran: Save = { ...freshSave(), feats: [opener.id], depthsWon: 3 };

function visit(search: string, save: Save) {
  const { presets, problems } = readPresets(readAddress(search), bible);
  const choice = currentChoice(save, bible, presets);
  const { map, depth } = setupFor(choice, save, bible);
  return {
    map,
    depth,
    told: [...problems, ...lockedPresets(presets, save, bible)],
    line: describeChoice(choice, bible),
  };
}

describe("the map and the depth", () => {
  it("are preset by the address where the save has them open", () => {
    const line = `Survival · ${belt.name} · Depth 3`;
    expect(visit("?map=belt&depth=3", veteran)).toEqual({ map: "belt", depth: 3, told: [], line });
  });

  it("are the last choice otherwise, and the player is told what opens the preset", () => {
    expect(visit("?map=belt&depth=2", { ...freshSave(), depthsWon: 1, lastChoice: { depth: 1 } })).toMatchObject({
      map: undefined,
      depth: 1,
      told: [
        `?map=belt is ignored. ${belt.name} is not open yet. The feat ${opener.name} opens it: ${opener.text}`,
        "?depth=2 is ignored. Depth 2 is not open yet. A win at depth 1 opens it.",
      ],
    });
  });

  it.each(["16", "-1", "1.5", "deep"])("cannot be ?depth=%s, nor an unknown map", (depth) => {
    expect(visit(`?map=moon&depth=${depth}`, veteran).told).toEqual([
      "?map=moon is ignored. Allowed: drift, belt, glacier, forge.",
      `?depth=${depth} is ignored. Allowed: a whole number from 0 to 15.`,
    ]);
  });

  it("fall back when the last choice has closed, as after an import", () => {
    const save = { ...freshSave(), lastChoice: { map: "belt", depth: 3 } };
    expect(visit("", save)).toEqual({ map: undefined, depth: undefined, told: [], line: "Survival" });
  });

  it("reach no mode that does not let the pilot choose", () => {
    expect(visit("?mode=story&map=belt&depth=3", veteran)).toMatchObject({
      map: undefined,
      depth: undefined,
      line: "Ascent",
    });
  });
});

describe("the Breach's ceiling", () => {
  it.each([
    ["the core's own on a strong device", 250_000, [2, 2.5], 100_000],
    ["what a slow worker steps", 7_800, [2, 2.5], 7_500],
    ["what a slow GPU draws", 250_000, [30, 66], 8_000],
    ["what the worker steps, when the clock is too coarse to time the drawing", 40_000, [1, 1], 40_000],
    ["never under the least", 90, [400, 2000], 500],
  ])("is %s", (_name, stepped, drawMs, ceiling) => {
    expect(ceilingOf(stepped, drawMs)).toBe(ceiling);
  });
});
