import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { readBible } from "../../../../host/content/bible.ts";
import { loadCore } from "../../../../host/index.ts";
import { Autosave } from "../../../../web/app/run/autosave.ts";
import { WorkerRun } from "../../../../web/app/run/worker-run.ts";
import type { SuspendedRun } from "../../../../web/storage/suspended-runs.ts";
import { testWorker, TICK_MS } from "../../worker/support.ts";

const SETUP = { seed: 5, sandbox: true, shop: { "levelup-reroll": 1 } };

async function flying(setup: object = {}) {
  const worker = testWorker();
  const stage = { showFrame: vi.fn(), showBackdrop: vi.fn() };
  const onFault = vi.fn();
  const onBible = vi.fn();
  const currentRun = new WorkerRun(worker, stage, onBible, onFault);
  const { serial } = await currentRun.open({ kind: "local", setup: { ...SETUP, ...setup } });
  await worker.proxy.apply({ type: "setWaves", on: false });
  await worker.keeper.control({ serial, held: false, inputs: [] });
  /** One frame of the page, after which the worker has answered. */
  const frame = async (ms = 0): Promise<void> => {
    worker.timer.pass(ms);
    currentRun.advance(ms / 1000);
    // One round trip for the state, and one for what completes it.
    await worker.proxy.tick;
    await worker.proxy.tick;
  };
  return { ...worker, currentRun, stage, onBible, onFault, frame };
}

describe("the page's copy of the run", () => {
  it.each([50, 60, 144])("moves on by the same time in every frame at %i Hz", async (hertz) => {
    const { currentRun, frame } = await flying();
    await frame();
    for (let count = 0; count < 30; count++) {
      await frame(1000 / hertz);
      expect((currentRun.state!.tick - 1 + currentRun.blend) * TICK_MS).toBeCloseTo((count * 1000) / hertz);
    }
  });

  it("has one picture in flight, however often it draws", async () => {
    const { currentRun, stage, timer, frame } = await flying();
    for (let count = 0; count < 5; count++) currentRun.advance(0);
    timer.pass(100);
    await frame();
    currentRun.advance(0);
    expect(stage.showFrame).toHaveBeenCalledTimes(1);
  });

  it("is paused from the moment that it asks, whatever an older answer says", async () => {
    const { currentRun, frame } = await flying();
    await frame();
    void currentRun.setPaused(true);
    for (let count = 0; count < 3; count++) {
      await frame(TICK_MS);
      expect(currentRun.state?.paused).toBe(true);
    }
  });

  it("shows nothing more of a run that was closed", async () => {
    const { currentRun, stage, frame } = await flying();
    await frame();
    await currentRun.close();
    currentRun.advance(0);
    expect([currentRun.state, stage.showFrame.mock.calls]).toEqual([null, []]);
  });

  it("has each run's own bible, and announces it only when it is another", async () => {
    const { currentRun, onBible } = await flying();
    const text = readFileSync("tests/fixtures/released/1/survival.replay.json", "utf8");
    const today = await currentRun.open({ kind: "local", setup: SETUP });
    const old = await currentRun.open({ kind: "replay", text });
    expect(today.bible).toEqual((await loadCore()).bible);
    expect(old.bible).toEqual(readBible(readFileSync("data/cores/1/bible.json"), "bible.json"));
    await currentRun.close();
    expect(onBible.mock.calls).toEqual([[today.bible], [old.bible], [undefined]]);
  });

  it("has the previews of an open offer, and of the one that a reroll brings", async () => {
    const { currentRun, proxy, frame } = await flying();
    await proxy.apply({ type: "grantXp", pilot: 0, amount: (await proxy.pilot(0)).xpToNext + 0.01 });
    for (const act of [() => proxy.step(), () => proxy.reroll()]) {
      await act();
      for (let count = 0; count < 3; count++) await frame();
      const { ids, ranked, effects } = currentRun.state!.offer!;
      expect([ids, ranked]).toEqual([(await proxy.offer())!.ids, await proxy.rankUpgrades(ids)]);
      for (const id of ids) expect(effects[id]).toEqual(await proxy.upgradeEffects(id));
    }
  });

  it("goes on to the next run when one is replaced while its details are asked for", async () => {
    const { currentRun, proxy, keeper, onFault, frame } = await flying();
    await proxy.start(SETUP);
    currentRun.advance(0);
    await keeper.close();
    await proxy.start({ seed: 9 });
    for (let count = 0; count < 3; count++) await frame();
    expect([currentRun.state?.setup.seed, onFault.mock.calls]).toEqual([9, []]);
  });

  it("reports a worker that has gone silent", async () => {
    const { currentRun, onFault } = await flying();
    for (let second = 0; second < 32; second++) currentRun.advance(1);
    expect(onFault).toHaveBeenCalledWith(new Error("The worker stopped answering."));
  });
});

describe("a run's snapshots", () => {
  async function autosaved(setup?: object) {
    const run = await flying(setup);
    const stored: SuspendedRun[] = [];
    const suspend = vi.fn(async (one: SuspendedRun) => void stored.push(one));
    const autosave = new Autosave(
      "run",
      () => run.keeper.bookmark(),
      { suspend },
      () => undefined,
    );
    run.currentRun.onState((state) => autosave.follow(state));
    const frames = async (ms = 0): Promise<void> => {
      await run.frame(ms);
      for (let count = 0; count < 3; count++) await run.frame();
    };
    await frames();
    return { ...run, autosave, suspend, stored, frames };
  }

  it("are stored at the start and then every three seconds", async () => {
    const { stored, frames } = await autosaved();
    for (let second = 0; second < 7; second++) await frames(1001);
    expect(stored.map(({ ticks }) => Math.floor(ticks / 60))).toEqual([0, 3, 6]);
  });

  it("are stored as an offer opens, is rerolled and is answered", async () => {
    const { stored, frames, proxy } = await autosaved();
    await proxy.apply({ type: "grantXp", pilot: 0, amount: (await proxy.pilot(0)).xpToNext + 0.01 });
    await frames(2 * TICK_MS);
    await proxy.reroll();
    await frames();
    await proxy.skip();
    await frames();
    expect(stored).toHaveLength(4);
  });

  it("hold back what follows from a choice until it is stored", async () => {
    const { autosave, suspend, frames, proxy } = await autosaved();
    await proxy.apply({ type: "grantXp", pilot: 0, amount: (await proxy.pilot(0)).xpToNext + 0.01 });
    await frames(2 * TICK_MS);
    expect(autosave.storingChoice).toBe(false);
    let finishWriting = (): void => undefined;
    suspend.mockReturnValueOnce(new Promise((resolve) => (finishWriting = () => resolve(undefined))));
    await proxy.reroll();
    await frames();
    expect(autosave.storingChoice).toBe(true);
    finishWriting();
    await frames();
    expect(autosave.storingChoice).toBe(false);
  });

  it("are never stored for a Clip", async () => {
    const { stored, frames } = await autosaved({ mode: "clip" });
    await frames(4000);
    expect(stored).toEqual([]);
  });
});
