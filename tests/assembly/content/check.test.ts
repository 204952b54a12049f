import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Fault, Table } from "../../../assembly/abi.ts";
import { tableNumber } from "../../../host/content/layout/bible.ts";
import { Instance } from "../../../host/wasm/instance.ts";
import { compileChosenCore } from "../../../host/wasm/module.ts";
import { loadChangedPack, start } from "../support/raw.ts";

const HEADER_BYTES = 16;
const DIRECTORY_ENTRY_BYTES = 8;
/** The bible's row is its lists, each a first row and a count: elements, stats, ships, weapons and so on. */
const WEAPON_COUNT_AT = 3 * 8 + 4;

test("a sealed pack whose list of weapons is shorter than its table is refused", async () => {
  const core = await Instance.of(await compileChosenCore({}));
  const withWeapons = (change: number): number =>
    loadChangedPack(core, (pack) => {
      const at = pack.getInt32(HEADER_BYTES + tableNumber("bible") * DIRECTORY_ENTRY_BYTES, true) + WEAPON_COUNT_AT;
      pack.setInt32(at, pack.getInt32(at, true) + change, true);
    });
  expect([withWeapons(0), withWeapons(-1)]).toEqual([0, -Fault.BadValue]);
});

test("a pack that release 1 wrote loads, keeps its names and plays", async () => {
  const core = await Instance.of(await compileChosenCore({}));
  expect(core.call.loadPack(core.send(readFileSync("tests/fixtures/examples/1/default.pack"), "pack"))).toBe(0);
  expect(core.hash(core.call.contentHash())).toBe("b2dcbe57f31d8da6");
  expect(core.text(core.call.rowId(Table.Enemy, 1))).toBe("mite");
  expect([start(core), core.call.step(300)]).toEqual([0, 300]);
});
