import { describe, expect, test } from "vitest";
import { Table } from "../../../assembly/abi.ts";
import { compilePack } from "../../../host/content/compile.ts";
import { PACK_TABLES } from "../../../host/content/layout/bible.ts";
import { beats, rate, ticks, turns, type Field } from "../../../host/content/layout/fields.ts";
import { entriesOf } from "../../../host/content/layout/walk.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { loaderOf } from "../../../host/core.ts";
import { loadCore, type LoadOptions } from "../../../host/index.ts";
import { bible, idsOf } from "../../assembly/support/content.ts";
import { editedBible } from "../support.ts";

const packOf = (content: Bible): Buffer => Buffer.from(compilePack(content));

async function contentHashOf(options: LoadOptions): Promise<string> {
  return loaderOf(await loadCore(options)).own.origin.contentHash;
}

describe("the pack", () => {
  test("is what each build carries as its own", async () => {
    const compiled = await contentHashOf({ bible });
    expect([await contentHashOf({ build: "simd" }), await contentHashOf({ build: "scalar" })]).toEqual([
      compiled,
      compiled,
    ]);
  });

  test("gives the core every id and name, in the bible's order", async () => {
    const { idle } = loaderOf(
      await loadCore({ bible: editedBible((copy) => (copy.weapons[0]!.name = "Büchse ☄")) }),
    ).own;
    const idsIn = (table: Table) => idle.tables.ids(table);
    expect(idsIn(Table.Enemy)).toEqual(idsOf(bible.enemies));
    expect(idsIn(Table.Mod)).toEqual(idsOf(bible.weapons.flatMap(({ mods }) => mods)));
    expect(idsIn(Table.Stage)).toEqual(idsOf(bible.modes.flatMap(({ stages }) => stages)));
    expect(idle.text(idle.call.rowName(Table.Weapon, 0))).toBe("Büchse ☄");
  });

  test("has the same content hash whatever is displayed or charged", async () => {
    const reworded = editedBible((copy) => {
      Object.assign(copy.weapons[0]!, { name: "A much longer name than before", text: "Other words.", icon: "star" });
      copy.enemies[0]!.color = "#123456";
      copy.meta_upgrades[0]!.base_cost = 1;
      copy.tunables["LevelUpPanel.SKIP_CONFIRM_S"] = 3;
    });
    expect(await contentHashOf({ bible: reworded })).toBe(await contentHashOf({}));
  });

  test("changes with every number that the layout packs", () => {
    const copy = editedBible(() => undefined);
    const before = packOf(copy);
    for (const { table, layout } of PACK_TABLES) {
      const { entry } = entriesOf(copy).find((visit) => visit.table === table)!;
      for (const [key, { packing }] of Object.entries(layout.fields)) {
        const value = entry[key];
        if (!packing || typeof value !== "number") continue;
        entry[key] = value + 1;
        expect(packOf(copy).equals(before), `${table}.${key}`).toBe(false);
        entry[key] = value;
      }
    }
  });

  test("does not tell -0 from 0", () => {
    const withArmor = (armor: number): Buffer => packOf(editedBible((copy) => (copy.enemies[0]!.armor = armor)));
    expect(withArmor(-0).equals(withArmor(0))).toBe(true);
  });
});

describe("the layout", () => {
  const fields = PACK_TABLES.flatMap(({ table, layout }) =>
    Object.entries(layout.fields).map(([key, field]) => ({ place: `${table}.${key}`, ...field })),
  );

  test.each<[string, typeof ticks, number, number]>([
    ["seconds to ticks", ticks, 0.42, 25],
    ["seconds to beats, rounding up so that no warning is cut short", beats, 0.5, 4],
    ["a rate per second to one per tick", rate, 90, 1.5],
    ["degrees to turns", turns, 90, 0.25],
  ])("turns %s", (_what, measure, given, packed) => {
    const { packing } = measure(0, 100, "") as Field;
    expect(packing?.as === "number" && packing.encode(given as never)).toBe(packed);
  });

  test("ends every converted key in its unit", () => {
    const misnamed = fields.filter(
      ({ place, packing }) => packing?.as === "number" && packing.unit && !place.endsWith(packing.unit[0]),
    );
    expect(misnamed.map(({ place }) => place)).toEqual([]);
  });

  test("describes every number and reference for editors", () => {
    const silent = fields.filter(
      ({ schema, packing }) => (packing?.as === "number" || packing?.as === "ref") && !schema.description,
    );
    expect(silent.map(({ place }) => place)).toEqual([]);
  });
});
