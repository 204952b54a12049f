// What `npm run freeze` kept of each release. If a replay stops matching, a rule or the default content has changed:
// raise RULES_VERSION, so that the file plays on its archived core.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readSave } from "../host/career/save-file.ts";
import { readBible } from "../host/content/bible.ts";
import { readMod } from "../host/content/mods/format.ts";
import { loadCore } from "../host/index.ts";
import { publicSurface } from "../scripts/public-surface.ts";
import { memoryDatabase } from "../web/storage/memory-database.ts";
import { getSuspended } from "../web/storage/suspended-runs.ts";

const core = await loadCore();

describe.each(readdirSync("data/cores"))("of rules version %s,", (version) => {
  const folder = `tests/fixtures/released/${version}`;
  const bytes = (name: string): Buffer => readFileSync(`${folder}/${name}`);
  const json = (name: string) => JSON.parse(String(bytes(name)));

  test.each(readdirSync(folder).filter((name) => name.endsWith(".replay.json")))("%s plays", async (name) => {
    expect((await core.playReplay(String(bytes(name)))).mismatches).toEqual([]);
  });

  test("the bible loads, and the overlay applies to it and to today's", async () => {
    const bible = readBible(readFileSync(`data/cores/${version}/bible.json`), "bible.json");
    for (const options of [{ bible }, {}]) {
      const run = await (await loadCore({ ...options, overlay: json("overlay.json") })).start({ seed: 1 });
      expect(run.step([], 60)).toBe(60);
    }
  });

  // The first release had no mods.
  test.skipIf(!existsSync(`${folder}/mod.json`))("the mod applies to today's bible, and its ship flies", async () => {
    const mod = readMod(bytes("mod.json"), "mod.json").json as Record<string, { id: string }[]>;
    const modded = await loadCore({ mods: [mod] });
    for (const list of ["weapons", "relics", "enemies", "ships"] as const) {
      expect(modded.bible[list].map(({ id }) => id)).toEqual(expect.arrayContaining(mod[list]!.map(({ id }) => id)));
    }
    expect((await modded.start({ seed: 1, ship: mod.ships![0]!.id })).step([], 60)).toBe(60);
  });

  test("the save keeps its gold and purchases", () => {
    const { gold, paid } = json("save.json");
    expect(readSave(bytes("save.json"), "save.json")).toMatchObject({ gold, paid });
  });

  test("the suspended run is found, and its snapshot goes on from its open offer", async () => {
    const record = json("suspended.json");
    const suspended = await memoryDatabase().transact(async (transaction) => {
      await transaction.put("suspended", record.id, record);
      await transaction.put("snapshots", record.id, new Uint8Array(bytes("snapshot.bin")));
      return getSuspended(transaction, record.id);
    });
    const run = await core.restore(suspended!.snapshot);
    expect([run.tick, run.status]).toEqual([record.ticks, "levelup"]);
    while (run.offer()) run.pick(run.autopilotPick());
    run.step([], 60);
    expect((await core.playReplay(run.replay())).mismatches).toEqual([]);
  });

  test("no part of the public API, the command line or the ABI is gone or changed", () => {
    const today = new Set(publicSurface());
    const released = String(bytes("surface.txt")).trim().split(/\r?\n/);
    expect(released.filter((line) => !today.has(line))).toEqual([]);
  });
});
