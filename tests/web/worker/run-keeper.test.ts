import { proxy as callback, transfer } from "comlink";
import { describe, expect, it } from "vitest";
import { splitFrame } from "../../../host/run/frame.ts";
import { loadCore, ShardwakeError } from "../../../host/index.ts";
import { measureSwarm } from "../../../web/worker/measure.ts";
import { testWorker, type TestWorker, TICK_MS } from "./support.ts";

const SETUP = { seed: 3, sandbox: true };
const REFUND = "UpgradeSystem.SKIP_XP_REFUND_FRAC";

async function flying(): Promise<TestWorker & { serial: number }> {
  const worker = testWorker();
  const { serial } = await worker.keeper.open({ kind: "local", setup: SETUP });
  await worker.keeper.control({ serial, held: false, inputs: [{ x: 1, y: 0 }] });
  return { ...worker, serial };
}

describe("a local run in the worker", () => {
  it("waits for the page before its first tick", async () => {
    const { keeper, timer, proxy } = testWorker();
    await keeper.open({ kind: "local", setup: SETUP });
    timer.pass(1000);
    expect(await proxy.tick).toBe(0);
  });

  it("keeps its own time and follows the stick, with no page asking", async () => {
    const { timer, proxy } = await flying();
    timer.pass(60.5 * TICK_MS);
    expect(await proxy.tick).toBe(61);
    expect((await proxy.pilot(0)).x).toBeGreaterThan(0);
  });

  it("slows down when it falls behind", async () => {
    const { timer, proxy } = await flying();
    timer.stall(5000);
    expect(await proxy.tick).toBe(5);
  });

  it("stands still while paused or held, and does not make up the time", async () => {
    const { timer, proxy, keeper, serial } = await flying();
    await proxy.pause();
    await keeper.control({ serial, held: true, inputs: [] });
    timer.pass(60_000);
    await proxy.resume();
    timer.pass(60_000);
    expect(await proxy.tick).toBe(1);
    await keeper.control({ serial, held: false, inputs: [] });
    expect(await proxy.tick).toBe(2);
  });

  it("ignores controls that were meant for the run before", async () => {
    const { timer, proxy, keeper, serial } = await flying();
    await proxy.start(SETUP);
    await keeper.control({ serial, held: false, inputs: [] });
    timer.pass(1000);
    expect(await proxy.tick).toBe(0);
  });

  it("sends a picture only when there is a new one, in the buffer that came back", async () => {
    const { timer, keeper } = await flying();
    await keeper.update();
    expect((await keeper.update()).picture).toBeUndefined();
    timer.pass(1.5 * TICK_MS);
    const spare = new ArrayBuffer(1 << 20);
    const { picture, blend } = await keeper.update(transfer(spare, [spare]));
    expect([spare.byteLength, picture!.frame.byteLength]).toEqual([0, 1 << 20]);
    expect(splitFrame(picture!.frame).tick).toBe(2);
    expect(blend).toBeCloseTo(0.5);
  });

  it("goes on from a bookmark with its replay whole", async () => {
    const { timer, keeper, proxy } = await flying();
    timer.pass(2000);
    const checksum = await proxy.fullChecksum();
    await keeper.open({ kind: "resume", snapshot: (await keeper.bookmark()).snapshot });
    const { run, mismatches } = await (await loadCore()).playReplay((await keeper.record()).replay);
    expect([run.fullChecksum(), mismatches]).toEqual([checksum, []]);
  });

  it("records a run that is given up as quit", async () => {
    const { keeper } = await flying();
    expect((await keeper.record()).telemetry).toMatchObject([{ event: "run_end", outcome: "quit" }]);
  });

  it("records a changed tunable as a command, and an unchanged one not at all", async () => {
    const { keeper, proxy } = await flying();
    await keeper.tune(REFUND, 0.3);
    await keeper.tune(REFUND, 0.3);
    expect((await proxy.actionState()).skipPct).toBe(30);
    expect((await proxy.replay()).split(REFUND)).toHaveLength(2);
  });

  it("sets a pilot's aim, and keeps it through a resume", async () => {
    const { keeper, proxy } = await flying();
    await keeper.aim(0, "forward");
    const { freeAim } = await keeper.open({ kind: "resume", snapshot: (await keeper.bookmark()).snapshot });
    expect([freeAim, (await proxy.pilot(0)).aim]).toEqual([true, "forward"]);
  });

  it("gives an overlay to the next run", async () => {
    const { keeper, proxy } = await flying();
    await keeper.setOverlay({ "meta_upgrades.levelup-reroll.magnitude": 2 });
    await proxy.start({ seed: 1, shop: { "levelup-reroll": 2 } });
    expect((await proxy.actionState()).rerollsMax).toBe(4);
  });

  it("loads the core again after a failure", async () => {
    let failures = 1;
    const failure = new ShardwakeError("CORE_LOAD_FAILED", "the server answered 503");
    const { proxy } = testWorker((options) => (failures-- > 0 ? Promise.reject(failure) : loadCore(options)));
    await expect(proxy.start(SETUP)).rejects.toMatchObject({ code: "CORE_LOAD_FAILED" });
    await proxy.start(SETUP);
    expect(await proxy.status).toBe("running");
  });
});

describe("a replay in the worker", () => {
  async function watching(): Promise<TestWorker & { checksum: string }> {
    const run = await (await loadCore()).start(SETUP);
    run.dev.setNoXp(true);
    run.step([{ x: 0.3, y: 1 }], 300);
    const worker = testWorker();
    await worker.keeper.open({ kind: "replay", text: run.replay() });
    return { ...worker, checksum: run.fullChecksum() };
  }

  it("plays at the chosen speed to the recorded end", async () => {
    const { keeper, timer, proxy, checksum } = await watching();
    await keeper.setSpeed(4);
    timer.pass(10.1 * TICK_MS);
    expect(await proxy.tick).toBe(41);
    timer.pass(2000);
    expect((await keeper.update()).state?.source).toMatchObject({ finished: true, mismatches: [] });
    expect(await proxy.fullChecksum()).toBe(checksum);
  });

  it("seeks both ways, and the later of two seeks wins", async () => {
    const { keeper, proxy } = await watching();
    const seek = (tick: number): Promise<void> =>
      keeper.seek(
        tick,
        callback(() => undefined),
      );
    await seek(250);
    expect(await proxy.tick).toBe(250);
    await Promise.allSettled([seek(10), seek(120)]);
    expect(await proxy.tick).toBe(120);
  });
});

describe("the demo", () => {
  it("takes its own cards", async () => {
    const { keeper, timer, proxy } = testWorker();
    await keeper.open({ kind: "demo", setup: SETUP });
    const { xpToNext, taken } = await proxy.pilot(0);
    await proxy.apply({ type: "grantXp", pilot: 0, amount: xpToNext });
    timer.pass(100);
    expect(await proxy.status).toBe("running");
    expect((await proxy.pilot(0)).taken.length).toBeGreaterThan(taken.length);
  });
});

describe("measuring a device for Swarm", () => {
  it("suggests fewer enemies to a slower device", async () => {
    const core = await loadCore();
    const atMsPerTick = (ms: number, nowMs = 0): Promise<number> => measureSwarm(core, () => (nowMs += ms));
    const [slow, fast] = [await atMsPerTick(50), await atMsPerTick(5)];
    expect(slow).toBeGreaterThan(0);
    expect(fast).toBeGreaterThan(5 * slow);
  });
});
