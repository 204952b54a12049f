import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ABANDONED_MS, bankAbandonedRuns, bankOwnRun, noteRun } from "../../../../web/app/online/gold-notes.ts";
import type { FinishedRun } from "../../../../web/storage/career-storage.ts";

const setup = { mode: "survival", ruleset: "crystals", difficulty: "normal", ship: "wasp", seed: 1, sandbox: false };
const run = (id: string, gold: number) => ({ id, ...setup, ticks: 600, kills: 9, level: 2, gold });

class FakeStorage {
  getItem(key: string): unknown {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

function newBank() {
  const paid = new Map<string, number>();
  const finish = async ({ id, gold }: FinishedRun) => {
    const banked = !paid.has(id);
    if (banked) paid.set(id, gold);
    return { banked, newBest: false };
  };
  return { paid, storage: { finish }, notify: vi.fn() };
}

beforeEach(() => void vi.useFakeTimers().stubGlobal("localStorage", new FakeStorage()));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

it("a reloaded tab that is out of its run banks its own gold at once, and leaves another tab's", async () => {
  const bank = newBank();
  noteRun(run("a-0", 3), "mine");
  noteRun(run("a-0", 41), "mine");
  noteRun(run("a-1", 7), "theirs");
  await bankOwnRun(bank, "mine");
  await bankOwnRun(bank, "mine");
  expect([...bank.paid]).toEqual([["a-0", 41]]);
  expect(bank.notify.mock.calls).toEqual([[expect.stringContaining("41 gold"), "good"]]);
  expect(Object.keys(localStorage)).toHaveLength(1);
});

it("a closed tab's run is banked by any page, but never one that is still being flown", async () => {
  const bank = newBank();
  noteRun(run("closed", 12), "one");
  bankAbandonedRuns(bank);
  for (let minute = 0; minute < 5; minute++) {
    noteRun(run("flown", minute), "other");
    await vi.advanceTimersByTimeAsync(ABANDONED_MS / 2);
  }
  expect([...bank.paid]).toEqual([["closed", 12]]);
});

it("says nothing of a run that reached its results, or of a note that cannot be read", async () => {
  const bank = newBank();
  bank.paid.set("a-0", 50);
  noteRun(run("a-0", 41), "mine");
  localStorage.setItem("shardwake.unbanked.1.b-0", '{"run":');
  await bankOwnRun(bank, "mine");
  expect([[...bank.paid], bank.notify.mock.calls]).toEqual([[["a-0", 50]], []]);
});
