// Storage that is shared with other releases of the game.
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { describe, expect, it, vi } from "vitest";
import { writeSave } from "../../../host/career/save-file.ts";
import { SAVE_VERSION } from "../../../host/career/save.ts";
import { EMPTY_QUEUE, enqueueRun } from "../../../host/telemetry/queue.ts";
import type { StoreName } from "../../../web/storage/database.ts";
import { DATABASE_NAME } from "../../../web/storage/indexed-database.ts";
import { RECORD_VERSION } from "../../../web/storage/records.ts";
import { SAVE_KEYS } from "../../../web/storage/save-store.ts";
import { saveWith } from "../../host/career/support.ts";
import { behindTheScenes, finished, noticeKinds, openTab, suspended } from "./support.ts";

const put = (store: StoreName, key: string, value: unknown) =>
  behindTheScenes((transaction) => transaction.put(store, key, value));
const get = (store: StoreName, key: string) => behindTheScenes((transaction) => transaction.get(store, key));

describe("what release 1 stores", () => {
  const released = (name: string): string => readFileSync(`tests/fixtures/released/1/${name}`, "utf8");
  const record = { ...(JSON.parse(released("suspended.json")) as object), id: "run-1", ticks: 1000, gold: 32 };

  async function suspendAsRelease1(fields: object = {}): Promise<void> {
    await put("suspended", "run-1", { ...record, ...fields });
    await put("snapshots", "run-1", Uint8Array.of(1));
  }

  async function addReplayAsRelease1(fields: object = {}): Promise<void> {
    await put("replays", "run-1", { ...record, outcome: "lost", kept: false, ...fields });
    await put("replayTexts", "run-1", "the old replay");
  }

  it("is listed, opened, kept and deleted like this release's", async () => {
    await addReplayAsRelease1();
    const { replays } = await openTab();
    await replays.keep("run-1", true);
    expect(await replays.list()).toMatchObject([{ ...record, version: RECORD_VERSION, kept: true }]);
    expect(await replays.text("run-1")).toBe("the old replay");
    await replays.remove("run-1");
    expect(await behindTheScenes((transaction) => transaction.entries("replayTexts"))).toEqual([]);
  });

  it("does not take a run back that has gone on here, but counts when it is further", async () => {
    await suspendAsRelease1();
    const tab = await openTab();
    expect(await tab.suspendedRun("run-1")).toMatchObject({ gold: 32, snapshot: Uint8Array.of(1) });
    await tab.suspend(suspended({ ticks: 5000, snapshot: Uint8Array.of(2) }));
    await suspendAsRelease1();
    expect((await tab.suspendedRun("run-1"))?.snapshot).toEqual(Uint8Array.of(2));
    await suspendAsRelease1({ ticks: 9000 });
    expect(await tab.suspendedRuns()).toMatchObject([{ ticks: 9000 }]);
  });

  it("stays as it is until this release has something to store, and a run is such a thing", async () => {
    await put("save", SAVE_KEYS.current, released("save.json"));
    const tab = await openTab();
    expect(await get("save", SAVE_KEYS.current)).toBe(released("save.json"));
    await tab.suspend(suspended());
    expect(await get("save", SAVE_KEYS.current)).toBe(writeSave(tab.save));
  });

  it.each([
    ["its suspended copy", () => suspendAsRelease1({ ticks: 900, gold: 30 })],
    ["its play data", () => put("telemetry", "queue-1", enqueueRun(EMPTY_QUEUE, "run-1", [{ event: "run_end" }]))],
  ])("of a run that it could not bank, a replay and %s, is banked once", async (_, leaveTrace) => {
    const tab = await openTab();
    await leaveTrace();
    await addReplayAsRelease1();
    await tab.refresh();
    const later = await openTab();
    expect([tab.save.gold, later.save.gold, await later.suspendedRuns()]).toEqual([32, 32, []]);
  });

  it("of a run that has been banked here is cleared away", async () => {
    await (await openTab()).finish(finished());
    await suspendAsRelease1();
    expect((await openTab()).save.gold).toBe(200);
    expect(await get("snapshots", "run-1")).toBeUndefined();
  });

  it("of an imported replay pays nothing", async () => {
    await addReplayAsRelease1();
    expect((await openTab()).save.gold).toBe(0);
  });

  it("of a run that it ended too early leaves the further state waiting", async () => {
    await (await openTab()).suspend(suspended({ ticks: 5000, gold: 157 }));
    await addReplayAsRelease1();
    const tab = await openTab();
    expect([tab.save.gold, await tab.suspendedRuns()]).toMatchObject([0, [{ gold: 157 }]]);
  });
});

describe("a newer version's", () => {
  const newer = writeSave(saveWith({ gold: 5, version: SAVE_VERSION + 1 }));

  it("save is left untouched while the game plays", async () => {
    await put("save", SAVE_KEYS.current, newer);
    const shell = { store: vi.fn() };
    const tab = await openTab({ shell });
    await tab.suspend(suspended());
    await tab.finish(finished());
    expect([tab.save.gold, noticeKinds(tab), shell.store.mock.calls]).toEqual([200, ["newer"], []]);
    expect(await behindTheScenes((transaction) => transaction.entries("save"))).toEqual([[SAVE_KEYS.current, newer]]);
  });

  async function upgradeDatabase(): Promise<undefined> {
    await put("save", SAVE_KEYS.current, newer);
    (await openDB(DATABASE_NAME, 99)).close();
  }

  it.each([
    ["database", upgradeDatabase],
    ["save in the browser", async () => void (await put("save", SAVE_KEYS.current, newer))],
    ["save in a TV shell", async () => ({ shell: { load: () => newer } })],
  ])("%s is what an export gives, and no import replaces it", async (_, prepare) => {
    const tab = await openTab(await prepare());
    expect(await tab.importSave(saveWith({ gold: 900 }))).toBe("refused");
    expect([tab.save.gold, await tab.exportSave(), noticeKinds(tab)]).toEqual([0, newer, ["newer"]]);
  });

  it("save is noticed by a tab that was open before it came", async () => {
    const tab = await openTab();
    await put("save", SAVE_KEYS.current, newer);
    expect([await tab.importSave(saveWith({ gold: 900 })), await tab.exportSave()]).toEqual(["refused", newer]);
  });

  it.each(["suspended", "replays"] as const)(
    "record in %s outlasts all that is done to the same run",
    async (store) => {
      const version = RECORD_VERSION + 1;
      await put(store, `run-1@${version}`, { id: "run-1", version });
      const tab = await openTab();
      await tab.suspend(suspended());
      await tab.finish(finished());
      await tab.replays.remove("run-1");
      expect([await get(store, `run-1@${version}`), noticeKinds(tab)]).toEqual([{ id: "run-1", version }, []]);
    },
  );
});
