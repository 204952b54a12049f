import { describe, expect, test } from "vitest";
import { z } from "zod";
import { bundledArt } from "../../../../host/content/art/bundled.ts";
import { copyDefaultBible, defaultBible } from "../../../../host/content/default-bible.ts";
import { applyMods, ModdedContent } from "../../../../host/content/mods/apply.ts";
import { MAX_MODS, MOD_CONTENT, readMod } from "../../../../host/content/mods/format.ts";
import { modSchema } from "../../../../host/content/mods/json-schema.ts";
import { checkModdedSize, MAX_MOD_VALUES } from "../../../../host/content/mods/limits.ts";
import { MAX_MISTAKES } from "../../../../host/content/mods/mistakes.ts";
import { bibleOf } from "../../../../host/core.ts";
import { loadCore } from "../../../../host/index.ts";
import { autoplay } from "../../../../host/run/autoplay.ts";
import { internalsOf } from "../../../../host/run/run.ts";
import { englishTranslation } from "../../../../scripts/english.ts";
import { expectRefusal, refusalOf } from "../../support.ts";
import { applied, example, exampleText, HEAVY_START, modOf } from "./support.ts";

const byId = <Row extends { id: string }>(rows: readonly Row[] | undefined, id: string): Row =>
  rows!.find((row) => row.id === id)!;
const blaster = byId(defaultBible.weapons, "blaster");
const changed = (weapon: object) =>
  byId(applied(modOf({ weapons: [{ id: "blaster", ...weapon }] })).bible.weapons, "blaster");

async function mistakesIn(text: string): Promise<string[]> {
  const { code, message } = await refusalOf(() => applyMods(defaultBible, [readMod(text, "m.json")]));
  expect(code).toBe("BAD_MOD");
  return message.split("\n");
}
const mistakesOf = (changes: object): Promise<string[]> => mistakesIn(JSON.stringify(modOf(changes)));

describe("merging", () => {
  test("changes the keys that an entry names, and nothing else in the bible", () => {
    const expected = copyDefaultBible();
    Object.assign(byId(expected.weapons, "blaster"), { name: "Cannon", damage: 90 });
    expect(applied(HEAVY_START).bible).toEqual(expected);
    expect(defaultBible).toEqual(copyDefaultBible());
  });

  test("reaches entries within entries, and adds a new id at the end with its defaults", () => {
    const { mods, evolution } = changed({
      mods: [
        { id: "extra", name: "Extra", text: "" },
        { id: "twin", extra_count: 5 },
      ],
      evolution: { name: "Other" },
    });
    expect(mods.map(({ id }) => id)).toEqual([...blaster.mods.map(({ id }) => id), "extra"]);
    expect(byId(mods, "twin")).toEqual({ ...byId(blaster.mods, "twin"), extra_count: 5 });
    expect(byId(mods, "extra").damage_times).toBe(1);
    expect(evolution).toEqual({ ...blaster.evolution, name: "Other" });
  });

  test("replaces a list without ids, or adds to it, and null gives the default", () => {
    const rule = { element: "cold", amount: 3, gives: "twin" };
    expect(changed({ rules: [rule] }).rules).toEqual([rule]);
    const added = (effect: string) => modOf({ weapons: [{ id: "blaster", on_hit: { add: [effect] } }] }, effect);
    expect(applied(added("burn"), added("slow")).bible.weapons[0]!.on_hit).toEqual([...blaster.on_hit, "burn", "slow"]);
    expect(changed({ spread_deg: null }).spread_deg).toBe(10);
    const silent = applied(modOf({ ships: [{ id: "kestrel", sound: null }] }));
    expect(silent.bible.ships[0]).not.toHaveProperty("sound");
  });

  test("changes bundled art by its id too", () => {
    expect(applied(modOf({ shapes: [{ id: "drifter", sway_deg: 33 }] })).bible.shapes).toEqual([
      { ...byId(bundledArt.shapes, "drifter"), sway_deg: 33 },
    ]);
  });

  const lists = Object.entries(defaultBible).filter(([, rows]) => Array.isArray(rows) && rows.length > 0);
  test.each(lists as [string, { id: string }[]][])("renames an entry of %s", (key, rows) => {
    const last = rows.at(-1)!;
    const { bible } = applied(modOf({ [key]: [{ id: last.id, name: "Renamed" }] }));
    expect(Reflect.get(bible, key)).toEqual([...rows.slice(0, -1), { ...last, name: "Renamed" }]);
  });

  test("takes the whole bible as a mod that changes nothing", () => {
    const whole = modOf(MOD_CONTENT.strip().parse(defaultBible));
    expect(applied(whole).bible).toEqual(defaultBible);
    expect(modSchema().safeParse(whole).error).toBeUndefined();
  });

  test("lets the later of two mods win, and names the values that both change", () => {
    const other = modOf({ weapons: [{ id: "blaster", name: "Cannon", damage: 5, count: 2 }] }, "other");
    const { bible, conflicts } = applied(HEAVY_START, other);
    expect(bible.weapons[0]).toMatchObject({ name: "Cannon", damage: 5, count: 2 });
    expect(conflicts).toMatchObject([
      { earlier: { id: "heavy-start" }, later: { id: "other" }, places: ["weapons.blaster.damage"] },
    ]);
    const onHit = (id: string, on_hit: object) => modOf({ weapons: [{ id: "blaster", on_hit }] }, id);
    expect(applied(onHit("a", { add: ["burn"] }), onHit("b", { add: ["slow"] })).conflicts).toEqual([]);
    expect(applied(onHit("a", { add: ["burn"] }), onHit("b", ["slow"])).conflicts).toHaveLength(1);
  });

  test("leaves the content as it was when a mod is refused", () => {
    const content = new ModdedContent(defaultBible);
    expect(content.tryToAdd({ file: "f", json: { ...HEAVY_START, rules: 3 } })?.code).toBe("BAD_MOD");
    expect([content.bible === defaultBible, content.mods]).toEqual([true, []]);
  });
});

describe("mistakes", () => {
  const TEXT = `{
  "format": "shardwake-mod", "version": 1, "id": "m", "nmae": "M",
  "weapons": [
    { "id": "blaster", "damage": -1, "cooldown": 2,
      "motion": "stright", "element": "fier" },
    { "id": "orbti", "damage": 3 }
  ],
  "ships": [{ "id": "kestrel", "text": "{nothing}", "color": "red" }],
  "enemys": []
}`;

  test.each(["\n", "\r\n", "\r"])("are all told at once, with lines that end in %j", async (ending) => {
    const expected = [
      /^m\.json:2:55: nmae: found an unknown key; allowed: .*; the nearest is "name"$/,
      /^m\.json:4:24: weapons\.blaster\.damage: found -1; allowed: a number from 0 to 100000$/,
      /^m\.json:4:38: weapons\.blaster\.cooldown: found an unknown key; .*; the nearest is "cooldown_s"$/,
      /^m\.json:5:7: weapons\.blaster\.motion: found "stright"; allowed: one of still, .*; the nearest is "straight"$/,
      /^m\.json:5:28: weapons\.blaster\.element: found "fier"; allowed: .*; the nearest is "fire"$/,
      /^m\.json:6:5: weapons\.orbti: found the new id "orbti", so the entry needs name, .*; the nearest is "orbit"$/,
      /^m\.json:8:32: ships\.kestrel\.text: \{nothing\} names no number/,
      /^m\.json:8:53: ships\.kestrel\.color: found "red"; allowed: a colour such as #40c8ff$/,
      /^m\.json:9:3: enemys: found an unknown key; .*; the nearest is "enemies"$/,
    ];
    expect(await mistakesIn(TEXT.replaceAll("\n", ending))).toEqual(
      expected.map((line) => expect.stringMatching(line)),
    );
  });

  test("do not echo: a wrong trigger is not also a missing one", async () => {
    const perks = [{ on: "kil", every: 5, rest_s: 1, effect: "mend", amount: 1 }];
    expect(await mistakesOf({ ships: [{ id: "kestrel", rule: "", perks }] })).toEqual([
      expect.stringMatching(/ships\.kestrel\.perks\[0\]\.on: found "kil"; .* "kill"$/),
    ]);
  });

  test.each([
    [{ weapons: [{ damage: 1 }] }, "weapons[0]: found no id"],
    [{ weapons: [{ id: "nova", element: "" }] }, 'weapons.nova.element: found ""; allowed: fire'],
    [{ weapons: { id: "blaster" } }, "weapons: found an object; allowed: a list"],
    [{ weapons: [{ id: "nova" }, { id: "nova" }] }, 'weapons.nova.id: "nova" is already in this list'],
    [{ weapons: [{ id: "nova", damage: null }] }, "weapons.nova.damage: found null"],
    [{ weapons: [{ id: "nova", damage: "90" }] }, 'weapons.nova.damage: found "90"; allowed: a number'],
    [{ weapons: [{ id: "glaive", second_evolution: null }] }, "weapons.glaive.rules["],
    [{ elements: [{ id: "mud", name: "Mud", text: "", color: "#000000" }] }, "makes a list of 7; allowed: a list of"],
    [{ shapes: [{ id: "big", body: [{ points: "9,0 0,1 0,-1" }] }] }, "shapes.big: found a point 9 from the centre"],
    [{ icons: [{ id: "i", body: "url(https://example.org/)" }] }, "icons.i.body: found"],
    [
      { sounds: [{ id: "s", tones: [{ wave: "sine", hz: 99, length_s: 1, gain: 2 }] }] },
      "sounds.s.tones[0].gain: found 2",
    ],
    [{ translations: [{ tag: "en" }] }, "translations[0].tag: found"],
    [{ translations: [{ tag: "fr", messages: { "a.b": "{" } }] }, "malformed message"],
    [{ translations: [{ tag: "fr", bible: { "weapons.nova.text": "{x}" } }] }, "{x} names no number"],
    [{ format: "shardwake-save" }, "this is not a mod"],
    [{ weapons: [{ id: "blaster", count: 16, evolution: { extra_count: 16 } }] }, "shots in a volley with every mod"],
    [{ weapons: [{ id: "tesla", count: 16, pierce: 100 }] }, "jumps in a volley with every mod"],
    [{ version: "1" }, 'version: found "1"; allowed: 1'],
  ])("include %j", async (changes, words) => {
    expect(await mistakesOf(changes)).toEqual([expect.stringContaining(words)]);
  });

  test("of every mod are told, as is an id that two have", async () => {
    const { message } = await refusalOf(() => applied(modOf({ rules: 1 }), HEAVY_START, HEAVY_START));
    expect(message).toMatch(/^0\.json: rules: .*\n2\.json: id: "heavy-start" is already the id of 1\.json$/);
  });

  test("hold no control character, and a mod's texts may have none", async () => {
    const lines = await mistakesOf({ name: "a\nb", text: "\u001b[2J", author: "\u202egpj", "\u009b1m": 1 });
    expect(lines).toHaveLength(4);
    expect(lines.join("")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("stop at a hundred", async () => {
    const lines = await mistakesOf({ weapons: [{ id: "nova", on_hit: Array(50_000).fill(1) }] });
    expect([lines.length, lines.at(-1)]).toEqual([MAX_MISTAKES + 1, expect.stringContaining("and more")]);
  });

  test("do not include what is only doubtful, which is a warning about the mod's own entries", async () => {
    const mod = modOf({
      enemies: [{ id: "mite", shape: "mit" }],
      translations: [{ tag: "fr", messages: { "title.paly": "JOUER" } }],
    });
    const { messages } = await englishTranslation();
    expect(applied(mod).mods[0]!.warnings(messages)).toEqual([
      expect.stringMatching(/enemies\.mite\.shape: no shape is called "mit".*"mite"$/),
      expect.stringMatching(/no such text; the nearest is "title\.play"$/),
    ]);
    expect(applied(mod, example).mods[1]!.warnings(messages)).toEqual([]);
  });
});

describe("limits", () => {
  const loop: Record<string, unknown> = {};
  loop.rules = loop;
  const icons = (prefix: string) =>
    Array.from({ length: 250 }, (_, at) => {
      const path = "M0 0".padEnd(4000, "h1");
      return { id: `${prefix}${at}`, body: path, lines: path, solid: path };
    });

  test.each([
    ["values", [modOf({ weapons: Array(MAX_MOD_VALUES).fill(0) })], "too many values"],
    ["depth", [modOf(loop)], "nested too deeply"],
    ["size", [modOf({ text: "x".repeat(5_000_000) })], "at most 4 MB"],
    ["size together", ["a", "b"].map((id) => modOf({ icons: icons(id) }, id)), "1.json, with the content under it"],
    ["number", Array.from({ length: MAX_MODS + 1 }, (_, at) => modOf({}, `m${at}`)), "too many mods"],
  ])("on %s hold", (_name, mods, words) => expectRefusal(() => applied(...mods), "TOO_LARGE", words));

  test("on the pack hold", () => {
    const enemy = defaultBible.enemies.find(({ attacks }) => attacks.length > 0)!;
    const enemies = [...defaultBible.enemies, { ...enemy, attacks: Array(12_000).fill(enemy.attacks[0]) }];
    return expectRefusal(() => checkModdedSize({ ...defaultBible, enemies }, "f"), "TOO_LARGE", "too many entries");
  });

  test("a newer version is refused as such", () =>
    expectRefusal(() => applied(modOf({ version: 2, novelty: 1 })), "NEWER_VERSION", "update"));
});

test.each([
  ["a byte order mark", Buffer.from(`\ufeff${exampleText}`)],
  ["UTF-16 and CRLF", Buffer.from(`\ufeff${exampleText.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["one line, and its keys reversed", JSON.stringify(Object.fromEntries(Object.entries(example).reverse()))],
  ["trailing commas", exampleText.replace(/([}\]])(\n\s*[}\]])/g, "$1,$2")],
])("a mod saved with %s is the same mod", (_name, saved) => {
  const { bible } = applyMods(defaultBible, [readMod(saved, "f")]);
  expect(JSON.stringify(bible)).toBe(JSON.stringify(applied(example).bible));
});

test("the schema for editors takes the example, and marks what is wrong in a change", () => {
  const schema = z.fromJSONSchema(z.toJSONSchema(modSchema(), { io: "input", reused: "ref" }));
  const weapons = [
    { id: "nova", on_hit: { add: ["burn"] }, second_evolution: null },
    { id: "nova", damage: -1 },
    { id: "nova", damge: 1 },
    { damage: 1 },
  ];
  const mods = [example, ...weapons.map((weapon) => modOf({ weapons: [weapon] }))];
  expect(mods.map((mod) => schema.safeParse(mod).success)).toEqual([true, true, false, false, false]);
});

describe("loadCore", () => {
  test("applies mods to the bible, and the overlay to the result", async () => {
    const item = { ...defaultBible.meta_upgrades[0], id: "new-item" };
    const overlay = { "meta_upgrades.new-item.base_cost": 7 };
    const bible = bibleOf(await loadCore({ mods: [HEAVY_START, modOf({ meta_upgrades: [item] })], overlay }));
    expect([bible.weapons[0]!.damage, bible.meta_upgrades.at(-1)!.base_cost]).toEqual([90, 7]);
  });

  test("names a wrong mod by its place", async () => {
    await expectRefusal(() => loadCore({ mods: [HEAVY_START, 3] }), "BAD_MOD", "mods[1]: found 3");
    await expectRefusal(() => loadCore({ mods: HEAVY_START as never }), "BAD_ARGUMENT", "a list of parsed mods");
  });

  test("tells of the values that two mods both change", async () => {
    const lighter = modOf({ id: "lighter", weapons: [{ id: "blaster", damage: 5, count: 2 }] });
    expect((await loadCore({ mods: [HEAVY_START, lighter] })).modConflicts).toEqual([
      { earlier: "heavy-start", later: "lighter", places: ["weapons.blaster.damage"] },
    ]);
    expect((await loadCore()).modConflicts).toEqual([]);
  });

  test("speaks a language that a mod adds", async () => {
    const core = await loadCore({ mods: [example], language: "fr-CA" });
    expect(core.bible.weapons.at(-1)).toMatchObject({ name: "Ricochet" });
    expect(core.bible.weapons.at(-1)).toHaveProperty("mods.0.text", "2 rebonds de plus.");
  });

  test("gives runs whose replay and snapshot open without the mod, art and all", async () => {
    const modded = await loadCore({ mods: [example] });
    const run = await modded.start({ seed: 3, ship: "manta", map: "deep-reef" });
    autoplay(run, { untilTick: 600 });
    const plain = await loadCore();
    const played = await plain.playReplay(run.replay());
    expect([played.mismatches, played.run.kills > 0]).toEqual([[], true]);
    for (const copy of [played.run, await plain.restore(run.snapshot())]) {
      expect(internalsOf(copy).content.bible).toEqual(bibleOf(modded));
    }
  });
});
