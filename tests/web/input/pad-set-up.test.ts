import { describe, expect, it } from "vitest";
import { settingsSchema } from "../../../host/career/settings.ts";
import { PadSetUp } from "../../../web/input/pad/set-up.ts";
import { PadSetUpScreen, PATIENCE_S } from "../../../web/ui/screens/pad-set-up.ts";
import { drive } from "../ui/support.ts";
import { bench, pad, SHIP } from "./support.ts";

/** A button, or an axis and where it goes. */
type Touch = number | readonly [axis: number, to: number];

/** Its buttons run backwards, its stick is on axes 3 and 2 and upside down, axis 0 is a trigger and axis 4 a hat. */
const ODD = { name: "Odd pad", standard: false, buttonCount: 8, axes: [-1, 0, 0, 0, 9 / 7] };
const HAT: Touch[] = [
  [4, -1],
  [4, 1 / 7],
  [4, 5 / 7],
  [4, -3 / 7],
];
const EVERY_PART: Touch[] = [7, 6, 5, 4, 3, [0, 1], 0, ...HAT, [3, 1], [2, -1]];

function withOddPad() {
  const input = bench();
  const hold = (touch: Touch): void => {
    if (typeof touch === "number") return input.poll(pad([touch], ODD));
    input.poll(pad([], { ...ODD, axes: ODD.axes.map((rest, axis) => (axis === touch[0] ? touch[1] : rest)) }));
  };
  const rest = (): void => input.poll(pad([], ODD));
  rest();
  return { ...input, hold, rest, press: (...touches: Touch[]) => touches.forEach((touch) => (hold(touch), rest())) };
}

function setUpBy(...touches: Touch[]) {
  const [input, setUp] = [withOddPad(), new PadSetUp()];
  input.hub.readPads((reading) => setUp.read(reading));
  input.rest();
  input.press(...touches);
  return { input, setUp };
}

/** The pad on a new page, with the set-up read back from a save. */
function afterReload({ result }: PadSetUp) {
  const input = withOddPad();
  input.hub.configure(settingsSchema.parse(JSON.parse(JSON.stringify({ padLayouts: [result] }))));
  return input;
}

describe("setting up a pad", () => {
  it("learns buttons, triggers, a hat and a stick, presses nothing meanwhile, and is kept", () => {
    const { input, setUp } = setUpBy(...EVERY_PART);
    expect([setUp.asked, input.heard()]).toEqual([undefined, []]);
    const later = afterReload(setUp);
    later.press(...EVERY_PART.slice(0, -2));
    expect(later.heard().join(" ")).toBe("confirm back+skip reroll stats previous next pause up down left right");
    later.hold([2, -1]);
    expect(later.hub.steering("pad:0", SHIP)).toEqual({ x: 0, y: 1 });
    expect(later.hub.inUse().glyphs.confirm!.label).toBe("8");
  });

  it("takes nothing twice, and no button for a stick", () => {
    expect(setUpBy(7, 6, 6).setUp.asked).toBe("west");
    expect(setUpBy(...EVERY_PART.slice(0, -2), 1).setUp.asked).toBe("stickRight");
    expect(setUpBy(...EVERY_PART.slice(0, -1), [3, -1]).setUp.asked).toBe("stickDown");
  });

  it("skips a part by the first button, and a pad with few buttons becomes a remote", () => {
    const later = afterReload(setUpBy(7, 6, 7, 7, 7, 7, 7, ...HAT, 7, 7).setUp);
    later.press(7, 6);
    expect(later.heard()).toEqual(["confirm+pause", "back+pause"]);
  });

  it("keeps no layout that cannot steer", () => {
    const { setUp } = setUpBy(...Array<number>(EVERY_PART.length).fill(7));
    expect([setUp.asked, setUp.result]).toEqual([undefined, undefined]);
  });

  it("listens only to the pad that answered first", () => {
    const { input, setUp } = setUpBy(7);
    for (const down of [[], [1], []]) input.poll(pad([], ODD), pad(down, { index: 1 }));
    expect(setUp.asked).toBe("east");
  });

  it("gives up when no step has been answered for a while", () => {
    const { input, setUp } = setUpBy();
    const screen = drive(new PadSetUpScreen(setUp));
    screen.wait(PATIENCE_S - 1);
    input.press(7);
    screen.wait(2);
    expect(screen.outcomes).toEqual([]);
    screen.wait(PATIENCE_S);
    expect(screen.outcomes).toEqual(["timedOut"]);
  });
});
