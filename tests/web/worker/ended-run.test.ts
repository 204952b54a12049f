import { proxy as callback } from "comlink";
import { describe, expect, it } from "vitest";
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { loadCore } from "../../../host/index.ts";
import { splitFrame } from "../../../host/run/frame.ts";
import { creditOf } from "../../../web/worker/credit.ts";
import { PRACTICE_TICKS } from "../../../web/worker/recent-marks.ts";
import type { SequelRequest, SourceStatus } from "../../../web/worker/turn-source.ts";
import { drift, flown, justBeforeItsEnd, QUICK_WIN } from "../../host/short-survival.ts";
import { testWorker, type TestWorker } from "./support.ts";

const core = await loadCore();
const quickCore = await loadCore({ mods: [QUICK_WIN] });
/** Past its first minute, so that there is something to go back into. */
const underWay = flown(await core.start({ seed: 3, shop: { "pilot-hull": 3 } }), 45).snapshot();

/** Lets the worker's own clock fly the run, with nobody steering, to its end. */
async function flyOut({ keeper, proxy, timer }: TestWorker, serial: number) {
  await keeper.control({ serial, held: false, inputs: [] });
  for (let status = await proxy.status; status !== "lost" && status !== "won"; status = await proxy.status) {
    if (status === "levelup") await proxy.pick(await proxy.autopilotPick());
    timer.pass(1000);
  }
  return keeper.record();
}

async function ended(snapshot: Uint8Array) {
  const worker = testWorker();
  const { serial } = await worker.keeper.open({ kind: "resume", snapshot });
  return { ...worker, worker, record: await flyOut(worker, serial) };
}

const practice = (text: string, seed = 9): SequelRequest => ({
  kind: "sequel",
  text,
  command: { type: "reseed", seed },
});

describe("practice", () => {
  it("starts 30 s before the end, the same from the kept moments as from the replay alone", async () => {
    const { keeper, proxy, record } = await ended((await core.start({ seed: 3 })).snapshot());
    expect(record.state.tick).toBeGreaterThan(PRACTICE_TICKS);
    const state = await keeper.open(practice(record.replay));
    expect(state).toMatchObject({ tick: record.state.tick - PRACTICE_TICKS, info: { practice: true } });

    const reloaded = testWorker();
    const progress: number[] = [];
    await reloaded.keeper.open(
      practice(record.replay),
      callback((fraction) => progress.push(fraction)),
    );
    expect(await reloaded.proxy.fullChecksum()).toBe(await proxy.fullChecksum());
    expect(progress.at(-1)).toBe(1);
  });

  it("goes back to before a resume", async () => {
    const last = await justBeforeItsEnd(await core.restore(underWay));
    const { keeper, record } = await ended(last.snapshot());
    expect((await keeper.open(practice(record.replay))).tick).toBe(record.state.tick - PRACTICE_TICKS);
  });

  it("never goes back past its own start, and its replay plays", async () => {
    const { worker, keeper, proxy, record } = await ended(
      (await justBeforeItsEnd(await core.restore(underWay))).snapshot(),
    );
    const first = await keeper.open(practice(record.replay));
    await proxy.step([], 10);
    const again = await keeper.open(practice((await keeper.record()).replay, 10));
    expect(again.tick).toBe(first.tick);
    const { replay } = await flyOut(worker, again.serial);
    expect((await core.playReplay(replay)).mismatches).toEqual([]);
  });

  it("is refused for a replay that does not play as it was recorded", async () => {
    const replay = JSON.parse(drift(await core.restore(underWay)).replay());
    replay.setup.seed++;
    await expect(testWorker().keeper.open(practice(JSON.stringify(replay)))).rejects.toMatchObject({
      code: "BAD_REPLAY",
    });
  });
});

describe("the last moments", () => {
  it("loop over the last eight seconds, and leave the run as it ended", async () => {
    const { keeper, proxy, record } = await ended((await justBeforeItsEnd(await core.restore(underWay))).snapshot());
    await keeper.playLastMoments();
    const ticks: number[] = [];
    for (let second = 0; second < 12; second++) {
      const picture = await keeper.windowPicture(TICKS_PER_SECOND);
      if (picture) ticks.push((splitFrame(picture.frame).tick - record.state.tick) / TICKS_PER_SECOND);
    }
    expect(ticks).toEqual([-7, -6, -5, -4, -3, -2, -1, 0, -7, -6, -5]);
    expect(await proxy.replay()).toBe(record.replay);
  });

  it("are still there after the replay has been watched", async () => {
    const { keeper, record } = await ended((await justBeforeItsEnd(await core.restore(underWay))).snapshot());
    await keeper.open({ kind: "replay", text: record.replay });
    await keeper.close();
    expect(await keeper.open({ kind: "ended" })).toMatchObject({ tick: record.state.tick, status: "lost" });
    await keeper.playLastMoments();
    expect(await keeper.windowPicture(1)).toBeDefined();
  });
});

describe("the Breach", () => {
  it("opens from a win at its ceiling, and its replay plays and seeks both ways", async () => {
    const { worker, keeper, proxy, record } = await ended((await quickCore.start({ seed: 3 })).snapshot());
    expect(record.credit).toMatchObject({
      depth: 0,
      feats: expect.arrayContaining([expect.objectContaining({ id: "daybreak" })]),
    });
    const opened = await keeper.open({
      kind: "sequel",
      text: record.replay,
      command: { type: "breach", enemies: 700 },
    });
    expect(opened).toMatchObject({ tick: record.state.tick, status: "running", info: { breach: { ceiling: 700 } } });

    const { state, credit, replay } = await flyOut(worker, opened.serial);
    const measures = credit.feats.map(({ id }) => defaultBible.feats.find((feat) => feat.id === id)!.measure);
    expect(new Set(measures)).toEqual(new Set(["breach_s", "breach_horde"]));
    await keeper.open({ kind: "replay", text: replay });
    for (const tick of [state.tick, opened.tick - 1, opened.tick + 1, state.tick]) {
      await keeper.seek(
        tick,
        callback(() => undefined),
      );
      expect([await proxy.tick, (await proxy.info()).breach !== null]).toEqual([tick, tick > opened.tick]);
    }
    expect((await keeper.update()).state?.source).toMatchObject({ finished: true, mismatches: [] });
  });
});

describe("a run's credit", () => {
  it("counts only the page's own pilot online, and the best of them at one screen", async () => {
    const run = await core.start({ seed: 3, sandbox: true });
    run.addPilot();
    run.dev.grantXp(500, 1);
    drift(run, 2);
    const levelOf = (status: object) =>
      creditOf({ run, status: status as SourceStatus }, defaultBible).feats.find(({ id }) => id === "overachiever")
        ?.amount;
    expect(run.pilot(1).level).toBeGreaterThan(1);
    expect([levelOf({ kind: "online", seat: 0 }), levelOf({ kind: "local" })]).toEqual([1, run.pilot(1).level]);
  });
});

it("a deal is what the core deals for that seed", async () => {
  const setup = { seed: 20270314, mode: "daily" };
  const run = await core.start(setup);
  const { map, depthRules } = run.info();
  expect([depthRules.length, run.pilot(0).relics.length]).toEqual([1, 1]);
  expect(await testWorker().keeper.deal(setup)).toEqual({
    ship: run.setup.ship,
    relics: run.pilot(0).relics,
    map,
    depthRules,
  });
});
