import { expect, test } from "vitest";
import { bundledArt } from "../../../host/content/art/bundled.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { lintBible } from "../../../host/content/lint.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { editedBible } from "../support.ts";

test("the shipped bible raises no doubt", () => {
  expect(lintBible(defaultBible, "bible.json", bundledArt)).toEqual([]);
});

test.each<[string, (blaster: Bible["weapons"][number]) => unknown]>([
  ["speed_px_per_s: is 0, so a straight shot will not move", (blaster) => (blaster.speed_px_per_s = 0)],
  ["duration_s: is 0, so a bolt is gone after one tick", (blaster) => (blaster.duration_s = 0)],
  [
    "pierce: is 0, and a shot bounces only while it has pierce left",
    (blaster) => Object.assign(blaster, { pierce: 0, on_hit: ["bounce"] }),
  ],
  ["mods[0]: changes nothing", (blaster) => Object.assign(blaster.mods[0]!, { extra_count: 0, damage_times: 1 })],
  [
    'evolution: no rule gives "evolve", so Crystals cannot earn it',
    (blaster) => (blaster.rules = blaster.rules.filter(({ gives }) => gives !== "evolve")),
  ],
])("a weapon's slip is named: %s", (words, slip) => {
  const bible = editedBible(({ weapons }) => slip(weapons[0]!));
  expect(lintBible(bible, "b.json", bundledArt)).toEqual([`b.json: weapons[0].${words} (in "blaster")`]);
});
