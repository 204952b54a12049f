import { describe, expect, test } from "vitest";
import { fullShop } from "../../../host/content/full-shop.ts";
import { loadCore, type JoinOptions, type Run } from "../../../host/index.ts";
import { expectRefusal, levelUp, pickFirst, quietRun } from "../../host/support.ts";
import { bible, rules, ticksIn } from "../support/content.ts";
import { bringDown, emptySpace, loadLab, prick } from "../support/lab.ts";
import { distance, Recording, LEFT, RIGHT } from "../support/watch.ts";

const core = await loadCore();
const lab = await loadLab();
const STILL = { x: 0, y: 0 };

/** Two unarmed ships, the second this many seconds' flight to the right, with its arrival's grace over. */
async function pair(apartS: number): Promise<Run> {
  const run = await emptySpace(lab);
  run.addPilot({ ship: "unarmed" });
  run.step([STILL, RIGHT], ticksIn(apartS));
  run.step([], ticksIn(rules.arrival_grace_s));
  return run;
}

describe("joining", () => {
  test("seats up to four, each in the lowest free seat and in view", async () => {
    const run = await quietRun(core);
    run.step([RIGHT], 600);
    expect([run.addPilot(), run.addPilot(), run.addPilot()]).toEqual([1, 2, 3]);
    await expect(async () => run.addPilot()).rejects.toThrow(/seat|pilots/);
    run.removePilot(1);
    expect([run.pilotIndexes, run.addPilot()]).toEqual([[0, 2, 3], 1]);
    expect(distance(run.pilot(3), run.pilot(0))).toBeLessThan(rules.view_radius_px / 2);
  });

  test("late gives the whole reroll budget, but none of the first pilot's stats", async () => {
    const run = await quietRun(core, { shop: fullShop(bible) });
    levelUp(run);
    run.reroll();
    run.addPilot();
    expect([0, 1].map((seat) => run.actionState(seat).rerollsLeft)).toEqual([2, 3]);
    expect(run.pilot(1).stats).toEqual((await quietRun(core)).pilot(0).stats);
  });

  test("with a shop, as online, gives that pilot its own save's budget and stats", async () => {
    const run = await quietRun(core);
    run.addPilot({ shop: fullShop(bible) });
    run.addPilot({ shop: {} });
    expect([0, 1, 2].map((seat) => run.actionState(seat).rerollsMax)).toEqual([2, 3, 0]);
    expect(run.pilot(1).stats.damage).toBeGreaterThan(run.pilot(0).stats.damage!);
  });

  test("keeps the open offer", async () => {
    const run = await quietRun(core);
    levelUp(run);
    const offer = run.offer();
    run.addPilot();
    expect(run.offer()).toEqual(offer);
  });

  test("gives a moment of safety", async () => {
    const run = await emptySpace(lab);
    run.addPilot({ ship: "unarmed" });
    prick(run, 1);
    expect(run.pilot(1).hp).toBe(run.pilot(1).maxHp);
  });

  test("brings more enemies", async () => {
    const [solo, party] = [await emptySpace(lab), await emptySpace(lab)];
    for (let seat = 1; seat < 4; seat++) party.addPilot({ ship: "unarmed" });
    for (const run of [solo, party]) run.dev.setWaves(true);
    for (const run of [solo, party]) run.step([], ticksIn(5));
    expect(party.enemyCount).toBeGreaterThan(solo.enemyCount);
  });
});

describe("levels", () => {
  async function bothPending(): Promise<Run> {
    const run = await quietRun(core);
    run.addPilot();
    for (const seat of [1, 0]) run.dev.grantXp(run.pilot(seat).xpToNext, seat);
    run.step();
    return run;
  }

  test("come from each pilot's own gems", async () => {
    const run = await pair(2);
    run.dev.setNoXp(false);
    run.dev.drop("gem", { x: run.pilot(1).x, worth: 2 });
    run.step([], 30);
    expect([run.pilot(0).xp, run.pilot(1).xp]).toEqual([0, 2]);
  });

  test("are offered lowest pilot first, change that pilot alone, and end in one READY", async () => {
    const run = await bothPending();
    expect(run.offer()!.pilot).toBe(0);
    const first = pickFirst(run);
    expect([run.offer()!.pilot, run.pilot(0).invulnerableTicks]).toEqual([1, 0]);
    const second = pickFirst(run);
    expect([run.pilot(0).taken, run.pilot(1).taken]).toEqual([[first], [second]]);
    expect(run.drainEvents().events.filter(({ type }) => type === "ready")).toHaveLength(1);
  });

  test("cannot be answered by another pilot", async () => {
    const run = await bothPending();
    expect(run.actionState(1)).toMatchObject({ canReroll: false, canSkip: false });
    await expectRefusal(() => run.apply({ type: "choose", pilot: 1, id: "#skip" }), "STALE_OFFER");
  });

  test("leave with their pilot, and the next offer opens", async () => {
    const run = await bothPending();
    run.removePilot(0);
    expect(run.offer()!.pilot).toBe(1);
    expect(run.pilot(run.addPilot())).toMatchObject({ level: 1, pendingLevelups: 0, taken: [] });
    run.removePilot(1);
    expect(run.status).toBe("running");
  });

  test("end in the same moment of invulnerability when the last of them leaves with its pilot", async () => {
    const run = await bothPending();
    run.skip();
    expect(run.pilot(0).invulnerableTicks).toBe(0);
    run.removePilot(1);
    expect(run.pilot(0).invulnerableTicks).toBe(30);
  });

  test("stay on offer when another pilot leaves", async () => {
    const run = await bothPending();
    const offer = run.offer();
    run.removePilot(1);
    expect(run.offer()).toEqual(offer);
  });
});

describe("leaving", () => {
  test("is refused to the last pilot", async () => {
    const run = await quietRun(core);
    await expect(async () => run.removePilot(0)).rejects.toThrow(/last/);
  });

  test("lets go of the gems that were flying to that pilot", async () => {
    const run = await pair(2);
    run.dev.setNoXp(false);
    run.dev.drop("gem", { x: run.pilot(1).x - rules.magnet_px / 2, worth: 2 });
    run.step([], 3);
    run.removePilot(1);
    run.step([RIGHT], ticksIn(3));
    expect(run.pilot(0).xp).toBe(2);
  });
});

describe("leaving and joining again", () => {
  function rejoin(run: Run, options: JoinOptions = { ship: "unarmed" }): void {
    run.removePilot(1);
    run.addPilot(options);
  }

  test.each([{}, { shop: fullShop(bible) }])("refills no reroll (%#)", async (options) => {
    const run = await quietRun(core, { shop: fullShop(bible) });
    run.addPilot(options);
    run.dev.grantXp(run.pilot(1).xpToNext, 1);
    run.step();
    run.reroll();
    run.skip();
    rejoin(run, options);
    expect(run.actionState(1).rerollsLeft).toBe(run.actionState(0).rerollsLeft - 1);
    expect(run.pilot(1).levelupSkips).toBe(1);
  });

  test("mends nothing, whatever the new ship's hull", async () => {
    const run = await pair(2);
    prick(run, 1);
    const share = (): number => run.pilot(1).hp / run.pilot(1).maxHp;
    const before = share();
    rejoin(run, { shop: fullShop(bible) });
    expect(before).toBeLessThan(1);
    expect(share()).toBeCloseTo(before, 5);
  });

  test("gives no second moment of safety", async () => {
    const run = await pair(2);
    rejoin(run);
    prick(run, 1);
    expect(run.pilot(1).hp).toBeLessThan(run.pilot(1).maxHp);
  });

  test("leaves a downed ship down, until it is revived", async () => {
    const run = await pair(2);
    bringDown(run, 1);
    run.removePilot(1);
    run.step([], ticksIn(1));
    run.addPilot();
    expect(run.pilot(1).hp).toBe(0);
    run.step([], ticksIn(rules.revive_s));
    expect(run.pilot(1).hp).toBeGreaterThan(0);
  });
});

describe("a downed pilot", () => {
  test("neither flies nor fires, and the run goes on", async () => {
    const run = await pair(2);
    bringDown(run, 1);
    const { x } = run.pilot(1);
    run.dev.grant("weapon:orbit", 1);
    run.dev.grant("repair", 1);
    expect(new Recording(run, ticksIn(rules.revive_s) * 2, [STILL, RIGHT]).events("fire")).toEqual([]);
    expect([run.status, run.pilot(1).x, run.pilot(1).hp]).toEqual(["running", x, 0]);
  });

  test("is revived by a pilot who stays near", async () => {
    const run = await pair(2);
    bringDown(run, 1);
    while (distance(run.pilot(0), run.pilot(1)) >= rules.revive_px) run.step([RIGHT]);
    const [revival] = new Recording(run, ticksIn(rules.revive_s)).events("pilotRevived");
    expect(revival).toMatchObject({ pilot: 1, at: ticksIn(rules.revive_s) - 2 });
    expect(run.pilot(1).hp).toBeCloseTo(run.pilot(1).maxHp * rules.revive_hull, 3);
  });

  test("loses the run when nobody is left flying", async () => {
    const run = await pair(2);
    bringDown(run, 1);
    bringDown(run, 0);
    expect(run.status).toBe("lost");
  });
});

test.each([
  ["sideways", [LEFT, RIGHT]],
  ["to the corners", [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })))],
])("pilots who fly apart %s stay tethered, and inside even a narrow view", async (_how, sticks) => {
  const run = await emptySpace(lab);
  for (let seat = 1; seat < sticks.length; seat++) run.addPilot();
  for (let tick = 0; tick < ticksIn(8); tick++) {
    run.step(sticks);
    const { camera } = run.info();
    const offsets = run.pilotIndexes.map((seat) => run.pilot(seat)).flatMap(({ x, y }) => [x - camera.x, y - camera.y]);
    // Half the short side of a 21:9 screen, or of a phone.
    expect(Math.max(...offsets.map(Math.abs))).toBeLessThan(camera.viewRadius * 0.39);
  }
  expect(run.pilot(sticks.length - 1).x - run.pilot(0).x).toBeCloseTo(2 * rules.tether_px, 1);
  expect(run.info().camera.viewRadius).toBeGreaterThan(rules.view_radius_px);
});
