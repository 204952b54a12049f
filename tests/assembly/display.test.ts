// What a bare core says and draws, against what the package and the page do.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CardKind, Fault, NONE, Stroke, Table } from "../../assembly/abi.ts";
import { artOf, bundledArt } from "../../host/content/art/bundled.ts";
import { outlineOf } from "../../host/content/art/outline.ts";
import { parseCard } from "../../host/content/card-id.ts";
import { compilePack } from "../../host/content/compile.ts";
import { defaultBible } from "../../host/content/default-bible.ts";
import { describeCard } from "../../host/content/describe-card.ts";
import { withDisplay } from "../../host/content/display.ts";
import { cardIdsOf } from "../../host/content/layout/walk.ts";
import { translateBible } from "../../host/content/translate.ts";
import { loadCore } from "../../host/index.ts";
import { internalsOf } from "../../host/run/run.ts";
import { ENGLISH } from "../../host/text/language.ts";
import { writeCard } from "../../host/wasm/card-record.ts";
import { Instance } from "../../host/wasm/instance.ts";
import { figureText } from "../../web/ui/game/card-facts.ts";
import { patience, runs } from "../fuzzing.ts";
import { scratchFolder, shardwake } from "../host/node/cli-support.ts";
import { quietRun } from "../host/support.ts";
import { loadPack, moduleOf } from "../platforms/raw-core.ts";

const bible = translateBible(defaultBible, ENGLISH);
const ids = cardIdsOf(bible);
const core = await loadCore();
const debug = await moduleOf("debug");
const scratch = scratchFolder();

const CARDS = [
  ...ids.upgrades,
  ...ids.aims.map((id) => `aim:${id}`),
  ...ids.relics.map((id) => `relic:${id}`),
  ...ids.weapons.flatMap((id, row) => [`weapon:${id}`, `evolve:${id}`, `evolve:${id}:${ids.evolutions[row]![1]}`]),
  ...ids.mods.map(({ id, weapon }) => `wm:${ids.weapons[weapon]}:${id}`),
  ...ids.links.map((id) => `link:${ids.weapons.find((other) => other !== id)}:${id}`),
  ...["crystals:fire=3", "crystals:fire=1,light=9999"],
];

const raw = (instance: Instance, name: string, ...args: number[]): number => Reflect.get(instance.call, name)(...args);

function say(instance: Instance, id: string, name: string, ...args: number[]): string {
  writeCard(instance, parseCard(id, instance.tables.cardIds));
  return instance.text(raw(instance, name, ...args));
}

function lookOf(instance: Instance, table: Table, row: number) {
  const at = raw(instance, "rowLook", table, row);
  const look = instance.read("Look", at);
  return { ...look, points: instance.readAll("OutlinePoint", at + instance.layouts.Look.size, look.pointCount) };
}

test("every card has the id, name, text and price that the package gives it", async () => {
  const instance = await Instance.of(debug);
  for (const id of CARDS) {
    const { headline, text, price = "" } = describeCard(bible, id);
    const said = ["cardId", "cardName", "cardText", "cardPrice"].map((name) => say(instance, id, name));
    expect(said).toEqual([id, headline, text, price]);
  }
});

test("every card's figures read as on the page, at the start and in a strong build, and asking changes nothing", async () => {
  const run = await quietRun(core, { ruleset: "reactions" });
  const { instance } = internalsOf(run);
  const compare = (): string[] =>
    CARDS.map((id) => {
      const lines = run.upgradeEffects(id).figures.map((figure) => figureText(bible, figure, true));
      expect(say(instance, id, "cardFigures", 0)).toBe(lines.join("\n").replaceAll("\u00a0", " "));
      return lines.join();
    });
  const checksum = run.fullChecksum();
  expect(compare().join()).toMatch(/Blaster: Damage 12 → /);
  expect(run.fullChecksum()).toBe(checksum);
  for (const id of [...ids.weapons.slice(1, 6).map((weapon) => `weapon:${weapon}`), "damage", "damage"])
    run.dev.grant(id);
  expect(compare().join()).toMatch(/\d,\d{3}/);
});

test("a card's changes have a line each, with a stat in its own format", async () => {
  const run = await quietRun(core);
  const lines = (id: string): string => say(internalsOf(run).instance, id, "cardChanges", 0);
  for (const id of CARDS)
    expect(lines(id).match(/^\S.* \S+$/gm) ?? []).toHaveLength(run.upgradeEffects(id).changes.length);
  expect(lines("damage")).toBe(`Damage: ${run.upgradeEffects("damage").changes[0]!.detail}`);
  expect(lines("crystals:fire=3")).toBe("Fire: 0 → 3");
  expect(lines("weapon:orbit")).toBe("Orbit: new weapon");
  expect(lines("crystals:light=9999")).toContain(`Blaster: ${bible.weapons[0]!.mods[0]!.name}\n`);
});

test("every enemy has its text, colour, radius and outline, and a weapon its element's colour", async () => {
  const instance = await Instance.of(debug);
  const number = (hex: string): number => parseInt(hex.slice(1), 16);
  bible.enemies.forEach((enemy, row) => {
    const { body, lines, core } = outlineOf(artOf(bible).shapes.get(enemy.shape)!);
    const strokes = [body.map(() => Stroke.Body), lines.map(() => Stroke.Line), core.map(() => Stroke.Core)].flat();
    const points = [...body, ...lines, ...core].flatMap((corners, path) =>
      corners.map(([x, y]) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2), path, stroke: strokes[path] })),
    );
    expect(lookOf(instance, Table.Enemy, row)).toMatchObject({
      color: number(enemy.color),
      radius: enemy.radius_px,
      points,
    });
    expect(instance.text(raw(instance, "rowText", Table.Enemy, row))).toBe(enemy.text);
  });
  const light = bible.elements.find(({ id }) => id === bible.weapons[0]!.element)!;
  expect(lookOf(instance, Table.Weapon, 0)).toMatchObject({ color: number(light.color) });
  for (const table of [Table.Weapon, Table.Evolution, Table.Ship, Table.Pickup, Table.Element, Table.Relic]) {
    expect(lookOf(instance, table, 0).pointCount).toBeGreaterThan(2);
  }
  expect(lookOf(instance, Table.Difficulty, 0)).toMatchObject({ color: NONE, radius: 0, pointCount: 0 });
});

test("a row or a card that there is not is refused", async () => {
  const instance = await Instance.of(debug);
  for (const name of ["rowText", "rowLook"]) {
    for (const place of [
      [Table.Ship, -1],
      [Table.Ship, bible.ships.length],
      [99, 0],
    ]) {
      expect(raw(instance, name, ...place)).toBe(-Fault.BadArgument);
    }
  }
  instance.write("Card", instance.address("CARD_PTR"), { kind: CardKind.Weapon, index: 200 });
  for (const name of ["cardId", "cardName", "cardText", "cardPrice"]) expect(raw(instance, name)).toBe(-Fault.BadCard);
});

describe("with another pack,", () => {
  test("the words and looks are that pack's, and they leave its content hash alone", async () => {
    const [mod, pack] = [join(scratch, "mod.json"), join(scratch, "mod.pack")];
    const changes = {
      weapons: [{ id: "blaster", name: "Cañón", text: "Hits for {damage}." }],
      enemies: [{ id: bible.enemies[0]!.id, color: "#123456" }],
    };
    writeFileSync(mod, JSON.stringify({ format: "shardwake-mod", version: 1, id: "words", name: "Words", ...changes }));
    await shardwake("pack", "--mod", mod, "--out", pack);
    const instance = await Instance.of(debug);
    const hash = instance.hash(instance.call.contentHash());
    expect(loadPack(instance, readFileSync(pack))).toBe(0);
    expect(["cardName", "cardText"].map((name) => say(instance, "weapon:blaster", name))).toEqual([
      "Add Cañón",
      "Hits for 12.",
    ]);
    expect([lookOf(instance, Table.Enemy, 0).color, instance.hash(instance.call.contentHash())]).toEqual([
      0x123456,
      hash,
    ]);
  });

  test("one of release 1 has its names and sizes, and no texts or looks", async () => {
    const instance = await Instance.of(debug);
    expect(loadPack(instance, readFileSync("tests/fixtures/examples/1/default.pack"))).toBe(0);
    expect(["cardName", "cardText"].map((name) => say(instance, "weapon:blaster", name))).toEqual(["Add Blaster", ""]);
    expect(lookOf(instance, Table.Enemy, 0)).toMatchObject({ color: NONE, radius: 11, pointCount: 0 });
  });

  test("a forged display part never traps", patience, async () => {
    const instance = await Instance.of(debug);
    const rules = compilePack(defaultBible);
    const whole = withDisplay(rules, defaultBible, bundledArt);
    const ranges = [
      [rules.length, rules.length + 400],
      [rules.length, whole.length - 9],
      [whole.length - 8, whole.length - 5],
    ];
    const edits = fc.array(fc.tuple(fc.oneof(...ranges.map(([min, max]) => fc.integer({ min, max }))), fc.nat(255)));
    const survives = (bytes: [number, number][]): void => {
      const forged = whole.slice();
      for (const [at, value] of bytes) forged[at] = value;
      expect(loadPack(instance, instance.seal(forged, "pack"))).toBe(0);
      for (const table of [Table.Element, Table.Enemy, Table.Link]) {
        expect(lookOf(instance, table, 0).pointCount).toBeLessThanOrEqual(512);
        expect(raw(instance, "rowText", table, 0)).toBeGreaterThan(0);
      }
    };
    fc.assert(fc.property(edits, survives), runs(60));
  });
});

test("readBodies has each enemy's radius and health in the frame's order, also after a death", async () => {
  const run = await quietRun(core);
  const { id, radius_px: radius } = bible.enemies[0]!;
  run.dev.spawn(id, { x: 60, y: 0, hp: 1 });
  run.dev.spawn(id, { x: 0, y: 200, hp: 1000, elite: true });
  run.dev.spawn(id, { x: -900, y: 0 });
  while ((run.summary().damageByWeapon.blaster ?? 0) < 20) run.step();
  const { instance } = internalsOf(run);
  const { x } = run.frame();
  const [far, elite] = instance
    .readAll("EnemyBody", raw(instance, "readBodies"), run.enemyCount)
    .map((body, place) => ({ ...body, x: x.slice(-run.enemyCount)[place]! }))
    .sort((a, b) => a.x - b.x);
  expect([run.kills, far]).toMatchObject([1, { radius, health: 1 }]);
  expect(elite!.radius).toBe(Math.floor(radius * bible.rules.elite_size));
  expect(elite!.health).toBeCloseTo(1 - (run.summary().damageByWeapon.blaster! - 1) / 1000, 1);
  expect(elite!.health).toBeLessThan(1);
});
