import { expect, it } from "vitest";
import { adoptSave, bankRun, isNewBest, type RunResult } from "../../../host/career/bank.ts";
import { deepestOpen } from "../../../host/career/feats.ts";
import { freshSave, MAX_GOLD, REMEMBERED_RUNS } from "../../../host/career/save.ts";
import { DEFAULT_SETTINGS } from "../../../host/career/settings.ts";
import { bible, runResult, saveWith } from "./support.ts";

it("banks a run once", () => {
  const save = bankRun(freshSave(), runResult());
  expect(save).toMatchObject({ gold: 200, totals: { runs: 1, wins: 0, kills: 300 } });
  expect(bankRun(save, runResult({ gold: 900 }))).toBe(save);
});

it("gives a sandbox run no gold and no record", () => {
  expect(bankRun(freshSave(), runResult({ sandbox: true }))).toEqual(saveWith({ bankedRuns: ["run-1"] }));
});

it("ranks a win over a longer loss, losses by time, and wins by kills", () => {
  const afterLoss = bankRun(freshSave(), runResult());
  expect(isNewBest(freshSave(), runResult())).toBe(false);
  expect(isNewBest(afterLoss, runResult({ ticks: 6001, kills: 1 }))).toBe(true);
  expect(isNewBest(afterLoss, runResult({ ticks: 5999, kills: 999 }))).toBe(false);
  const afterWin = bankRun(afterLoss, runResult({ id: "run-2", won: true, ticks: 100 }));
  expect(afterWin.bests).toEqual({ survival: { won: true, ticks: 100, kills: 300 } });
  expect(isNewBest(afterWin, runResult({ won: true, ticks: 50, kills: 301 }))).toBe(true);
  expect(isNewBest(afterWin, runResult({ ticks: 9999, kills: 999 }))).toBe(false);
});

it("stays within its limits however long a career is", () => {
  let save = saveWith({ gold: MAX_GOLD - 1 });
  for (let run = 0; run <= REMEMBERED_RUNS; run++) save = bankRun(save, runResult({ id: `run-${run}` }));
  expect(save.gold).toBe(MAX_GOLD);
  expect(save.bankedRuns).toHaveLength(REMEMBERED_RUNS);
  expect(save.bankedRuns[0]).toBe("run-1");
});

it("keeps this device's banked runs and its answer on telemetry through an import", () => {
  const imported = saveWith({
    gold: 7,
    bankedRuns: ["b"],
    settings: { ...DEFAULT_SETTINGS, shake: 0, telemetry: true },
  });
  expect(adoptSave(saveWith({ gold: 90, revision: 40, bankedRuns: ["a"] }), imported)).toMatchObject({
    gold: 7,
    revision: 40,
    bankedRuns: ["b", "a"],
    settings: { shake: 0, telemetry: false },
  });
});

it("opens the next depth with a win, and with nothing else", () => {
  const opened = (fields: Partial<RunResult>): number =>
    deepestOpen(bankRun(saveWith({ depthsWon: 3 }), runResult(fields)), bible);
  expect([3, 1, undefined].map((depth) => opened({ won: true, depth }))).toEqual([4, 3, 3]);
  expect([{ won: false }, { sandbox: true }].map((fields) => opened({ won: true, depth: 3, ...fields }))).toEqual([
    3, 3,
  ]);
  expect([deepestOpen(freshSave(), bible), opened({ won: true, depth: bible.depths.length })]).toEqual([
    0,
    bible.depths.length,
  ]);
});

const MARK = { id: "feat", amount: 4, goal: 10, addsUp: true };

it("gives practice no gold, record, depth or feat", () => {
  const save = bankRun(freshSave(), runResult());
  const practice = runResult({ id: "run-2", practice: true, won: true, depth: 0, feats: [MARK] });
  expect(isNewBest(save, practice)).toBe(false);
  for (const result of [practice, { ...practice, breach: { ticks: 5, horde: 600 } }]) {
    expect(bankRun(save, result)).toEqual({ ...save, bankedRuns: ["run-1", "run-2"] });
  }
});

it("banks only the score and the feats of a Breach, once, and keeps the longest", () => {
  const afterWin = bankRun(freshSave(), runResult({ won: true, depth: 0 }));
  const breach = (id: string, ticks: number) => runResult({ id, feats: [MARK], breach: { ticks, horde: 2 * ticks } });
  const save = bankRun(afterWin, breach("first", 500));
  const banked = { bankedRuns: ["run-1", "first"], featProgress: { feat: 4 }, bestBreach: { ticks: 500, horde: 1000 } };
  expect(save).toEqual({ ...afterWin, ...banked });
  expect(bankRun(save, breach("first", 900))).toBe(save);
  expect([499, 501].map((ticks) => isNewBest(save, breach("second", ticks)))).toEqual([false, true]);
  expect([499, 501].map((ticks) => bankRun(save, breach("second", ticks)).bestBreach?.ticks)).toEqual([500, 501]);
});
