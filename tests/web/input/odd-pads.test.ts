import { describe, expect, it } from "vitest";
import type { Captured } from "../../../web/input/bindings.ts";
import { bench, pad, type PadShape, SHIP, STILL } from "./support.ts";

const [HAT_REST, HAT_UP, HAT_RIGHT, HAT_DOWN, HAT_DOWN_LEFT] = [9 / 7, -1, -3 / 7, 1 / 7, 3 / 7];
const withHat = (hat: number): number[] => [0, 0, 0, 0, 0, 0, 0, 0, 0, hat];
const raw = (name: string, buttonCount: number, axes: readonly number[]) => ({
  name,
  buttonCount,
  axes,
  standard: false,
});
const pushed = (shape: PadShape, axis: number, to: number) =>
  pad([], { ...shape, axes: shape.axes!.map((value, at) => (at === axis ? to : value)) });

describe("a device that nobody touches", () => {
  it.each<[string, PadShape, number[]]>([
    ["infinite axes", { axes: [Infinity, -Infinity, Infinity, Infinity] }, []],
    ["axes that are not numbers", { axes: [NaN, NaN, NaN, NaN] }, []],
    ["axes far out of range", { axes: [1e308, -32768, 255, 255] }, []],
    ["pedals at their ends", raw("Rudder", 4, [-1, -1, 1, 1, -1, 1, -1, 1]), []],
    ["a worn right stick", { axes: [0, 0, 0, 0.3] }, []],
    ["buttons that are stuck", {}, [0, 9, 13]],
    ["nothing at all", raw("", 0, []), []],
  ])("does nothing with %s", (_name, shape, down) => {
    const input = bench();
    for (let frame = 0; frame < 120; frame++) input.poll(pad(down, shape));
    expect([input.heard(), input.hub.steering("pad:0", SHIP), input.hub.inUse().kind]).toEqual([[], STILL, "keyboard"]);
  });

  it("stops steering when a good axis goes bad", () => {
    const input = bench();
    for (const x of [1, Infinity]) input.frame(pad([], { axes: [x, 0] }));
    expect(input.hub.steering("pad:0", SHIP)).toEqual(STILL);
  });

  it("counts the press that woke it, as it ends", () => {
    const input = bench();
    for (const down of [[0], [0], [], []]) input.poll(pad(down));
    expect(input.heard()).toEqual(["confirm"]);
  });

  it("steers with a stick that woke it, once that has been let go", () => {
    const input = bench();
    for (const x of [1, ...Array<number>(20).fill(0), 1]) input.poll(pad([], { axes: [x, 0] }));
    expect(input.hub.steering("pad:0", SHIP)).toEqual({ x: 1, y: 0 });
  });
});

describe("a pad with no standard mapping", () => {
  const linux = [0, 0, -1, 0, 0, -1, 0, 0];
  const hat = withHat(HAT_REST);

  it.each<[PadShape, number[], string]>([
    [raw("Generic pad", 11, linux), [0, 1, 2, 3, 7], "A B X Y MENU"],
    [raw("Generic pad", 17, linux), [0, 1, 2, 3, 7], "A B X Y MENU"],
    [raw("045e-028e-Microsoft X-Box 360 pad", 11, Array<number>(8).fill(0)), [0, 1, 2, 3, 7], "A B X Y MENU"],
    [raw("045e-0b13-Xbox Wireless Controller", 15, [0, 0, 0, 0, -1, -1, 0, 0]), [0, 1, 3, 4, 11], "A B X Y MENU"],
    [raw("054c-09cc-Wireless Controller", 13, linux), [0, 1, 3, 2, 9], "Cross Circle Square Triangle OPTIONS"],
    [raw("54c-ce6-Wireless Controller", 14, hat), [1, 2, 0, 3, 9], "Cross Circle Square Triangle OPTIONS"],
    [raw("057e-2009-Nintendo Switch Pro Controller", 14, [0, 0, 0, 0, 0, 0]), [0, 1, 3, 2, 10], "B A Y X +"],
    [raw("057e-2009-Pro Controller", 16, hat), [0, 1, 2, 3, 9], "B A Y X +"],
    [raw("Logitech Dual Action (Vendor: 046d Product: c216)", 12, hat), [1, 2, 0, 3, 9], "2 3 1 4 10"],
    [raw("USB Gamepad (Vendor: 0079 Product: 0011)", 10, [0, 0]), [2, 1, 3, 0, 9], "B A Y X +"],
    [raw("Arcade stick", 12, [0, 0]), [0, 1, 2, 3, 9], "1 2 3 4 10"],
  ])("has its face buttons and Start, under their own names: $name", (shape, buttons, labels) => {
    const input = bench();
    input.poll(pad([], shape));
    for (const button of buttons) for (const down of [[button], []]) input.poll(pad(down, shape));
    expect(input.heard()).toEqual(["confirm", "back+skip", "reroll", "stats", "pause"]);
    const { confirm, back, reroll, stats, pause } = input.hub.inUse().glyphs;
    expect([confirm, back, reroll, stats, pause].map((glyph) => glyph!.label).join(" ")).toBe(labels);
  });

  it("has its d-pad on the last two axes, and its triggers do nothing", () => {
    const [input, shape] = [bench(), raw("Generic pad", 11, linux)];
    for (const [axis, to] of [
      [0, 0],
      [2, 1],
      [5, 1],
      [7, -1],
      [6, 1],
      [7, 1],
      [6, -1],
    ] as const)
      input.poll(pushed(shape, axis, to));
    expect([input.heard(), input.hub.steering("pad:0", SHIP)]).toEqual([
      ["up", "right", "down", "left"],
      { x: -1, y: 0 },
    ]);
  });

  it.each([HAT_REST, 23 / 7])("has its d-pad on a hat that rests at %d, with the diagonals", (rest) => {
    const [input, shape] = [bench(), raw("Generic pad", 12, withHat(rest))];
    for (const to of [rest, HAT_UP, rest, HAT_RIGHT, rest, HAT_DOWN, HAT_DOWN_LEFT]) input.poll(pushed(shape, 9, to));
    expect(input.heard()).toEqual(["up", "right", "down"]);
    expect(input.hub.steering("pad:0", SHIP)).toEqual({
      x: expect.closeTo(-Math.SQRT1_2),
      y: expect.closeTo(Math.SQRT1_2),
    });
  });

  it("is a remote if it has no Start, so that it can pause", () => {
    const input = bench();
    input.frame(pad([0], raw("Joystick", 6, [0, 0])));
    expect([input.heard(), input.hub.inUse().kind]).toEqual([["confirm+pause"], "remote"]);
  });
});

it.each(["Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", "Joy-Con (L/R) Extended Gamepad"])(
  "%s is prompted with Nintendo's letters",
  (name) => {
    const input = bench();
    input.frame(pad([0], { name }));
    expect(input.hub.inUse().glyphs).toMatchObject({ confirm: { label: "B" }, back: { label: "A" } });
  },
);

describe("a pad that is listed twice", () => {
  const both = (first: number[], second = first) => [pad(first), pad(second, { index: 1, name: "Virtual" })];

  it("presses and steps once, from its very first press, and offers no second pilot", () => {
    const input = bench();
    for (const down of [[1], [], [13], [], [1], []]) input.poll(...both(down));
    expect([input.heard(), input.hub.devices().length]).toEqual([["back+skip", "down", "back+skip"], 2]);
  });

  it("repeats a held step once", () => {
    const input = bench();
    for (let frame = 0; frame < 30; frame++) input.frame(...both([13]));
    expect(input.heard()).toEqual(["down", "down again"]);
  });

  it("stays one device, whichever listing is a frame late", () => {
    const input = bench();
    for (const reports of [both([0], []), both([0]), both([]), both([], [2]), both([2])]) input.frame(...reports);
    expect([input.heard(), input.intents.map(({ device }) => device.id)]).toEqual([
      ["confirm", "reroll"],
      ["pad:0", "pad:0"],
    ]);
  });

  it("binds a button without acting on it", () => {
    const input = bench();
    const taken: (Captured | undefined)[] = [];
    input.hub.capture((pressed) => taken.push(pressed));
    input.frame(...both([1]));
    expect([taken, input.heard()]).toEqual([[{ button: 1 }], []]);
  });

  it("is told from two players, who have also pressed apart", () => {
    const input = bench();
    for (const reports of [both([2], []), both([], [3]), both([0])]) {
      input.frame(...reports);
      input.wait(0.5);
    }
    expect(input.heard()).toEqual(["reroll", "stats", "confirm", "confirm"]);
  });

  it("is found out too when its driver types keys", () => {
    const input = bench();
    input.frame(pad());
    for (let press = 0; press < 4; press++) {
      input.type("ArrowDown");
      for (const down of [[13], []]) input.frame(pad(down));
      input.wait(0.5);
    }
    expect(input.heard()).toHaveLength(5);
  });
});
