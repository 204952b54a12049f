import { describe, expect, it } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { categoryName, translateBible } from "../../../host/content/translate.ts";
import { loadCore } from "../../../host/index.ts";
import { ENGLISH, languageOf } from "../../../host/text/language.ts";
import { chooseLanguage, findLanguage, LANGUAGES } from "../../../host/text/languages.ts";

describe("a translated bible", () => {
  const bible = {
    "weapons.orbit.name": "Orbite",
    "weapons.orbit.mods.shard.text": "Un éclat de plus.",
    "weapons.orbit.evolution.name": "Couronne",
    "weapons.added.name": "Ajoutée",
    "categories.Utility": "Outils",
  };
  const french = languageOf({ tag: "fr", messages: {}, bible });
  // English words, with the numbers as French writes them.
  const english = translateBible(defaultBible, languageOf({ tag: "fr", messages: {}, bible: {} }));
  const orbit = english.weapons.find(({ id }) => id === "orbit")!;

  it("has its names and texts by id, and English for the rest", () => {
    const mods = orbit.mods.map((mod) => (mod.id === "shard" ? { ...mod, text: "Un éclat de plus." } : mod));
    const expected = { ...orbit, name: "Orbite", mods, evolution: { ...orbit.evolution, name: "Couronne" } };
    const weapons = english.weapons.map((weapon) => (weapon === orbit ? expected : weapon));
    expect(translateBible(defaultBible, french)).toEqual({ ...english, weapons });
    expect(orbit.name).toBe("Orbit");
    expect(translateBible(defaultBible, ENGLISH).difficulties[1]?.text).toContain("50% more gold");
    expect(english.difficulties[1]?.text).toMatch(/50\s% more gold/);
    expect(categoryName(french, "Utility")).toBe("Outils");
  });

  it("may be any bible", () => {
    const own = { ...defaultBible, weapons: [{ ...orbit, id: "added" }] };
    expect(translateBible(own, french).weapons[0]?.name).toBe("Ajoutée");
  });
});

describe("choosing a language", () => {
  it.each([
    [["en-XA"], "en-XA"],
    [["EN-xa"], "en-XA"],
    [["en-GB", "en-XA"], "en"],
    [["auto", "not a tag", "tlh", "en-XA"], "en-XA"],
    [[], "en"],
    [["de-AT", "en"], "de"],
    [["es-MX"], "es"],
    [["es-419"], "es"],
    [["pt-PT"], "pt-BR"],
    [["ja-JP"], "ja"],
    [["zh-CN"], "zh-Hans"],
    [["zh"], "zh-Hans"],
    [["zh-TW", "fr", "ja"], "ja"],
    [["en-US", "de"], "en"],
  ])("from %j gives %s", (tags, tag) => expect(chooseLanguage(tags).tag).toBe(tag));

  it("takes one of the same language and script for a tag that the game lacks", () => {
    const among = ["zh-Hans", "zh-Hant", "pt-BR"].map((tag) => ({ ...LANGUAGES[0], tag }));
    const found = ["zh-TW", "zh", "pt-PT", "de"].map((tag) => findLanguage(tag, among)?.tag);
    expect(found).toEqual(["zh-Hant", "zh-Hans", "pt-BR", undefined]);
  });
});

describe("loadCore({ language })", () => {
  async function play(language?: string) {
    const core = await loadCore({ language });
    const run = await core.start({ seed: 7, ruleset: "crystals" });
    for (let tick = 0; tick < 60; tick++) run.step();
    return { core, run };
  }

  it("changes display text, in every run of the core", async () => {
    const { core, run } = await play("en-XA");
    expect(core.bible.weapons[0]).toMatchObject({ id: "blaster", name: expect.stringMatching(/^Blá+sté+r$/) });
    const others = [await run.fork(), await core.restore(run.snapshot()), (await core.playReplay(run.replay())).run];
    for (const each of [run, ...others]) {
      expect(each.upgradeEffects("weapon:orbit").headline).toMatch(/^Á+ðð Ö+rbî+t$/);
      expect(each.upgradeEffects("catalyst").reason).toMatch(/^Ré+á+çtî+ö+ñs /);
    }
  });

  it("changes nothing else", async () => {
    const [english, pseudo] = [await play(), await play("en-XA")];
    const { changes } = english.run.upgradeEffects("crystals:fire=4,light=2");
    expect(pseudo.run.upgradeEffects("crystals:fire=4,light=2").changes).toEqual(changes);
    expect(pseudo.run.replay()).toBe(english.run.replay());
    expect(pseudo.run.snapshot()).toEqual(english.run.snapshot());
  });

  it("speaks English for a language that the game lacks, and refuses what is not a tag", async () => {
    expect((await play("tlh")).run.upgradeEffects("crystals:fire=4,light=2").headline).toBe("+4 Fire, +2 Light");
    const refusal = { code: "BAD_ARGUMENT", message: expect.stringContaining("a BCP 47 tag") };
    await expect(loadCore({ language: "en_US" })).rejects.toMatchObject(refusal);
  });
});
