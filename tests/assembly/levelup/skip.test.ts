import { describe, expect, test } from "vitest";
import { loadCore, type Run } from "../../../host/index.ts";
import { expectRefusal, levelUp, pickFirst, quietRun, REFUND_KEY } from "../../host/support.ts";

const core = await loadCore();

async function offered(from = core): Promise<Run> {
  const run = await quietRun(from);
  run.dev.grantXp(run.pilot(0).xpToNext);
  run.step();
  return run;
}

describe("a skip", () => {
  test("refunds a quarter of the bar just reached, unrounded, and changes nothing else", async () => {
    const run = await offered();
    const before = run.pilot(0);
    expect(run.actionState()).toEqual({ rerollsLeft: 2, rerollsMax: 2, canReroll: true, canSkip: true, skipPct: 25 });
    expect(run.skip()).toBe(before.xpToNext / 4);
    const after = { xp: before.xpToNext / 4, pendingLevelups: 0, levelupSkips: 1, invulnerableTicks: 30 };
    expect(run.pilot(0)).toEqual({ ...before, ...after });
    expect([run.status, run.actionState().rerollsLeft]).toEqual(["running", 2]);
  });

  test("ends one pending level only", async () => {
    const run = await quietRun(core);
    run.dev.grantXp(500);
    run.step();
    const { pendingLevelups } = run.pilot(0);
    run.skip();
    expect([run.status, run.pilot(0).pendingLevelups]).toEqual(["levelup", pendingLevelups - 1]);
  });

  test("that fills the bar levels on the following tick", async () => {
    const run = await offered();
    run.setTunable(REFUND_KEY, 1);
    run.skip();
    expect([run.status, run.pilot(0).level]).toEqual(["running", 2]);
    run.step();
    expect([run.status, run.pilot(0).level]).toEqual(["levelup", 3]);
  });

  test("refunds nothing while XP is off, but still counts", async () => {
    const run = await offered();
    run.dev.setNoXp(true);
    expect(run.skip()).toBe(0);
    expect(run.pilot(0)).toMatchObject({ xp: 0, levelupSkips: 1, pendingLevelups: 0 });
  });

  test("with no level pending returns 0 and changes nothing", async () => {
    const run = await quietRun(core);
    const before = run.fullChecksum();
    expect([run.actionState().canSkip, run.skip(), run.fullChecksum()]).toEqual([false, 0, before]);
  });
});

test("the sandbox's reset takes back every card and zeroes both counters", async () => {
  const run = await quietRun(core);
  const { weapons, stats, crystals } = run.pilot(0);
  levelUp(run);
  run.reroll();
  run.skip();
  for (const card of ["weapon:orbit", "crystals:cold=5", "hull"]) run.dev.grant(card);
  run.dev.resetUpgrades();
  expect(run.pilot(0)).toMatchObject({
    weapons,
    stats,
    crystals,
    taken: [],
    rerollsUsed: 0,
    levelupSkips: 0,
    level: 2,
  });
  expect(run.actionState().rerollsLeft).toBe(2);
});

describe(REFUND_KEY, () => {
  test("takes effect at once, on an offer that is already open", async () => {
    const run = await offered();
    const { xpToNext } = run.pilot(0);
    const world = run.checksum();
    run.setTunable(REFUND_KEY, 0.333);
    expect([run.actionState().skipPct, run.checksum()]).toEqual([33, world]);
    expect(run.skip()).toBeCloseTo(0.333 * xpToNext, 4);
  });

  test("comes from an overlay", async () => {
    const run = await offered(await loadCore({ overlay: { [REFUND_KEY]: 0.5 } }));
    expect(run.skip()).toBe(run.pilot(0).xpToNext / 2);
  });

  test("is recorded, so that a replay agrees", async () => {
    const run = await offered();
    run.setTunable(REFUND_KEY, 0.75);
    run.skip();
    run.step([], 70);
    const played = await core.playReplay(run.replay());
    expect([played.mismatches, played.run.pilot(0).xp]).toEqual([[], run.pilot(0).xp]);
  });

  test.each([-0.01, 1.01, NaN])("refuses %d and changes nothing", async (value) => {
    const run = await offered();
    const before = run.fullChecksum();
    await expect(async () => run.setTunable(REFUND_KEY, value)).rejects.toThrow(/REFUND_FRAC|value/);
    expect(run.fullChecksum()).toBe(before);
  });
});

describe("after the run's last pending level", () => {
  const INVULNERABLE_KEY = "UpgradeSystem.RESUME_INVULN_TICKS";

  test.each([
    ["a pick", pickFirst],
    ["a skip", (run: Run) => run.skip()],
  ])("%s in Crystals gives every pilot 30 safe ticks", async (_what, answer) => {
    const run = await offered();
    run.addPilot();
    answer(run);
    expect([0, 1].map((seat) => run.pilot(seat).invulnerableTicks)).toEqual([30, 30]);
  });

  test("nothing hurts for exactly those ticks", async () => {
    const run = await offered();
    run.skip();
    run.dev.setInvulnerable(false);
    run.dev.spawn("drifter", { count: 30, hp: 1e6 });
    const { hp } = run.pilot(0);
    run.step([], 30);
    expect(run.pilot(0)).toMatchObject({ hp, invulnerableTicks: 0 });
    run.step();
    expect(run.pilot(0).hp).toBeLessThan(hp);
  });

  test("Reactions resumes with none, and no READY", async () => {
    const run = await quietRun(core, { ruleset: "reactions" });
    levelUp(run);
    pickFirst(run);
    expect(run.pilot(0).invulnerableTicks).toBe(0);
    expect(run.drainEvents().events.map(({ type }) => type)).not.toContain("ready");
  });

  test.each([0, 180])(`${INVULNERABLE_KEY} can make it %i, by a command or an overlay`, async (ticks) => {
    const [commanded, overlaid] = [
      await offered(),
      await offered(await loadCore({ overlay: { [INVULNERABLE_KEY]: ticks } })),
    ];
    commanded.setTunable(INVULNERABLE_KEY, ticks);
    for (const run of [commanded, overlaid]) {
      run.skip();
      expect(run.pilot(0).invulnerableTicks).toBe(ticks);
    }
  });

  test.each([-1, 181, 1.5])(`${INVULNERABLE_KEY} refuses %d`, async (ticks) => {
    const run = await offered();
    await expectRefusal(() => run.setTunable(INVULNERABLE_KEY, ticks), "BAD_TUNABLE", INVULNERABLE_KEY);
  });
});
