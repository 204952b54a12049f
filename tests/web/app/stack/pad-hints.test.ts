import { describe, expect, it, vi } from "vitest";
import { Listeners } from "../../../../host/base/listeners.ts";
import type { Services } from "../../../../web/app/services.ts";
import { hintAtSound } from "../../../../web/app/stack/pad-hints.ts";
import type { RunState } from "../../../../web/worker/protocol.ts";
import { runState } from "../../ui/fixtures.ts";

function hintsAfter(sound: string, kind: string, ...states: RunState[]): number {
  const listeners = new Listeners<RunState>();
  const currentRun = { onState: (listener: (state: RunState) => void) => listeners.add(listener) };
  const notify = vi.fn();
  hintAtSound({
    currentRun,
    notify,
    audio: { state: sound },
    input: { inUse: () => ({ kind }) },
  } as unknown as Services);
  for (const state of states) listeners.tell(state);
  return notify.mock.calls.length;
}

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
