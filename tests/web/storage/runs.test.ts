import { describe, expect, it, vi } from "vitest";
import { RECORD_VERSION } from "../../../web/storage/records.ts";
import { MAX_RECENT_REPLAYS } from "../../../web/storage/replay-library.ts";
import { saveWith } from "../../host/career/support.ts";
import { behindTheScenes, finished, openTab, suspended } from "./support.ts";

describe("a suspended run", () => {
  it("comes back as it was last stored", async () => {
    const tab = await openTab();
    await Promise.all([tab.suspend(suspended()), tab.suspend(suspended({ ticks: 6100, snapshot: Uint8Array.of(9) }))]);
    expect(await (await openTab()).suspendedRun("run-1")).toMatchObject(
      suspended({ ticks: 6100, snapshot: Uint8Array.of(9) }),
    );
  });

  it("goes when its gold is banked, even if one more copy was on its way", async () => {
    const tab = await openTab();
    await tab.suspend(suspended());
    await Promise.all([tab.finish(finished()), tab.suspend(suspended())]);
    expect(await behindTheScenes((transaction) => transaction.entries("snapshots"))).toEqual([]);
    expect(await tab.suspendedRun("run-1")).toBeUndefined();
  });

  it("waits behind later ones, however many, until somebody ends it", async () => {
    const tab = await openTab();
    const ids = ["a", "b", "c", "d", "e", "f"];
    for (const id of ids) await tab.suspend(suspended({ id }));
    expect((await tab.suspendedRuns()).map(({ id }) => id)).toEqual(ids.reverse());
    expect(tab.save.bankedRuns).toEqual([]);
  });

  it("is not offered when an imported save has finished it", async () => {
    const tab = await openTab();
    await tab.suspend(suspended());
    await tab.importSave(saveWith({ bankedRuns: ["run-1"] }));
    expect(await tab.suspendedRun("run-1")).toBeUndefined();
  });

  it("keeps its gold when its snapshot is gone", async () => {
    const tab = await openTab();
    await tab.suspend(suspended());
    await behindTheScenes((transaction) => transaction.put("snapshots", `run-1@${RECORD_VERSION}`, "rubbish"));
    expect(await tab.suspendedRun("run-1")).toMatchObject({ gold: 200, snapshot: new Uint8Array() });
  });
});

describe("the replay library", () => {
  it("holds the latest runs and every kept one, newest first, whatever the clock says", async () => {
    const now = vi.spyOn(Date, "now").mockReturnValue(0);
    const tab = await openTab();
    await tab.finish(finished({ id: "favourite" }));
    await tab.replays.keep("favourite", true);
    for (let run = 0; run <= MAX_RECENT_REPLAYS; run++) await tab.finish(finished({ id: `run-${run}` }));
    now.mockRestore();
    const ids = (await tab.replays.list()).map(({ id }) => id);
    expect(ids).toHaveLength(MAX_RECENT_REPLAYS + 1);
    expect([ids[0], ...ids.slice(-2)]).toEqual([`run-${MAX_RECENT_REPLAYS}`, "run-1", "favourite"]);
    expect([await tab.replays.text("favourite"), await tab.replays.text("run-0")]).toEqual(["the replay", undefined]);
  });

  it("deletes a replay and not its gold", async () => {
    const tab = await openTab();
    await tab.finish(finished());
    await tab.replays.remove("run-1");
    expect([await tab.replays.list(), await tab.replays.text("run-1"), tab.save.gold]).toEqual([[], undefined, 200]);
  });
});

it("records a sandbox run's replay but not its telemetry", async () => {
  const tab = await openTab();
  await tab.finish(finished({ sandbox: true }));
  expect(await tab.replays.list()).toHaveLength(1);
  expect((await tab.telemetry.read()).lines).toEqual([]);
});

it("asks once for persistent storage, when there is something to lose", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  const tab = await openTab();
  await tab.changeSettings({ shake: 0 });
  expect(persist).not.toHaveBeenCalled();
  await tab.finish(finished());
  await tab.finish(finished({ id: "run-2" }));
  expect(persist).toHaveBeenCalledOnce();
});
