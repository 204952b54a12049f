import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { applyMods } from "../../../host/content/mods/apply.ts";
import { loadCore } from "../../../host/index.ts";
import type { Language, Translation } from "../../../host/text/language.ts";
import { chooseLanguage, LANGUAGES, TRANSLATED } from "../../../host/text/languages.ts";
import { englishTranslation } from "../../../scripts/english.ts";
import { translationFaults } from "./translation-faults.ts";

const FOLDER = new URL("../../../data/languages/", import.meta.url);
const TAGS = Object.keys(TRANSLATED);
const english = await englishTranslation();

const fileOf = (tag: string): Translation => JSON.parse(readFileSync(new URL(`${tag}.json`, FOLDER), "utf8"));

it("every translation has a row and a glossary, and every row a translation", () => {
  const files = readdirSync(FOLDER).filter((name) => !name.startsWith("."));
  expect(files.sort()).toEqual(TAGS.flatMap((tag) => [`${tag}.glossary.md`, `${tag}.json`]).sort());
});

it.each(["en", ...TAGS])("in %s, no two cards, relics, ships, enemies or feats share a name", (tag) => {
  const { bible } = tag === "en" ? english : fileOf(tag);
  const isThing = /^(weapons|upgrades|relics|links|reactions|ships|enemies|feats)\..*\.name$/;
  const names = Object.entries(bible).flatMap(([path, name]) => (isThing.test(path) ? [name] : []));
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

describe.each(TAGS)("in %s,", (tag) => {
  it("every message and text is there, is well formed, and has the places of the English", () => {
    expect(fileOf(tag).tag).toBe(tag);
    expect(translationFaults(fileOf(tag), english, defaultBible)).toEqual([]);
  });

  it("loadCore names the weapons", async () => {
    const { weapons } = (await loadCore({ language: tag })).bible;
    const { bible } = fileOf(tag);
    expect(weapons.map(({ name }) => name)).toEqual(weapons.map(({ id }) => bible[`weapons.${id}.name`]));
  });
});

describe("a mod", () => {
  const manual = readFileSync(new URL("../../../docs/languages.md", import.meta.url), "utf8");
  const example = JSON.parse(/```json\n(.*?)```/s.exec(manual)![1]!);
  const german = fileOf("de");
  const modWith = (fields: object) => ({ ...example, translations: [], ...fields });
  const offeredBy = (json: unknown) => applyMods(defaultBible, [{ file: "mod.json", json }]).languages;
  const said = (language: Language, key: string) => language.message(key, english.messages[key]!);

  it("that corrects one message, as the manual's does, keeps the rest of the language and its place", async () => {
    const offered = offeredBy(example);
    const names = LANGUAGES.map(({ name }) => name);
    expect(offered.map(({ name }) => name)).toEqual([...names, "Français"]);
    const language = await chooseLanguage(["de-AT"], offered).load();
    expect(said(language, "pause.title")).toBe("ANGEHALTEN");
    expect(said(language, "pause.resume")).toBe(german.messages["pause.resume"]);
    const [corrected, plain] = [
      await loadCore({ language: "de", mods: [example] }),
      await loadCore({ language: "de" }),
    ];
    expect(corrected.bible).toEqual(plain.bible);
    expect(said(await chooseLanguage(["de"]).load(), "pause.title")).toBe(german.messages["pause.title"]);
  });

  it("for a region falls back on the game's language, also where its own message is wrong", async () => {
    const translations = [{ tag: "de-CH", messages: { "common.close": "ZU", "pause.title": "{nothing}" } }];
    const language = await chooseLanguage(["de-CH"], offeredBy(modWith({ translations }))).load();
    expect([language.tag, said(language, "common.close")]).toEqual(["de-CH", "ZU"]);
    expect(said(language, "pause.title")).toBe(german.messages["pause.title"]);
  });

  it("that rewords a text is not hidden by the game's translation of the old one, and may bring its own", async () => {
    const weapons = [{ id: "lance", name: "Pike", text: "Pokes." }];
    const translations = [{ tag: "de", bible: { "weapons.lance.name": "Pieke" } }];
    const { bible } = await loadCore({ language: "de", mods: [modWith({ weapons, translations })] });
    const lance = bible.weapons.find(({ id }) => id === "lance")!;
    expect(lance).toMatchObject({ name: "Pieke", text: "Pokes." });
    expect(lance.mods[0]?.name).toBe(german.bible["weapons.lance.mods.focus.name"]);
  });
});

describe("the check of a translation", () => {
  const SHARD = "weapons.orbit.mods.shard.text";
  const sample: Translation = {
    tag: "en",
    messages: {
      kills: "{pilot}: {kills, plural, one {# kill} other {# kills}}",
      share: "{share, number, percent}",
      side: "{side, select, left {Left} other {Right}}",
    },
    bible: { [SHARD]: "{extra_count:shard/shards} more." },
  };
  const faultsWith = (messages: object, bible: object = {}, tag = "fr") =>
    translationFaults(
      { tag, messages: { ...sample.messages, ...messages }, bible: { ...sample.bible, ...bible } },
      sample,
      defaultBible,
    );

  it("lets a language without plurals leave them out", () => {
    expect(faultsWith({ kills: "{pilot}：{kills, number}体" }, { [SHARD]: "{extra_count}個" }, "ja")).toEqual([]);
  });

  it.each([
    [{ share: undefined }, "share is missing"],
    [{ share: " " }, "share is missing"],
    [{ spare: "De trop" }, "spare is not in the English"],
    [{ share: "{share" }, "share is malformed"],
    [{ share: "{share, number}" }, "share lacks {share, number, percent}"],
    [{ share: "l'{share, number, percent}" }, "share lacks {share, number, percent}"],
    [{ share: "{share, number, percent} {of}" }, "share has {of}"],
    [{ kills: "{pilot} {kills}" }, "kills lacks {kills, number}"],
    [{ kills: "{pilot} {kills, plural, other {des victimes}}" }, "kills lacks {kills, number}"],
    [{ kills: "{pilot} {kills, plural, one {#}}" }, "kills is malformed"],
    [{ kills: "{pilot} {kills, plural, few {#} other {#}}" }, 'kills is malformed: fr has no plural form "few"'],
    [{ side: "{side, select, gauche {Gauche} other {Droite}}" }, "side lacks {side, select, left other}"],
  ])("finds the message %j", (messages, fault) => expect(faultsWith(messages)[0]).toContain(fault));

  it.each([
    [{ [SHARD]: undefined }, "is missing"],
    [{ "weapons.orbit.nom": "Orbite" }, "is not in the English"],
    [{ [SHARD]: "Un éclat de plus." }, "lacks {extra_count}"],
    [{ [SHARD]: "{extra_count:percent} de plus." }, "lacks {extra_count}"],
    [{ [SHARD]: "{extra_count} de plus, {damage}." }, "has {damage}"],
    [{ [SHARD]: "{extra_count:éclats} de plus." }, "is malformed"],
  ])("finds the text %j", (bible, fault) => expect(faultsWith({}, bible)[0]).toContain(fault));
});
