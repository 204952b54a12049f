import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkBible } from "../../../host/content/bible.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { translateBible } from "../../../host/content/translate.ts";
import { loadCore } from "../../../host/index.ts";
import { ENGLISH, languageOf } from "../../../host/text/language.ts";
import { fillPlaces } from "../../../host/text/number-places.ts";
import { PSEUDO } from "../../../host/text/pseudo.ts";
import { editedBible, expectRefusal } from "../support.ts";

describe("a number place", () => {
  const entry = { count: 2, one: 1, share: 0.3, tiny: 0.025, up: 1.3, down: 0.7, wait: 0.8, loss: -20, rules: [] };
  const around = { count: 9, parts: [{ id: "fin", size: 1234.567 }], rules: { burn_s: 2.5 } };

  it.each([
    ["{count} and {loss} less", "2 and 20 less"],
    ["{share:percent}, {tiny:percent}", "30%, 2.5%"],
    ["{up:change}, {down:change}, {wait:faster}, {down:faster}", "30%, 30%, 25%, 43%"],
    ["{count:more bolt/more bolts}, {one:bolt/bolts}", "2 more bolts, 1 bolt"],
    ["{parts.0.size}, {parts.fin.size}, {parts.length}", "1,234.57, 1,234.57, 1"],
    ["{rules.burn_s} s", "2.5 s"],
    ["+{mag}, {{count}}, {Not a place}, {", "+{mag}, {count}, {Not a place}, {"],
  ])("fills %s", (text, shown) => expect(fillPlaces(text, [entry, around], "en")).toBe(shown));

  it("writes numbers and plurals as the language does", () => {
    const text = "{rules.burn_s}; {count:pocisk/pociski/pocisków}";
    expect(fillPlaces(text, [entry, around], "pl")).toBe("2,5; 2 pociski");
    expect(fillPlaces(text, [around], "pl")).toBe("2,5; 9 pocisków");
  });
});

describe("a bible's texts", () => {
  const withMod = (text: string): Bible =>
    editedBible(({ weapons: [first] }) => {
      first!.damage = 7;
      Object.assign(first!.mods[0]!, { text, extra_count: 3 });
    });
  const modText = (bible: Bible): string => bible.weapons[0]!.mods[0]!.text;

  it("quote their own entry, the one around it and the rules, in the package too", async () => {
    const core = await loadCore({ bible: withMod("{extra_count:bolt/bolts} of {damage}, {rules.crit_times}") });
    expect(modText(core.bible as Bible)).toBe(`3 bolts of 7, ${defaultBible.rules.crit_times}`);
  });

  it("are filled after they are translated, and a translation with a wrong place is not used", () => {
    const bible = withMod("{extra_count:bolt/bolts}");
    const key = `weapons.${bible.weapons[0]!.id}.mods.${bible.weapons[0]!.mods[0]!.id}.text`;
    const french = (text: string) => languageOf({ tag: "fr", messages: {}, bible: { [key]: text } });
    expect(modText(translateBible(bible, french("{extra_count:tir/tirs}")))).toBe("3 tirs");
    expect(modText(translateBible(bible, french("{nombre} tirs")))).toBe("3 bolts");
    expect(modText(translateBible(bible, PSEUDO))).toMatch(/^3 bö+lts$/);
  });

  it.each([
    ["{extra_cuont}", "names no number"],
    ["{name}", "names no number"],
    ["{extra_count:precent}", "allowed: percent, change, faster"],
  ])("are refused for %s", (text, cause) =>
    expectRefusal(() => checkBible(withMod(text), "mine.json"), "BAD_BIBLE", "weapons[0].mods[0].text", text, cause),
  );

  it("of version 1 show as they were written, whatever braces they have", () => {
    const old = JSON.parse(readFileSync("data/cores/1/bible.json", "utf8")) as Bible;
    const texts = ["{damage} {{damage}} {nothing:at/all} {mag}", "{a}".repeat(133)];
    for (const text of texts) {
      old.weapons[0]!.mods[0]!.text = text;
      expect(modText(translateBible(checkBible(old, "old.json"), ENGLISH))).toBe(text);
    }
  });
});
