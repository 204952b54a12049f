import { describe, expect, it, vi } from "vitest";
import { Listeners } from "../../../../host/base/listeners.ts";
import type { Services } from "../../../../web/app/services.ts";
import { hintAtPadSetUp, hintAtSound } from "../../../../web/app/stack/pad-hints.ts";
import type { RunState } from "../../../../web/worker/protocol.ts";
import { bench, pad } from "../../input/support.ts";
import { runState } from "../../ui/fixtures.ts";

function timesShown(hint: (services: Services) => void, services: object, states: RunState[]): number {
  const listeners = new Listeners<RunState>();
  const currentRun = { onState: (listener: (state: RunState) => void) => listeners.add(listener) };
  const notify = vi.fn();
  hint({ ...services, currentRun, notify } as unknown as Services);
  for (const state of states) listeners.tell(state);
  return notify.mock.calls.length;
}

const hintsAfter = (sound: string, kind: string, ...states: RunState[]): number =>
  timesShown(hintAtSound, { audio: { state: sound }, input: { inUse: () => ({ kind }) } }, states);

it.each([
  ["Arcade stick", [0], 1],
  ["Arcade stick", [], 0],
  ["054c-09cc-Wireless Controller", [0], 0],
])("a raw %s with the buttons %j down brings the hint at setting it up %i times", (name, down, times) => {
  const input = bench();
  input.frame(pad(down, { name, standard: false, buttonCount: 13, axes: [0, 0] }));
  const state = runState("survival");
  expect(timesShown(hintAtPadSetUp, { input: input.hub }, [state, state])).toBe(times);
});

describe("the hint at how to start sound", () => {
  const flying = runState("survival");

  it("is shown once to a pad that flies in silence", () => {
    expect(hintsAfter("locked", "pad", flying, flying)).toBe(1);
  });

  it("is not shown once sound runs, to a keyboard, at a run's very start, or over the title's demo", () => {
    expect(hintsAfter("running", "pad", flying)).toBe(0);
    expect(hintsAfter("locked", "keyboard", flying)).toBe(0);
    expect(hintsAfter("locked", "pad", { ...flying, tick: 1 }, { ...flying, source: { kind: "demo" } })).toBe(0);
  });
});
