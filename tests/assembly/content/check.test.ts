import { expect, test } from "vitest";
import { Fault } from "../../../assembly/abi.ts";
import { tableNumber } from "../../../host/content/layout/bible.ts";
import { Instance } from "../../../host/wasm/instance.ts";
import { compileChosenCore } from "../../../host/wasm/module.ts";
import { loadChangedPack } from "../support/raw.ts";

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
