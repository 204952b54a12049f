import { describe, expect, it } from "vitest";
import { readSave } from "../../../host/career/save-file.ts";
import { freshSave, SAVE_FORMAT } from "../../../host/career/save.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { keepFeatsProven } from "../../../web/app/career/feat-news.ts";
import { breachIdOf } from "../../../web/app/run/facts.ts";
import { sequelLeft } from "../../../web/app/run/sequels.ts";
import type { CareerStorage } from "../../../web/storage/index.ts";
import { readQueue } from "../../../web/storage/telemetry-store.ts";
import { behindTheScenes, finished, openTab, suspended } from "./support.ts";

const feats = [{ id: "rockhound", amount: 3, goal: 20, addsUp: true }];
const win = finished({ outcome: "won", depth: 0, feats, sequel: "breach" });
const breach = { id: breachIdOf(win.id), gold: 0, breach: { ticks: 900, horde: 1200 }, ticks: 6900 };

function proving(storage: CareerStorage): string[] {
  const notices: string[] = [];
  keepFeatsProven({ storage, content: { bible: defaultBible }, notify: (words) => notices.push(words) });
  return notices;
}

describe("a win and its Breach", () => {
  it("are each banked once, whichever tabs finish them", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await first.finish(win);
    expect(sequelLeft(first.save, win)).toBe("breach");
    await first.suspend(suspended(breach));
    expect((await second.finish(win)).banked).toBe(false);
    expect((await second.suspendedRuns()).map(({ id }) => id)).toEqual([breach.id]);
    expect((await second.finish(finished(breach))).banked).toBe(true);
    expect((await first.finish(finished(breach))).banked).toBe(false);

    const { save } = await openTab();
    expect(save).toMatchObject({ gold: 200, depthsWon: 1, totals: { runs: 1, wins: 1 }, bestBreach: breach.breach });
    expect(save.featProgress).toEqual({ rockhound: 3 });
    expect(sequelLeft(save, win)).toBeUndefined();
    expect((await behindTheScenes(readQueue)).lines).toHaveLength(1);
  });

  it("do not come from somebody else's replay", () => {
    expect(sequelLeft(freshSave(), win)).toBeUndefined();
  });

  it("open one depth, however deep the host of a room had gone", async () => {
    const tab = await openTab();
    await tab.finish({ ...win, depth: 9 });
    expect(tab.save.depthsWon).toBe(1);
  });
});

it("practice earns no gold, feat, record or play data, also when it is ended after a reload", async () => {
  await (await openTab()).suspend(suspended({ practice: true, feats, depth: 0 }));
  const tab = await openTab();
  await tab.finish({ ...(await tab.suspendedRun("run-1"))!, outcome: "won", telemetry: [{ event: "run_end" }] });
  expect(tab.save).toEqual({ ...freshSave(), revision: 1, bankedRuns: ["run-1"] });
  expect((await behindTheScenes(readQueue)).lines).toEqual([]);
});

it("a saved run keeps its marks, for when it can no longer be opened", async () => {
  await (await openTab()).suspend(suspended({ feats }));
  const tab = await openTab();
  await tab.finish({ ...(await tab.suspendedRun("run-1"))!, outcome: "quit", telemetry: [] });
  expect(tab.save.featProgress).toEqual({ rockhound: 3 });
});

describe("the feats that a save proves", () => {
  const totals = { runs: 25, wins: 0, kills: 0 };
  const veteran = readSave(JSON.stringify({ format: SAVE_FORMAT, version: 1, gold: 0, paid: {}, totals }), "save");

  it("are given and told of as it loads, once", async () => {
    await (await openTab()).update(() => veteran);
    const tab = await openTab();
    expect(proving(tab)).toEqual(["Feat earned: Regular"]);
    await tab.refresh();
    const next = await openTab();
    expect([next.save.feats, proving(next)]).toEqual([["regular"], []]);
  });

  it("follow an import", async () => {
    const tab = await openTab();
    proving(tab);
    await tab.importSave(veteran);
    expect((await openTab()).save.feats).toEqual(["regular"]);
  });

  it("follow a banking, which still counts once", async () => {
    const tab = await openTab();
    await tab.update((save) => ({ ...save, depthsWon: 3 }));
    proving(tab);
    expect((await tab.finish({ ...win, depth: 3 })).banked).toBe(true);
    expect(tab.save.feats).toContain("out-of-your-depth");
    expect((await openTab()).save).toMatchObject({ gold: 200, feats: tab.save.feats, totals: { runs: 1 } });
  });
});
