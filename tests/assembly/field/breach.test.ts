import { describe, expect, test } from "vitest";
import { Layer, LEAST_BREACH_ENEMIES, MAX_ENEMIES } from "../../../assembly/abi.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { loadCore, type Core, type Run } from "../../../host/index.ts";
import { autoplay } from "../../../host/run/autoplay.ts";
import { insideTerrain } from "../../../scripts/soak/terrain.ts";
import { editedBible, expectRefusal, levelUp } from "../../host/support.ts";
import { byId, rules, ticksIn } from "../support/content.ts";
import { bringDown, grant, loadLab, place, prick, TAP_DAMAGE } from "../support/lab.ts";
import { look, spritesOn } from "../support/watch.ts";
import { damageToClear, killAll, launch, PARTIES, QUIET_WAVE, silence, survivalOf, type Party } from "./support.ts";

const WIN_S = 5;
const BREACH = { first_horde: 100, doubling_s: 2, chain_times: 0.5, chain_px: 30 };

function shorten(copy: Bible): void {
  Object.assign(survivalOf(copy), { goal: WIN_S, boss: undefined });
  Object.assign(byId(copy.modes, "survival").breach!, BREACH);
}

const lab = await loadLab((copy) => {
  shorten(copy);
  silence(copy);
  byId(copy.modes, "survival").breach!.wave = QUIET_WAVE;
});

function win(run: Run): Run {
  run.step([], ticksIn(WIN_S));
  expect(run.status).toBe("won");
  return run;
}

const won = async (party?: Party): Promise<Run> => win(await launch(lab, party));

describe("the command", () => {
  test("is taken once, by a run that is won", async () => {
    const run = await launch(lab);
    const expectNo = async (): Promise<void> => {
      const before = run.replay();
      await expectRefusal(() => run.breach(), "NOT_ALLOWED", "breach", "won");
      expect([run.info().canBreach, run.replay()]).toEqual([false, before]);
    };
    await expectNo();
    expect(win(run).info()).toMatchObject({ canBreach: true, breach: null });
    run.breach();
    expect([run.status, run.info().breach]).toEqual(["running", { ceiling: MAX_ENEMIES, horde: 100, ticks: 0 }]);
    await expectNo();
    run.dev.setWaves(false);
    bringDown(run);
    expect([run.status, run.info().breach!.ticks]).toEqual(["lost", run.tick - ticksIn(WIN_S)]);
    expect(run.telemetry()).toMatchObject([{ event: "run_end", outcome: "won" }]);
    await expectNo();
  });

  test("is refused after a loss, and after a win in a mode without a Breach", async () => {
    const lost = await launch(await loadLab((copy) => silence(copy)));
    bringDown(lost);
    for (const run of [lost, await won({ mode: "daily" })]) {
      await expectRefusal(() => run.breach(), "NOT_ALLOWED", "won, in a mode with a Breach");
    }
  });

  test.each([LEAST_BREACH_ENEMIES - 1, MAX_ENEMIES + 1, 1000.5, NaN])("refuses a ceiling of %d", async (enemies) => {
    const run = await won();
    await expectRefusal(() => run.breach({ enemies }), "BAD_ARGUMENT", "enemies");
    expect(run.info().canBreach).toBe(true);
  });

  test("clears the field, mends the ships, keeps the build, and opens the offer that the win had cut off", async () => {
    const run = await launch(lab, { pilots: 2 });
    run.dev.grant("damage");
    prick(run);
    place(run, "dummy", [[-300, 0]]);
    run.step([], ticksIn(WIN_S) - 1 - run.tick);
    levelUp(run);
    const { stats, maxHp } = run.pilot(0);
    run.breach({ enemies: 1000 });
    expect([run.status, run.enemyCount, run.pilot(0)]).toMatchObject(["levelup", 0, { stats, hp: maxHp }]);
    expect(run.drainEvents().events.at(-1)).toMatchObject({ type: "breach", value: 1000 });
  });
});

test.each(PARTIES)(
  "the horde of $pilots in $ruleset doubles on time up to the ceiling, whatever dies",
  async (party) => {
    const run = await won(party);
    run.breach({ enemies: 3000 });
    const counts = [];
    for (let doubling = 0; doubling < 6; doubling++) {
      killAll(run);
      run.step([], ticksIn(BREACH.doubling_s) - 1);
      counts.push([run.info().breach!.horde, run.enemyCount]);
    }
    expect(counts).toEqual([200, 400, 800, 1600, 3000, 3000].map((count) => [count, count]));
    expect(run.info().camera.viewRadius).toBeGreaterThan(rules.view_radius_px);
  },
);

test("Reactions toughens the enemies of a run, but not those of its Breach", async () => {
  const wave = { ...QUIET_WAVE, hp_times: 3 };
  const tough = await loadLab((copy) => {
    shorten(copy);
    silence(copy, { waves: [wave] });
    byId(copy.modes, "survival").breach!.wave = wave;
  });
  async function hitPoints(ruleset: Party["ruleset"], breaches: boolean): Promise<number> {
    const run = await launch(tough, { ruleset });
    if (breaches) win(run).breach();
    run.dev.setWaves(false);
    run.step();
    run.dev.spawn("dummy", { x: 400 });
    run.step();
    return damageToClear(run);
  }
  const ratio = async (breaches: boolean): Promise<number> =>
    (await hitPoints("reactions", breaches)) / (await hitPoints("crystals", breaches));
  expect(await ratio(false)).toBeCloseTo((3 + 2 * rules.reactions_toughening) / 3);
  expect(await ratio(true)).toBe(1);
});

describe("a kill", () => {
  /** How many of a row of frail posts fall, when one tap kills the first. */
  function burnt(run: Run): number {
    run.dev.setWaves(false);
    const posts = Array.from({ length: 8 }, (_, post): [number, number] => [-200 - 32 * post, 0]);
    place(run, "dummy", posts, TAP_DAMAGE * BREACH.chain_times ** 3);
    grant(run, "weapon:tap-fire");
    run.step([], 20);
    return run.kills;
  }

  test("sets off its neighbours in the Breach, each more weakly, and nowhere else", async () => {
    const run = await won();
    run.breach();
    expect([burnt(await launch(lab)), burnt(run)]).toEqual([1, 4]);
  });

  test("drops nothing, and no gold is earned", async () => {
    const run = await won();
    const { gold } = run.pilot(0);
    run.breach();
    run.dev.spawn("drifter", { x: 400, count: 20, elite: true });
    run.step();
    killAll(run);
    expect(spritesOn(Layer.Pickup, look(run))).toEqual([]);
    run.dev.drop("gold", { worth: 100 });
    run.dev.grant("gold");
    run.step([], 5);
    expect([gold > 0, run.pilot(0).gold]).toEqual([true, gold]);
  });
});

describe.each([LEAST_BREACH_ENEMIES, rules.max_enemies + 1500])("a real Breach of %i", async (enemies) => {
  const bible = editedBible((copy) => {
    shorten(copy);
    Object.assign(byId(copy.modes, "survival").breach!, { first_horde: 2000, doubling_s: 1 });
  });
  const [simd, scalar] = [await loadCore({ bible, build: "simd" }), await loadCore({ bible, build: "scalar" })];

  async function atTheWin(core: Core): Promise<Run> {
    const run = await core.start({ seed: 2, map: bible.maps[1]!.id, depth: bible.depths.length, sandbox: true });
    run.addPilot();
    run.dev.setInvulnerable(true);
    autoplay(run);
    return run;
  }

  function flyOn(run: Run, seconds: number): string {
    if (run.status === "won") run.breach({ enemies });
    autoplay(run, { untilTick: run.tick + ticksIn(seconds) });
    return run.fullChecksum();
  }

  test("goes on the same from a snapshot before it or in it, and as a replay on the other build", async () => {
    const run = await atTheWin(simd);
    const before = await scalar.restore(run.snapshot());
    expect(flyOn(before, 3)).toBe(flyOn(run, 3));
    expect([run.enemyCount, insideTerrain(run)]).toEqual([enemies, []]);
    const within = await scalar.restore(run.snapshot());
    expect(flyOn(within, 1)).toBe(flyOn(run, 1));
    const played = await scalar.playReplay(run.replay());
    expect([played.mismatches, played.run.fullChecksum()]).toEqual([[], run.fullChecksum()]);
  });

  test("can be rewound within itself, and to the win, and leaves no trace", async () => {
    const run = await atTheWin(simd);
    const [atWin, replayAtWin] = [run.mark(), run.replay()];
    const early = flyOn(run, 1);
    const within = run.mark();
    const late = flyOn(run, 2);
    run.rewind(within);
    expect(flyOn(run, 2)).toBe(late);
    run.rewind(atWin);
    expect([run.info().canBreach, run.replay()]).toEqual([true, replayAtWin]);
    expect(flyOn(run, 1)).toBe(early);
  });

  test("still gives a card's trial", async () => {
    const run = await atTheWin(simd);
    flyOn(run, 1);
    const { boss } = await run.trial("damage", 0);
    expect(boss.after).toBeGreaterThan(boss.before);
  });
});
