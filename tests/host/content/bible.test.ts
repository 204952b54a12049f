import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkBible, readBible } from "../../../host/content/bible.ts";
import { compilePack } from "../../../host/content/compile.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { MB } from "../../../host/files/text.ts";
import { editedBible, expectRefusal, savedForms } from "../support.ts";

const text = readFileSync("build/bible.json", "utf8");

test.each(Object.entries(savedForms(text)))("the bible saved as %s compiles to the same pack", (_form, bytes) => {
  expect(Buffer.from(compilePack(readBible(bytes, "bible.json"))).equals(compilePack(defaultBible))).toBe(true);
});

test("the order of keys does not reach the pack", () => {
  const reversed = JSON.stringify(defaultBible, (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(Buffer.from(compilePack(readBible(reversed, "bible.json"))).equals(compilePack(defaultBible))).toBe(true);
});

test.each<[string, (bible: Bible) => unknown, string[]]>([
  [
    "a misspelt reference",
    (bible) => (bible.weapons[1]!.rules[0]!.element = "clod"),
    ["weapons[1].rules[0].element", '"clod"', "fire, cold"],
  ],
  ["a number out of range", (bible) => (bible.weapons[0]!.damage = -1), ["weapons[0].damage", "found -1", "from 0 to"]],
  [
    "a number as text",
    (bible) => Object.assign(bible.weapons[0]!, { damage: "0,25" }),
    ["weapons[0].damage", '"0,25"'],
  ],
  ["an unknown key", (bible) => Object.assign(bible.weapons[0]!, { dammage: 1 }), ["weapons[0]", '"dammage"']],
  ["an id used twice", (bible) => (bible.enemies[1]!.id = bible.enemies[0]!.id), ["enemies[1].id", "already"]],
  ["an id that begins with #", (bible) => (bible.upgrades[0]!.id = "#skip"), ["upgrades[0].id", '"#skip"']],
])("%s is refused with its place", (_what, edit, parts) =>
  expectRefusal(() => checkBible(editedBible(edit), "mine.json"), "BAD_BIBLE", "mine.json: ", ...parts),
);

test("a bible of a newer version is refused as such", () =>
  expectRefusal(
    () => checkBible({ ...defaultBible, version: defaultBible.version + 1, extra: 1 }, "mine.json"),
    "NEWER_VERSION",
  ));

test("a bible is at most 4 MB", () =>
  expectRefusal(() => readBible(text.padEnd(4 * MB + 1), "mine.json"), "TOO_LARGE", "4 MB"));
