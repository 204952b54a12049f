import { describe, expect, it } from "vitest";
import { NO_REMAP, rebind } from "../../../web/input/bindings.ts";
import type { ShellInput } from "../../../web/input/pad/shell-input.ts";
import { bench, pad, type PadShape, SHIP } from "./support.ts";

const tilted = (x: number, y = 0) => pad([], { axes: [x, y, 0, 0] });

function pressEach(buttons: readonly number[], shape?: PadShape) {
  const input = bench();
  for (const button of buttons) for (const down of [[button], []]) input.frame(pad(down, shape));
  return input;
}

describe("a pad", () => {
  it("gives A, B, X, Y and Start their meanings", () => {
    expect(pressEach([0, 1, 2, 3, 9]).heard()).toEqual(["confirm", "back+skip", "reroll", "stats", "pause"]);
  });

  it("presses once, however long a button is held, and not again when the window comes back", () => {
    const input = bench();
    for (let frame = 0; frame < 120; frame++) input.frame(pad([0]));
    input.hub.loseFocus();
    input.frame(pad([0]));
    expect(input.heard()).toEqual(["confirm"]);
  });

  it.each([
    ["stick", tilted(1)],
    ["d-pad", pad([15])],
  ])("steps once for a held %s, and repeats only after a pause", (_name, held) => {
    const input = bench();
    for (let frame = 0; frame < 20; frame++) input.frame(held);
    expect(input.heard()).toEqual(["right"]);
    for (let frame = 0; frame < 10; frame++) input.frame(held);
    expect(input.heard()).toEqual(["right", "right again"]);
  });

  it("takes a trembling stick for one step, and its rebound for none", () => {
    const input = bench();
    for (const x of [0.3, 0.65, 0.55, 0.65, 0.5, 0.9, 0, -0.7, 0]) input.frame(tilted(x));
    expect(input.heard()).toEqual(["right"]);
  });

  it("takes a bouncing contact for one step, and two quick presses for two", () => {
    const input = bench();
    [[], [13], [], [13], []].forEach((down, at) => input.hub.updatePads([pad(down)], at * 0.007));
    expect(input.heard()).toEqual(["down"]);
    expect(pressEach([13, 13]).heard()).toEqual(["down", "down"]);
  });

  it("does not walk through a menu with the stick that was steering", () => {
    const input = bench();
    input.hub.setFlying(true);
    input.frame(tilted(1));
    input.hub.setFlying(false);
    for (let frame = 0; frame < 120; frame++) input.frame(tilted(1));
    expect(input.heard()).toEqual(["right"]);
  });

  it("steers with a dead zone, and never faster than one", () => {
    const input = bench();
    const speedAt = (report: ReturnType<typeof pad>): number => {
      input.frame(report);
      const { x, y } = input.hub.steering("pad:0", SHIP);
      return Math.hypot(x, y);
    };
    expect([tilted(0.15), tilted(NaN), tilted(1, 1), pad([12, 15])].map(speedAt)).toEqual([
      0,
      0,
      expect.closeTo(1),
      expect.closeTo(1),
    ]);
  });

  it("keeps its id when an earlier pad unplugs", () => {
    const input = bench();
    input.frame(tilted(1), pad([], { index: 1 }));
    input.frame(pad([0], { index: 1 }));
    expect(input.notices).toEqual(["unplugged pad:0"]);
    expect(input.intents.pop()!.device).toEqual({ id: "pad:1", kind: "pad" });
    expect(input.hub.steering("pad:0", SHIP)).toEqual({ x: 0, y: 0 });
  });

  it("shows the names on its own buttons, and follows a remapping", () => {
    const input = pressEach([0], { name: "Wireless Controller (Vendor: 054c)" });
    expect(input.hub.inUse().glyphs.reroll!.label).toBe("Square");
    input.hub.configure({ remap: rebind(NO_REMAP, "reroll", { button: 3 }) });
    expect(input.hub.inUse().glyphs).toMatchObject({ reroll: { label: "Triangle" }, stats: { label: "Square" } });
  });
});

describe("a pad with no B", () => {
  it.each<[string, PadShape, number]>([
    ["two buttons", { buttonCount: 2 }, 1],
    ["three slots", { buttonCount: 3 }, 2],
    ["a remote's name", { name: "Siri Remote" }, 2],
  ])("is a remote when it has %s", (_name, shape, playPause) => {
    const input = pressEach([0, playPause], shape);
    expect(input.heard()).toEqual(["confirm+pause", "reroll+pause"]);
    expect(input.hub.inUse()).toMatchObject({ kind: "remote", pad: false });
  });

  it("never skips by Back", () => {
    expect(pressEach([1], { name: "Remote" }).heard()).toEqual(["back+pause"]);
  });
});

describe("a shell's feed", () => {
  it("acts at once, so a press shorter than a frame counts, and it outlives the pad list", () => {
    const input = bench();
    input.hub.feed({ device: "pad", buttons: [1, 0, false, { pressed: false }] });
    input.hub.feed({ device: "pad", axes: [0, -4] });
    input.frame();
    expect([input.heard(), input.notices]).toEqual([["confirm", "up"], []]);
    expect(input.hub.steering("shell:pad", SHIP)).toEqual({ x: 0, y: -1 });
    input.hub.releaseAll();
    expect(input.hub.steering("shell:pad", SHIP)).toEqual({ x: 0, y: 0 });
  });

  it.each([
    [null, /its argument is null/],
    [{ buttons: [] }, /device is undefined/],
    [{ device: "a", buttons: "A" }, /buttons is "A"/],
    [{ device: "a", buttons: [true, "x"] }, /buttons\[1\] is "x"/],
    [{ device: "a", axes: [0, "up"] }, /axes\[1\] is "up"/],
  ])("refuses %j by name, and nothing happens", (bad, message) => {
    const input = bench();
    expect(() => input.hub.feed(bad as unknown as ShellInput)).toThrow(message);
    expect([input.heard(), input.hub.devices().length]).toEqual([[], 1]);
  });
});
