import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { artOf, bundledArt } from "../../../host/content/art/bundled.ts";
import { outlineOf, segmentCount } from "../../../host/content/art/outline.ts";
import { type Art, ART_TABLES, type Figure } from "../../../host/content/art/tables.ts";
import { unknownNames } from "../../../host/content/art/unknown-names.ts";
import { checkBible, readBible } from "../../../host/content/bible.ts";
import { compilePack } from "../../../host/content/compile.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { lintBible } from "../../../host/content/lint.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { editedBible, expectRefusal } from "../support.ts";

const TRIANGLE = { id: "triangle", body: [{ points: "1,0 -1,1 -1,-1" }] };
const BEEP = { wave: "sine", hz: 440, length_s: 0.1, gain: 0.1 } as const;

describe("a figure", () => {
  test.each<[Figure, string]>([
    [{ points: " 1,0  0,.5 " }, "1,0 0,0.5"],
    [{ points: "1,0 0,1 -1,0", mirror: true }, "1,0 0,1 -1,0 0,-1"],
    [{ polygon: [4, 1], closed: true }, "1,0 0,1 -1,0 0,-1 1,0"],
    [{ star: [2, 1, 0.5] }, "1,0 0,0.5 -1,0 0,-0.5"],
    [{ arc: [2, 1, 0, 180] }, "1,0 0,1 -1,0"],
    [{ points: "1,0 1,1", rosette: 2 }, "1,0 1,1 -1,0 -1,-1"],
    [{ points: "0,0 1,0", turn_deg: 90, move: [0.5, 0] }, "0.5,0 0.5,1"],
    [{ points: "0,0 1,1", pair: true, around: 2 }, "0,0 1,1 | 0,0 -1,-1 | 0,0 1,-1 | 0,0 -1,1"],
  ])("%j is the lines %s", (figure, expected) => {
    const shape = { id: "lines", lines: [figure] };
    const { lines } = outlineOf(shape);
    const text = lines.map((path) => path.map((point) => point.map((at) => Number(at.toFixed(6)) + 0)).join(" "));
    expect(text.join(" | ")).toBe(expected);
    expect(segmentCount(shape)).toBe(lines.flat().length - lines.length);
  });

  test("is closed in a body or a core", () => {
    const { body, core } = outlineOf({ ...TRIANGLE, core: TRIANGLE.body });
    expect([body[0]!.length, core[0]!.at(-1)]).toEqual([4, [1, 0]]);
  });
});

describe("a bible's own art", () => {
  const own = { shapes: [{ ...TRIANGLE, id: "drifter" }], sounds: [{ id: "beep", tones: [BEEP] }] } satisfies Art;

  test("comes before the bundled art, which is still there", () => {
    const { shapes } = artOf(checkBible({ ...defaultBible, ...own }, "mine.json"));
    expect([shapes.get("drifter"), shapes.has("mite")]).toEqual([own.shapes[0], true]);
  });

  test("never reaches the pack", () => {
    const weapons = defaultBible.weapons.map((weapon) => ({ ...weapon, look: "well", sound: "beep" }));
    const dressed = checkBible({ ...defaultBible, ...own, weapons }, "mine.json");
    expect(Buffer.from(compilePack(dressed)).equals(compilePack(defaultBible))).toBe(true);
  });

  test("is as the manual's examples have it", () => {
    const blocks = [...readFileSync("docs/look-and-sound.md", "utf8").matchAll(/```json\n(.*?)```/gs)];
    const example: Art = Object.assign({}, ...blocks.map(([, json]) => JSON.parse(json!)));
    const dressed = editedBible(({ enemies, weapons }) => {
      enemies[0]!.shape = "stinger";
      weapons[0]!.icon = "darts";
    });
    expect(lintBible(checkBible({ ...dressed, ...example }, "mine.json"), "mine.json", bundledArt)).toEqual([]);
  });

  const shape = (figure: object): object => ({ shapes: [{ id: "mine", body: [figure] }] });
  const sound = (tone: object): object => ({ sounds: [{ id: "mine", tones: [{ ...BEEP, ...tone }] }] });

  const riff = (line: string): object => ({ riffs: [{ id: "mine", line }] });
  const act = (keys: object): object => ({
    scores: [{ id: "mine", acts: [{ ...bundledArt.scores![0]!.acts[0], ...keys }] }],
  });

  test.each<[string, object]>([
    ['riffs[0].line: found "1.3.5"; allowed: up to 8 bars of 4, 8 or 16 characters', riff("1.3.5")],
    ['riffs[0].line: found "1--- ----"', riff("1--- ----")],
    ['riffs[0].line: found "1.8."', riff("1.8.")],
    ["riffs[0].line: found", riff(Array(9).fill("1...").join(" "))],
    ['scores[0].acts[0].key: found "H"', act({ key: "H" })],
    ["scores[0].acts[0].bpm: found 0", act({ bpm: 0 })],
    ['scores[0].acts[0].sections[0].chords: found "Am"', act({ sections: [{ chords: "Am" }] })],
    ["scores[0].acts: found a list of 0", { scores: [{ id: "mine", acts: [] }] }],
    ['shapes[0].body[0].points: found "1;0"; allowed: points such as', shape({ points: "1;0" })],
    ["shapes[0].body[0]: found points and star; allowed: one of", shape({ points: "1,0", star: [5, 1, 0.5] })],
    ["shapes[0].body[0]: found nothing to draw", shape({ mirror: true })],
    ["shapes[0].body[0].polygon[0]: found 2", shape({ polygon: [2, 1] })],
    ["shapes[0]: found a point 1.5 from the centre; allowed: up to 1.45", shape({ polygon: [4, 1], move: [0.5, 0] })],
    ["shapes[0]: found 262144 line segments", shape({ polygon: [64, 1], rosette: 64, around: 64 })],
    ["shapes[0]: found 0 line segments", { shapes: [{ id: "mine" }] }],
    ['shapes[1].id: "triangle" is already in this list', { shapes: [TRIANGLE, TRIANGLE] }],
    ["shapes: found a list of 513; allowed: a list of at most 512", { shapes: Array(513).fill(TRIANGLE) }],
    ["icons[0].lines: found", { icons: [{ id: "mine", lines: '<path d="M0 0"/>' }] }],
    ["icons[0]: is empty", { icons: [{ id: "mine" }] }],
    ["sounds[0].tones[0].gain: found 0", sound({ gain: 0 })],
    ["sounds[0].tones[0].attack_s: found 0.1", sound({ attack_s: 0.1 })],
  ])("is refused with: %s", (words, art) =>
    expectRefusal(() => checkBible({ ...defaultBible, ...art }, "mine.json"), "BAD_BIBLE", `mine.json: ${words}`),
  );
});

describe("a name that no art has", () => {
  const warnings = (bible: unknown): string[] => lintBible(checkBible(bible, "b.json"), "b.json", bundledArt);

  test.each<[place: string, nearest: string, (bible: Bible) => unknown]>([
    ["enemies[0].shape", "drifter", ({ enemies }) => (enemies[0]!.shape = "drifer")],
    ["upgrades[0].icon", "kestrel", ({ upgrades }) => (upgrades[0]!.icon = "kestral")],
    ["weapons[0].look", "seeker", ({ weapons }) => (weapons[0]!.look = "seekers")],
    ["weapons[0].sound", "shot-nova", ({ weapons }) => (weapons[0]!.sound = "shot-noval")],
    ["reactions[0].look", "cold-fire", ({ reactions }) => (reactions[0]!.look = "coldfire")],
    ["shapes[0].crest", "triangle", (bible) => (bible.shapes = [{ ...TRIANGLE, crest: "triangel" }])],
    [
      "riffs[0].instrument",
      "marimba",
      (bible) => (bible.riffs = [{ id: "mine", instrument: "marimbas", line: "1..." }]),
    ],
    ["weapon_looks[0].shape", "shot-star", (bible) => (bible.weapon_looks = [{ id: "mine", shape: "shot-stars" }])],
  ])("at %s gets a warning that suggests %s", (place, nearest, edit) => {
    const [warning, ...others] = warnings(editedBible(edit));
    expect([warning?.split(": no ")[0], warning?.split("the nearest is ")[1], others]).toEqual([
      `b.json: ${place}`,
      `"${nearest}"`,
      [],
    ]);
  });

  test("is not what a row without art has", () => {
    const bare = { ...defaultBible, enemies: defaultBible.enemies.map((enemy) => ({ ...enemy, shape: undefined })) };
    expect([checkBible(bare, "b.json").enemies[0]!.shape, warnings(bare)]).toEqual(["plain", []]);
  });
});

describe("the bundled art", () => {
  const bundled = artOf({});

  test.each(readdirSync("data/cores"))("has all that the bible of rules version %s names", (version) => {
    const bible = readBible(readFileSync(`data/cores/${version}/bible.json`), "bible.json");
    expect(unknownNames(bible, artOf(bible))).toEqual([]);
  });

  test("has all that release 1's bible gets by default", () => {
    const { weapons, elements, reactions } = readBible(readFileSync("data/cores/1/bible.json"), "bible.json");
    expect([
      ...weapons.filter(({ icon }) => !bundled.weapon_looks.get(icon)?.sound),
      ...elements.filter(({ id, icon }) => !bundled.shapes.has(icon) || !bundled.sounds.has(id)),
      ...reactions.filter(({ first, second }) => !bundled.reaction_looks.has([first, second].sort().join("-"))),
    ]).toEqual([]);
  });

  test("keeps every name that a user's bible may rely on", () => {
    const names = new Set(ART_TABLES.flatMap((table) => [...bundled[table].keys()].map((id) => `${table} ${id}`)));
    const promised = readFileSync("tests/fixtures/art-names.txt", "utf8").trim().split(/\r?\n/);
    expect(promised.filter((name) => !names.has(name))).toEqual([]);
  });
});
