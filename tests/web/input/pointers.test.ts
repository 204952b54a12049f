import { describe, expect, it } from "vitest";
import type { PointerSample } from "../../../web/input/pointers.ts";
import { STICK_RADIUS_PX } from "../../../web/input/steering.ts";
import { bench, pad, SHIP, STILL } from "./support.ts";

function flight(touch: boolean, tv = false) {
  const input = bench({ tv });
  input.hub.setFlying(true);
  return {
    ...input,
    point: (phase: PointerSample["phase"], x: number, y: number, pointerId = 1) =>
      input.hub.pointers.update({ phase, x, y, pointerId, touch }),
    steering: () => input.hub.steering("local", SHIP),
  };
}

describe("a mouse", () => {
  it("draws the ship after it, which rests on arrival", () => {
    const input = flight(false);
    input.point("move", SHIP.x, SHIP.y + 200);
    expect(input.steering()).toEqual({ x: 0, y: 1 });
    input.point("move", SHIP.x + 5, SHIP.y);
    expect(input.steering()).toEqual(STILL);
  });

  it("gives way to the keys until it is really moved again", () => {
    const input = flight(false);
    input.point("move", 700, SHIP.y);
    input.type("KeyA");
    input.point("move", 703, SHIP.y);
    expect([input.steering(), input.hub.inUse().kind]).toEqual([STILL, "keyboard"]);
    input.point("move", 730, SHIP.y);
    expect([input.steering(), input.hub.inUse().kind]).toEqual([{ x: 1, y: 0 }, "mouse"]);
  });

  it("goes on steering while another pilot uses a pad", () => {
    const input = flight(false);
    input.point("move", 700, SHIP.y);
    input.frame(pad([14]));
    expect([input.steering(), input.hub.steering("pad:0", SHIP)]).toEqual([
      { x: 1, y: 0 },
      { x: -1, y: 0 },
    ]);
  });

  it("is a cursor on a TV, with no keys to prompt for", () => {
    const input = flight(false, true);
    input.point("move", 700, SHIP.y);
    expect(input.hub.inUse()).toEqual({ kind: "cursor", touch: false, pad: false, glyphs: {} });
  });
});

describe("a finger", () => {
  it("is a stick that floats where it lands and trails behind it", () => {
    const input = flight(true);
    input.point("down", 100, 500);
    expect(input.steering()).toEqual(STILL);
    input.point("move", 300, 500);
    expect([input.steering(), input.hub.touchStick()!.origin]).toEqual([
      { x: 1, y: 0 },
      { x: 300 - STICK_RADIUS_PX, y: 500 },
    ]);
    input.point("move", 300 - 2 * STICK_RADIUS_PX, 500);
    expect(input.steering()).toEqual({ x: -1, y: 0 });
  });

  it.each(["up", "cancel"] as const)("is not disturbed by a second one, and stops at %s", (phase) => {
    const input = flight(true);
    input.point("down", 100, 500);
    input.point("move", 100, 400);
    for (const other of ["down", "move", "up"] as const) input.point(other, 600, 600, 2);
    expect(input.steering()).toEqual({ x: 0, y: -1 });
    input.point(phase, 100, 400);
    expect([input.steering(), input.hub.touchStick()]).toEqual([STILL, undefined]);
  });

  it("steers nothing in a menu, and is remembered when a pad is picked up", () => {
    const input = flight(true);
    input.hub.setFlying(false);
    input.point("down", 100, 500);
    input.point("move", 300, 500);
    expect([input.steering(), input.hub.touchStick()]).toEqual([STILL, undefined]);
    input.frame(pad([0]));
    expect(input.hub.inUse()).toMatchObject({ kind: "pad", touch: true });
  });
});

describe("a tap", () => {
  it.each([
    ["soon and near", 0.12, 10, true],
    ["late", 0.5, 0, false],
    ["elsewhere", 0.12, 100, false],
  ])("that comes %s after another (%d s, %d px) is half of a double tap: %s", (_name, gapS, offPx, doubled) => {
    const input = flight(true);
    for (const phase of ["down", "up"] as const) input.point(phase, 100, 500);
    input.wait(gapS);
    input.point("down", 100 + offPx, 500, 2);
    expect(input.intents.pop()).toMatchObject({ doubled });
  });

  it("is cancelled when the window loses the focus", () => {
    const input = flight(false);
    input.point("down", 100, 500);
    input.hub.loseFocus();
    expect(input.intents.pop()).toMatchObject({ phase: "cancel", pointerId: 1 });
  });
});
