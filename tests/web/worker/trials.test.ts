import type { Remote } from "comlink";
import { describe, expect, it } from "vitest";
import { Layer, NONE, TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { loadCore, type Sandbox } from "../../../host/index.ts";
import { splitFrame, unpackFrame } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";
import { expectRefusal } from "../../host/support.ts";
import { testWorker, type TestWorker } from "./support.ts";

async function withOffer(): Promise<TestWorker & { ids: string[] }> {
  const worker = testWorker();
  await worker.proxy.start({ seed: 7, sandbox: true, shop: { "levelup-reroll": 2 } });
  await (worker.proxy.dev as unknown as Remote<Sandbox>).grantXp((await worker.proxy.pilot(0)).xpToNext + 0.01);
  await worker.proxy.step();
  return { ...worker, ids: (await worker.proxy.offer())!.ids };
}

describe("trials in the worker", () => {
  it("give the package's figures, though a pick is answered first", async () => {
    const { proxy, ids } = await withOffer();
    const direct = await (await loadCore()).restore(await proxy.snapshot());
    const order: string[] = [];
    const [trial] = await Promise.all([
      proxy.trial("weapon:nova").finally(() => order.push("trial")),
      proxy.pick(ids[0]!).then(() => order.push("pick")),
    ]);
    expect(order).toEqual(["pick", "trial"]);
    expect(trial).toEqual(await direct.trial("weapon:nova"));
  });

  it("are dropped when their offer goes, and the next offer's still come", async () => {
    const { proxy, keeper, ids } = await withOffer();
    const stale = ids.map((id) => expectRefusal(() => keeper.offerTrial(id), "CANCELLED"));
    const [fresh] = await proxy.reroll();
    await Promise.all(stale);
    expect(await keeper.offerTrial(fresh!)).toEqual(await proxy.trial(fresh!));
  });

  it("play the card against the crowd and then the boss, and leave the run alone", async () => {
    const { proxy, keeper } = await withOffer();
    const before = await proxy.fullChecksum();
    expect(await keeper.windowPicture(1)).toBeUndefined();
    await keeper.playTrial("weapon:orbit");
    const first = (await keeper.windowPicture(TICKS_PER_SECOND))!;
    const { layer, kind } = unpackFrame(splitFrame(first.frame), LAYOUTS);
    const weapons = kind.filter((_, at) => layer[at] === Layer.Shot);
    expect(weapons).toContain(defaultBible.weapons.findIndex(({ id }) => id === "orbit"));
    expect(first.view.enemyCount).toBeGreaterThan(30);
    expect(first.events.length).toBeGreaterThan(0);

    const hasBoss = [];
    for (let second = 0; second < 14; second++) hasBoss.push((await keeper.windowPicture(60))!.view.boss !== NONE);
    expect(hasBoss.filter((has, at) => has !== hasBoss[at - 1])).toEqual([false, true, false]);
    expect(await proxy.fullChecksum()).toBe(before);
    await keeper.close();
    expect(await keeper.windowPicture(1)).toBeUndefined();
  });
});
