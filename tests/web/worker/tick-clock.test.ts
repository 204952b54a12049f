import { describe, expect, it } from "vitest";
import { MAX_CATCH_UP_TICKS, TickClock } from "../../../web/worker/tick-clock.ts";

function started(speed = 1): TickClock {
  const clock = Object.assign(new TickClock(), { speed });
  clock.take(0);
  return clock;
}

describe("the worker's clock", () => {
  it.each([24, 50, 60, 144, 1000])("gives 60 ticks a second when it is asked %i times a second", (hertz) => {
    const clock = started();
    let ticks = 0;
    for (let call = 1; call <= hertz * 10; call++) ticks += clock.take((call * 1000) / hertz);
    expect(ticks + clock.blend).toBeCloseTo(600);
  });

  it("catches up four ticks at most, and does not owe the rest", () => {
    const clock = started();
    expect(clock.take(60_005)).toBe(MAX_CATCH_UP_TICKS);
    expect(clock.take(60_006)).toBe(0);
  });

  it("owes nothing for the time that it was stopped", () => {
    const clock = started();
    clock.stop();
    expect(clock.blend).toBe(1);
    expect(clock.take(60_000)).toBe(1);
  });

  it("says how far it is into the next tick, and when that is due", () => {
    const clock = started();
    clock.take(25);
    expect(clock.blend).toBeCloseTo(0.5);
    expect(clock.msToNextTick(27)).toBeCloseTo(1000 / 120 - 2);
  });

  it("runs a replay faster or slower", () => {
    expect(started(8).take(51)).toBe(24);
    expect(started(0.5).take(101)).toBe(3);
  });
});
