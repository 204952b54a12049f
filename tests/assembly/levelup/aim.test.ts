import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadCore, type Run } from "../../../host/index.ts";
import { editedBible, expectRefusal, levelUp, pickFirst, quietRun } from "../../host/support.ts";
import { emptySpace, loadLab, place } from "../support/lab.ts";
import { about, Recording } from "../support/watch.ts";

const core = await loadCore();
const setAim = (run: Run, id: string, pilot = 0): number => run.apply({ type: "setAim", pilot, id });

describe("a pilot's aim", () => {
  test("turns its weapons at once", async () => {
    const run = await emptySpace(await loadLab());
    place(run, "dummy", [[100, 0]], 1000);
    place(run, "dummy", [[-300, 0]], 2000);
    setAim(run, "strongest");
    run.dev.grant("weapon:tap-fire");
    expect(new Recording(run, 2).events("hit")).toMatchObject([{ x: about(-300) }]);
  });

  test("is its own, costs no level, leaves an open offer alone and outlasts the sandbox's reset", async () => {
    const run = await quietRun(core);
    run.addPilot();
    levelUp(run);
    const offer = run.offer();
    setAim(run, "crowd", 1);
    setAim(run, "crowd", 1);
    expect(run.offer()).toEqual(offer);
    run.dev.resetUpgrades();
    expect([0, 1].map((seat) => run.pilot(seat).aim)).toEqual(["nearest", "crowd"]);
    expect(run.pilot(1).taken).toEqual([]);
  });

  test("is in the checksum, the replay and the snapshot, and a rewind takes it back", async () => {
    const run = await core.start({ seed: 3 });
    run.step([], 200);
    const [mark, checksum] = [run.mark(), run.checksum()];
    setAim(run, "forward");
    expect(run.checksum()).not.toBe(checksum);
    run.step([], 200);
    const played = await core.playReplay(run.replay());
    expect([played.mismatches, played.run.fullChecksum()]).toEqual([[], run.fullChecksum()]);
    expect((await core.restore(run.snapshot())).pilot(0).aim).toBe("forward");
    run.rewind(mark);
    expect([run.pilot(0).aim, run.replay().includes("setAim")]).toEqual(["nearest", false]);
  });

  test("is refused for an unknown mode, an empty seat and a run of the first rules", async () => {
    const run = await quietRun(core);
    await expectRefusal(() => setAim(run, "up"), "BAD_ARGUMENT", "setAim: id", "nearest");
    await expectRefusal(() => setAim(run, "crowd", 2), "BAD_PILOT");
    const first = await loadCore({ wasm: readFileSync("data/cores/1/core-scalar.wasm") });
    const old = await first.start({ seed: 1 });
    await expectRefusal(() => setAim(old, "crowd"), "NOT_ALLOWED", "rules version 1");
  });

  test("is a card only where a bible gives it odds", async () => {
    const isOffered = async (run: Run): Promise<boolean> => {
      for (let level = 0; level < 40; level++) {
        levelUp(run);
        pickFirst(run);
      }
      return run.summary().timeline.some(({ offered }) => offered.some((id) => id.startsWith("aim:")));
    };
    const keen = await loadCore({ bible: editedBible(({ rules }) => (rules.odds_aim = 50)) });
    expect([await isOffered(await quietRun(core)), await isOffered(await quietRun(keen))]).toEqual([false, true]);
  });
});
