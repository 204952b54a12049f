// Follows the part of docs/content.md that is about mods.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defaultBible } from "../../../../host/content/default-bible.ts";
import { MEASURES } from "../../../../host/content/layout/feats.ts";
import { PARTS, REWARDS } from "../../../../host/content/layout/parts.ts";
import { applyMods } from "../../../../host/content/mods/apply.ts";
import { MOD_HEADER, readMod } from "../../../../host/content/mods/format.ts";
import { example } from "./support.ts";

const page = readFileSync("docs/content.md", "utf8");
const block = (language: string): string => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(page)![1]!;

test("the first mod is right, and has no warning", () => {
  const { mods, bible } = applyMods(defaultBible, [readMod(block("jsonc"), "heavy-start.json")]);
  expect([mods[0]!.warnings(), bible.weapons[0]!.name]).toEqual([[], "Cannon"]);
});

test("the whole weapon is the example's", () => {
  expect([JSON.parse(block("json"))]).toEqual(example.weapons);
});

test("the page names every key that is a mod's own, and every word of a site or a feat", () => {
  const words = [...Object.keys(MOD_HEADER.shape), ...PARTS.SiteTask, ...REWARDS, ...MEASURES];
  expect(words.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});
