import type { Remote } from "comlink";
import { describe, expect, it } from "vitest";
import { EventType } from "../../../assembly/abi.ts";
import type { Run, Sandbox } from "../../../host/run/api.ts";
import { loadCore, ShardwakeError } from "../../../host/index.ts";
import { testWorker, type TestWorker } from "./support.ts";

const SETUP = { seed: 7, sandbox: true, shop: { "levelup-reroll": 2 } };

async function withOffer(): Promise<TestWorker> {
  const worker = testWorker();
  await worker.proxy.start(SETUP);
  await (worker.proxy.dev as unknown as Remote<Sandbox>).grantXp((await worker.proxy.pilot(0)).xpToNext + 0.01);
  await worker.proxy.step();
  return worker;
}

describe("the worker's proxy", () => {
  it("plays a run to the same checksum as the package does", async () => {
    const { proxy } = testWorker();
    const direct = await (await loadCore()).start(SETUP);
    await proxy.start(SETUP);
    expect(await proxy.step([{ x: 0.5, y: -1 }], 200)).toBe(direct.step([{ x: 0.5, y: -1 }], 200));
    expect([await proxy.tick, await proxy.status, await proxy.setup]).toEqual([
      direct.tick,
      direct.status,
      direct.setup,
    ]);
    expect(await proxy.fullChecksum()).toBe(direct.fullChecksum());
  });

  it("rerolls, previews and skips", async () => {
    const { proxy } = await withOffer();
    const ids = await proxy.reroll();
    expect((await proxy.offer())?.ids).toEqual(ids);
    expect((await proxy.upgradeEffects(ids[0]!)).changes.length).toBeGreaterThan(0);
    expect(await proxy.skip()).toBeGreaterThan(0);
    expect(await proxy.pilot(0)).toMatchObject({ rerollsUsed: 1, levelupSkips: 1 });
  });

  it("answers only the offer that is named, so that a late second press cannot skip the next", async () => {
    const { proxy } = await withOffer();
    const { serial } = (await proxy.offer())!;
    await proxy.reroll(serial);
    const { ids } = (await proxy.offer())!;
    for (const late of [proxy.reroll(serial), proxy.skip(serial), proxy.pick(ids[0]!, serial)]) {
      await expect(late).rejects.toMatchObject({ code: "STALE_OFFER" });
    }
    expect((await proxy.offer())?.ids).toEqual(ids);
  });

  it("sends the page the core's READY with no tick between", async () => {
    const { proxy, keeper } = await withOffer();
    await keeper.update();
    await proxy.skip();
    expect((await keeper.update()).picture?.events.map(({ type }) => type)).toContain(EventType.Ready);
  });

  it("marks, rewinds and forks, and tells the page that a rewound run is a new one", async () => {
    const { proxy, keeper } = await withOffer();
    const [mark, before] = [await proxy.mark(), await proxy.replay()];
    const fork = (await proxy.fork()) as unknown as Remote<Run>;
    await proxy.skip();
    expect([await fork.replay(), await fork.status]).toEqual([before, "levelup"]);
    expect(await ((await fork.fork()) as unknown as Remote<Run>).replay()).toBe(before);
    await proxy.pause();
    const { serial } = (await keeper.update()).state!;
    await proxy.rewind(mark);
    expect(await proxy.replay()).toBe(before);
    expect((await keeper.update()).state).toMatchObject({ serial: serial + 1, paused: true });
  });

  it("keeps an error's code, and the run as it was", async () => {
    const { proxy } = await withOffer();
    const before = await proxy.fullChecksum();
    await expect(proxy.pick("weapon:spoon")).rejects.toMatchObject({ code: "BAD_CARD", message: /spoon/ });
    await expect(proxy.start({ seed: -1 })).rejects.toBeInstanceOf(ShardwakeError);
    await expect(proxy.start({ seed: 1, ship: "raft" })).rejects.toMatchObject({ code: "BAD_SETUP" });
    expect(await proxy.fullChecksum()).toBe(before);
  });

  it("says to start a run when there is none", async () => {
    await expect(testWorker().proxy.offer()).rejects.toMatchObject({ code: "NOT_ALLOWED", message: /start\(setup\)/ });
  });

  it("outlives a run: the next starts clean", async () => {
    const { proxy, keeper } = await withOffer();
    await proxy.pause();
    await proxy.start(SETUP);
    expect((await keeper.update()).state).toMatchObject({ tick: 0, status: "running", paused: false, offer: null });
  });

  it("gives every event to the page and to the proxy alike", async () => {
    const { proxy, keeper } = await withOffer();
    const { picture } = await keeper.update();
    const { events } = await proxy.drainEvents();
    expect(events.map(({ type }) => type)).toContain("levelUp");
    expect(events).toHaveLength(picture!.events.length);
    expect((await proxy.drainEvents()).events).toEqual([]);
  });
});
