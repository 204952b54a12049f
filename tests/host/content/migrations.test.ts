import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkBible } from "../../../host/content/bible.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { readJson } from "../../../host/files/json.ts";
import { loadCore } from "../../../host/index.ts";
import { editedBible, expectRefusal } from "../support.ts";

const released = readJson(readFileSync("data/cores/1/bible.json"), "bible.json", {
  noun: "a bible",
  code: "BAD_BIBLE",
  maxBytes: Infinity,
}) as Record<string, unknown>;

const switchesOf = ({ modes }: Bible) =>
  (["teaches", "showcase", "seeded_by_date", "is_stored"] as const).map((key) =>
    modes.filter((mode) => mode[key]).map(({ id }) => id),
  );

test("a version-1 bible, with or without its number, gets the switches that its modes' ids stood for", () => {
  const unnumbered = Object.fromEntries(Object.entries(released).filter(([key]) => key !== "version"));
  for (const json of [{ ...released, version: 1 }, unnumbered]) {
    const bible = checkBible(json, "old.json");
    expect(bible.version).toBe(defaultBible.version);
    expect(switchesOf(bible)).toEqual([
      ["tutorial"],
      ["clip"],
      ["daily"],
      ["survival", "story", "tutorial", "daily", "swarm"],
    ]);
  }
});

test("in today's version an id stands for nothing", () => {
  const modes = defaultBible.modes.map(({ seeded_by_date: _left, ...mode }) => mode);
  expect(switchesOf(checkBible({ ...defaultBible, modes }, "new.json"))[2]).toEqual([]);
});

test("a bible from before the last stat and the last pickup gets them, and the pickup never drops", async () => {
  const [stat, pickup] = [defaultBible.stats.at(-1)!, defaultBible.pickups.at(-1)!];
  const older = editedBible((bible) => {
    bible.stats.pop();
    bible.pickups.pop();
    bible.upgrades = bible.upgrades.filter((upgrade) => upgrade.stat !== stat.id);
    for (const mode of bible.modes) mode.offers = [];
  });
  const { stats, pickups } = checkBible(older, "old.json");
  expect([stats.at(-1), pickups.at(-1)]).toEqual([stat, { ...pickup, chance: 0 }]);
  expect((await (await loadCore({ bible: older })).start({ seed: 1 })).step([], 60)).toBe(60);
});

test("a stat missing from the middle is still refused", () => {
  const gapped = editedBible(({ stats }) => stats.splice(3, 1));
  return expectRefusal(() => checkBible(gapped, "mine.json"), "BAD_BIBLE", "stats");
});
