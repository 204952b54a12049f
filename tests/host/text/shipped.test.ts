import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { loadCore } from "../../../host/index.ts";
import type { Translation } from "../../../host/text/language.ts";
import { TRANSLATED } from "../../../host/text/languages.ts";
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

it("no two cards, relics, ships, enemies or feats share a name in English", () => {
  const isThing = /^(weapons|upgrades|relics|links|reactions|ships|enemies|feats)\..*\.name$/;
  const names = Object.entries(english.bible).flatMap(([path, name]) => (isThing.test(path) ? [name] : []));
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
