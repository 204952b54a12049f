// A stored run opens on the core, and with the bible, that it was made with.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULES_VERSION } from "../../../assembly/abi.ts";
import { readBible } from "../../../host/content/bible.ts";
import { compilePack } from "../../../host/content/compile.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { createCore } from "../../../host/core.ts";
import { bytesToText } from "../../../host/files/packed-bytes.ts";
import { loadCore, type Run } from "../../../host/index.ts";
import { bundledArchive } from "../../../host/run/archive.ts";
import { ContentLoader } from "../../../host/run/content-loader.ts";
import { firstPackLayout } from "../../../host/run/archive.ts";
import { internalsOf } from "../../../host/run/run.ts";
import { compileChosenCore } from "../../../host/wasm/module.ts";
import { editedBible, eventfulRun, expectRefusal } from "../support.ts";

const core = await loadCore();
const bibleOf = (run: Run) => internalsOf(run).content.bible;
const released = (name: string): Buffer => readFileSync(`tests/fixtures/released/1/${name}`);
const firstBible = readBible(readFileSync("data/cores/1/bible.json"), "bible.json");
const firstCore = readFileSync("data/cores/1/core-scalar.wasm");
const edited = (run: Run, changes: object): string => JSON.stringify({ ...JSON.parse(run.replay()), ...changes });
const packed = (json: unknown): string => bytesToText(Buffer.from(JSON.stringify(json)));

describe("a run of release 1", () => {
  test("has that release's bible, also when it is stored and opened again", async () => {
    const { run } = await core.playReplay(String(released("survival.replay.json")));
    expect(run.bible).toEqual(firstBible);
    expect(run.bible.enemies.map(({ id }) => id)).not.toEqual(core.bible.enemies.map(({ id }) => id));
    expect(bibleOf(await core.restore(run.snapshot()))).toEqual(firstBible);
    expect(bibleOf(await run.fork())).toEqual(firstBible);
  });

  test("with a custom pack gets a bible that compiles to the very same pack", async () => {
    const { run } = await core.playReplay(String(released("changed-content.replay.json")));
    const { bible, origin } = internalsOf(run).content;
    expect(Buffer.from(compilePack(bible, await firstPackLayout())).equals(origin.pack!.subarray(0, -8))).toBe(true);
  });

  test("with a custom pack keeps the art of the rows that release 1 had, and the others are plain", async () => {
    const bible = structuredClone(firstBible);
    bible.weapons[0]!.name = "Büchse ☄";
    bible.enemies.unshift({ ...bible.enemies[0]!, id: "wisp", name: "Wisp", radius_px: 31 });
    const made = await (await loadCore({ bible, wasm: firstCore })).start({ seed: 1 });
    const { run } = await core.playReplay(edited(made, { version: 1, bible: undefined }));
    const { enemies, weapons, modes } = bibleOf(run);
    expect(enemies[0]).toMatchObject({ id: "wisp", name: "Wisp", shape: "plain", radius_px: 31 });
    expect(enemies[1]).toMatchObject({ id: "drifter", shape: firstBible.enemies[0]!.shape });
    expect(weapons[0]).toEqual({ ...bible.weapons[0], cooldown_s: expect.closeTo(bible.weapons[0]!.cooldown_s, 2) });
    expect(modes.find(({ teaches }) => teaches)?.id).toBe("tutorial");
  });

  test("cannot be given a new seed, and says so", async () =>
    expectRefusal(
      async () => (await core.restore(released("snapshot.bin"))).fork({ seed: 1 }),
      "BAD_ARGUMENT",
      "reseed",
    ));

  test("names the core that is missing", async () => {
    const archive = { ...bundledArchive, core: () => Promise.reject(new Error("not found")) };
    const without = createCore(await ContentLoader.of(await compileChosenCore({}), undefined, archive));
    await expectRefusal(
      () => without.restore(released("snapshot.bin")),
      "UNKNOWN_RULES",
      "rules version 1",
      "not found",
    );
  });
});

describe("a run with a custom bible", async () => {
  const bible = editedBible((copy) => {
    Object.assign(copy.weapons[1]!, { name: "Cannon", damage: 90 });
    copy.enemies[0]!.color = "#123456";
  });
  const custom = await eventfulRun(await loadCore({ bible }));

  test("brings it along in its snapshot and its replay", async () => {
    for (const run of [await core.restore(custom.snapshot()), (await core.playReplay(custom.replay())).run]) {
      expect(bibleOf(run)).toEqual(bible);
      expect(run.upgradeEffects(`weapon:${bible.weapons[1]!.id}`).headline).toBe("Add Cannon");
      expect(run.replay()).toBe(custom.replay());
    }
  });

  test("brings it also when only its words differ, and then needs no pack", async () => {
    const reworded = editedBible(({ ships }) => (ships[0]!.name = "Tin Can"));
    const text = (await eventfulRun(await loadCore({ bible: reworded }))).replay();
    expect(JSON.parse(text)).not.toHaveProperty("pack");
    expect(bibleOf((await core.playReplay(text)).run)).toEqual(reworded);
  });

  test("stores only the keys that differ, and a run of the bundled bible none", async () => {
    expect(Object.keys(internalsOf(custom).content.origin.bible!)).toEqual(["weapons", "enemies", "version"]);
    const same = await (await loadCore({ bible: defaultBible })).start({ seed: 1 });
    expect(JSON.parse(same.replay())).not.toHaveProperty("bible");
  });

  test.each([
    ["damaged text", "!", "damaged"],
    ["no object", packed([1]), "damaged"],
    ["a bad field", packed({ version: 2, weapons: [{}] }), "weapons[0]"],
    ["other rows than the pack", packed({ version: 2, enemies: [...bible.enemies].reverse() }), "different entries"],
  ])("is refused when its bible is %s", (_what, text, cause) =>
    expectRefusal(() => core.playReplay(edited(custom, { bible: text })), "BAD_REPLAY", cause),
  );
});

test("a later release's file is refused as such", async () => {
  const later = edited(await core.start({ seed: 1 }), { rulesVersion: RULES_VERSION + 1 });
  await expectRefusal(() => core.playReplay(later), "NEWER_VERSION", `rules version ${RULES_VERSION + 1}`);
});
