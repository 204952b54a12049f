import { describe, expect, it } from "vitest";
import { ShardwakeError, type Trial } from "../../../../host/index.ts";
import { OfferTrials } from "../../../../web/app/run/offer-trials.ts";
import type { RunState } from "../../../../web/worker/protocol.ts";

const SAME = { before: 1, after: 1 };
const TRIAL: Trial = { crowd: SAME, boss: SAME, toughness: SAME };

function stateOf(serial: number, ranked: string[], { aim = "nearest", hasTrials = true } = {}): RunState {
  const offer = { serial, pilot: 0, ids: [...ranked].sort(), ranked };
  return { serial: 1, hasTrials, offer, pilots: [{ seat: 0, aim }] } as unknown as RunState;
}

function setUp(): { trials: OfferTrials; asked: { id: string; settle(answer: Trial | Error): Promise<void> }[] } {
  const asked: ReturnType<typeof setUp>["asked"] = [];
  const ask = (id: string): Promise<Trial> =>
    new Promise((resolve, reject) => {
      asked.push({ id, settle: async (answer) => (answer instanceof Error ? reject(answer) : resolve(answer)) });
    });
  return { trials: new OfferTrials(ask), asked };
}

describe("an offer's trials", () => {
  it("are asked for once, best card first, and fill as they come", async () => {
    const { trials, asked } = setUp();
    const state = stateOf(1, ["b", "a"]);
    expect(trials.of(state)?.size).toBe(0);
    await asked[0]!.settle(TRIAL);
    expect([...trials.of(state)!]).toEqual([["b", TRIAL]]);
    expect(asked.map(({ id }) => id)).toEqual(["b", "a"]);
  });

  it("never show a late answer under the next offer, or under another aim", async () => {
    const { trials, asked } = setUp();
    trials.of(stateOf(1, ["a", "b"]));
    trials.of(stateOf(2, ["a", "b"]));
    await asked[0]!.settle(TRIAL);
    await asked[1]!.settle(new ShardwakeError("CANCELLED", "gone"));
    expect(trials.of(stateOf(2, ["a", "b"]))?.size).toBe(0);
    await asked[2]!.settle(TRIAL);
    expect(trials.of(stateOf(2, ["a", "b"]))?.size).toBe(1);
    expect(trials.of(stateOf(2, ["a", "b"], { aim: "crowd" }))?.size).toBe(0);
  });

  it("are not asked for in a run whose rules have none", () => {
    const { trials, asked } = setUp();
    expect(trials.of(stateOf(1, ["a"], { hasTrials: false }))).toBeUndefined();
    expect(asked).toEqual([]);
  });
});
