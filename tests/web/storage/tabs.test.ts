import { expect, it, vi } from "vitest";
import { BroadcastChannel } from "node:worker_threads";
import { buyTier } from "../../../host/career/shop.ts";
import { reroll, rerollAt, saveWith } from "../../host/career/support.ts";
import { finished, noticeKinds, openTab, suspended } from "./support.ts";

async function twoTabs(gold: number) {
  const first = await openTab();
  await first.importSave(saveWith({ gold }));
  return [first, await openTab()] as const;
}

it("keeps a purchase when a stale tab saves afterwards", async () => {
  const [first, stale] = await twoTabs(200);
  await first.update((save) => buyTier(save, reroll, 0));
  expect(stale.save.gold).toBe(200);
  await stale.changeSettings({ shake: 0 });
  const expected = { gold: 50, paid: { "levelup-reroll": [150] }, settings: { shake: 0 } };
  expect(stale.save).toMatchObject(expected);
  expect((await openTab()).save).toMatchObject(expected);
});

it("sells a tier once when two tabs buy it together", async () => {
  const tabs = await twoTabs(1000);
  await Promise.all(tabs.map((tab) => tab.update((save) => buyTier(save, reroll, 0))));
  expect(tabs.map((tab) => tab.save.gold)).toEqual([850, 850]);
});

it("banks a run once when two tabs finish it together", async () => {
  const tabs = await twoTabs(0);
  const results = await Promise.all(tabs.map((tab) => tab.finish(finished())));
  expect(results.map(({ banked }) => banked).sort()).toEqual([false, true]);
  const later = await openTab();
  expect(later.save.gold).toBe(200);
  expect(await later.replays.list()).toHaveLength(1);
  expect((await later.telemetry.read()).lines).toHaveLength(1);
});

it("does not let a stale tab suspend a run that another has finished", async () => {
  const [first, stale] = await twoTabs(0);
  await first.finish(finished());
  await stale.suspend(suspended());
  expect([await stale.suspendedRuns(), stale.save.bankedRuns]).toEqual([[], ["run-1"]]);
});

it("does not let a stale tab take a suspended run back, even by one reroll", async () => {
  const [first, stale] = await twoTabs(0);
  await first.suspend(suspended({ offerSerial: 4 }));
  await first.suspend(suspended({ offerSerial: 5, snapshot: Uint8Array.of(5) }));
  await stale.suspend(suspended({ offerSerial: 4 }));
  await stale.suspend(suspended({ ticks: 10 }));
  expect((await stale.suspendedRun("run-1"))?.snapshot).toEqual(Uint8Array.of(5));
  await first.suspend(suspended({ snapshot: Uint8Array.of(6) }));
  expect((await stale.suspendedRun("run-1"))?.snapshot).toEqual(Uint8Array.of(6));
});

it("lets the further state count when a stale tab ends a run first, and tells that tab", async () => {
  const [stale, further] = await twoTabs(0);
  await stale.suspend(suspended({ ticks: 1000, gold: 32 }));
  await further.suspend(suspended({ ticks: 5000, gold: 157 }));
  const refusal = await stale.finish(finished({ ticks: 1000, gold: 32, outcome: "quit" }));
  expect(refusal).toMatchObject({ banked: false, goesOn: { ticks: 5000, gold: 157 } });
  expect(await stale.suspendedRuns()).toMatchObject([{ gold: 157 }]);
  expect(await further.finish(finished({ ticks: 5000, gold: 157, outcome: "quit" }))).toMatchObject({ banked: true });
  expect((await openTab()).save).toMatchObject({ gold: 157, totals: { runs: 1 } });
});

it("counts a win from either tab, with the greater gold", async () => {
  const [winner, other] = await twoTabs(0);
  await other.suspend(suspended({ ticks: 9000, gold: 300 }));
  await winner.finish(finished({ outcome: "won" }));
  expect(winner.save).toMatchObject({ gold: 300, totals: { wins: 1 } });
});

it("refunds a lowered price once across tabs and visits, and says so once", async () => {
  const tabs = await twoTabs(150);
  await tabs[0].update((save) => buyTier(save, reroll, 0));
  await tabs[1].refresh();
  await Promise.all(tabs.map((tab) => tab.refundPriceDrops(rerollAt(100))));
  const later = await openTab();
  await later.refundPriceDrops(rerollAt(100));
  expect(later.save.gold).toBe(50);
  expect([...tabs, later].flatMap(noticeKinds)).toEqual(["refund"]);
});

it("tells the other tabs of a change", async () => {
  vi.stubGlobal("BroadcastChannel", BroadcastChannel);
  const [first, second] = await twoTabs(0);
  const heard = new Promise((resolve) => second.onChange(resolve));
  await first.finish(finished());
  expect(await heard).toMatchObject({ gold: 200 });
});

it("shows a change at once, and never an older value while a burst of them is stored", async () => {
  const tab = await openTab();
  const seen: number[] = [];
  tab.onChange((save) => seen.push(save.settings.shake));
  const writes = [0.9, 0.8, 0.7].map((shake) => tab.changeSettings({ shake }));
  expect(tab.settings.shake).toBe(0.7);
  await Promise.all(writes);
  expect(seen).toEqual([0.9, 0.8, 0.7]);
});
