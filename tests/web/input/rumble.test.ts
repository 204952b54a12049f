import { afterEach, describe, expect, it, vi } from "vitest";
import { EventFlag, EventType } from "../../../assembly/abi.ts";
import { padId } from "../../../web/input/pad/pads.ts";
import { createInput } from "../../../web/input/input.ts";
import { LOCAL_DEVICE } from "../../../web/input/intents.ts";
import { rumbleOf } from "../../../web/input/rumble.ts";

afterEach(() => vi.unstubAllGlobals());

const motors = (result: () => Promise<string> = () => Promise.resolve("complete")) => ({ playEffect: vi.fn(result) });

/** The page's input, in a browser whose pads have these motors. `null` is a slot whose pad has gone. */
function inputWith(...slots: (object | null | undefined)[]) {
  const pads = slots.map((vibrationActuator, index) =>
    vibrationActuator === null ? null : { index, connected: true, vibrationActuator },
  );
  vi.stubGlobal("window", Object.assign(new EventTarget(), { matchMedia: () => ({ matches: false }) }));
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("navigator", { getGamepads: () => pads });
  return createInput({ onIntent: vi.fn(), onUnplug: vi.fn(), onFocusLost: vi.fn() });
}

describe("rumble", () => {
  it("shakes the one pad that is named, for as long as asked", () => {
    const [other, named] = [motors(), motors()];
    const input = inputWith(null, other, named);
    input.rumble(padId(2), 0.25, 0.5);
    input.rumble(LOCAL_DEVICE, 1, 1);
    expect(named.playEffect.mock.calls).toEqual([
      ["dual-rumble", { duration: 500, strongMagnitude: 0.25, weakMagnitude: 0.5 }],
    ]);
    expect(other.playEffect).not.toHaveBeenCalled();
  });

  it("follows the setting", () => {
    const pad = motors();
    const input = inputWith(pad);
    const countAfter = (rumble: boolean): number => {
      input.configure({ rumble });
      input.rumble(padId(0), 1, 1);
      return pad.playEffect.mock.calls.length;
    };
    expect([countAfter(false), countAfter(true)]).toEqual([0, 1]);
  });

  it("does no harm with a pad that has gone, has no motors, or refuses", () => {
    const refusing = { playEffect: () => Promise.reject(new Error("NotSupportedError")) };
    const input = inputWith(null, undefined, {}, refusing);
    for (const index of [0, 1, 2, 3]) expect(() => input.rumble(padId(index), 1, 1)).not.toThrow();
  });

  it("is for hits, evolutions and going down, which is the strongest", () => {
    const strengthOf = (type: EventType, flags = 0): number => rumbleOf({ type, flags })?.[0] ?? 0;
    expect(strengthOf(EventType.PilotDown)).toBeGreaterThan(strengthOf(EventType.PilotHurt));
    expect(Math.min(strengthOf(EventType.PilotHurt), strengthOf(EventType.Evolve))).toBeGreaterThan(0);
    expect([strengthOf(EventType.PilotHurt, EventFlag.Absorbed), strengthOf(EventType.Kill)]).toEqual([0, 0]);
  });
});
