import { deleteDB } from "idb";
import { describe, expect, it, vi } from "vitest";
import { DATABASE_NAME } from "../../../web/storage/indexed-database.ts";
import { SAVE_KEYS } from "../../../web/storage/save-store.ts";
import { behindTheScenes, databaseWithQuota, finished, noticeKinds, openTab, suspended } from "./support.ts";

const store = (key: string, value: unknown) => behindTheScenes((transaction) => transaction.put("save", key, value));

describe("full storage", () => {
  it("gives up the oldest replays that were not kept, and nothing else", async () => {
    const tab = await openTab({ database: await databaseWithQuota({ chars: 35_000 }) });
    const replay = "r".repeat(10_000);
    await tab.finish(finished({ id: "kept", replay }));
    await tab.replays.keep("kept", true);
    for (const id of ["a", "b", "c", "d"]) await tab.finish(finished({ id, replay }));
    expect((await tab.replays.list()).map(({ id }) => id)).toEqual(["d", "c", "kept"]);
    expect((await tab.telemetry.read()).lines).toHaveLength(5);
    expect([tab.save.gold, noticeKinds(tab)]).toEqual([1000, []]);
  });

  it("goes on from memory with one notice, keeps the last good save, and catches up when there is room", async () => {
    const quota = { chars: Infinity };
    const tab = await openTab({ database: await databaseWithQuota(quota) });
    await tab.finish(finished());
    await tab.suspend(suspended({ id: "run-2" }));
    quota.chars = 0;
    expect(await tab.finish(finished({ id: "run-2" }))).toMatchObject({ banked: true });
    expect([tab.save.gold, noticeKinds(tab)]).toEqual([400, ["full"]]);
    expect(await tab.suspendedRun("run-2")).toBeUndefined();
    const meanwhile = await openTab();
    expect([meanwhile.save.gold, (await meanwhile.suspendedRun("run-2"))?.id]).toEqual([200, "run-2"]);

    quota.chars = Infinity;
    await tab.refresh();
    const later = await openTab();
    expect([later.save.gold, await later.suspendedRun("run-2")]).toEqual([400, undefined]);
  });
});

describe("blocked storage", () => {
  const refusing = {
    open() {
      throw new DOMException("Denied", "SecurityError");
    },
  };

  it.each([
    ["refuses", refusing],
    ["is missing", undefined],
  ])("leaves a whole visit playable when IndexedDB %s", async (_, factory) => {
    vi.stubGlobal("indexedDB", factory);
    const tab = await openTab();
    await tab.finish(finished());
    const told: string[] = [];
    tab.onNotice(({ text }) => told.push(text()));
    expect(told).toEqual([expect.stringContaining("Export your save")]);
    expect([tab.save.gold, await tab.replays.text("run-1")]).toEqual([200, "the replay"]);
    expect(await tab.importSave(tab.save)).toBe("this-visit");
  });
});

describe("a damaged save", () => {
  it.each(['{"format":"shardwake-save","ver', 42])("gives way to the last good copy (%s)", async (damage) => {
    await (await openTab()).finish(finished());
    await store(SAVE_KEYS.current, damage);
    const tab = await openTab();
    expect([tab.save.gold, noticeKinds(tab)]).toEqual([200, ["corrupt"]]);
    expect(noticeKinds(await openTab())).toEqual([]);
  });

  it("is set aside for export when there is no good copy", async () => {
    await store(SAVE_KEYS.current, '{"gold": 9000');
    const tab = await openTab();
    await tab.finish(finished());
    expect([tab.save.gold, noticeKinds(tab), await tab.damagedSave()]).toEqual([200, ["corrupt"], '{"gold": 9000']);
  });

  it("cannot be made by a faulty change", async () => {
    const tab = await openTab();
    await tab.finish(finished());
    await expect(tab.update((save) => ({ ...save, gold: NaN }))).rejects.toThrow();
    expect([tab.save.gold, (await openTab()).save.gold]).toEqual([200, 200]);
  });
});

it("writes an open tab's save back after site data is cleared", async () => {
  const tab = await openTab();
  await tab.finish(finished());
  await deleteDB(DATABASE_NAME);
  await tab.refresh();
  expect((await openTab()).save.gold).toBe(200);
});
