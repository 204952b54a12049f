import { describe, expect, it } from "vitest";
import { type Captured, NO_REMAP, rebind } from "../../../web/input/bindings.ts";
import { keyGlyph } from "../../../web/input/glyphs.ts";
import { detectTv } from "../../../web/app/platform/system.ts";
import { bench, pad, SHIP, STILL } from "./support.ts";

describe("a keyboard", () => {
  it("gives its keys their meanings, and leaves the rest to the browser", () => {
    const input = bench();
    input.type("Enter", "KeyR", "Backspace", "Tab", "Escape", "KeyW", "ArrowLeft");
    expect(input.heard()).toEqual(["confirm", "reroll", "skip", "stats", "back+pause", "up", "left"]);
    expect([input.down("Tab"), input.down("F5")]).toEqual([true, false]);
  });

  it.each([["Tab"], [461]])("leaves %s to the browser on a screen that has no use for it, held or not", (key) => {
    const input = bench({ meansSomething: false });
    expect([input.down(key), input.down(key, true), input.down("Space")]).toEqual([false, false, true]);
  });

  it("keeps Tab in flight", () => {
    const input = bench({ meansSomething: false });
    input.hub.setFlying(true);
    expect(input.down("Tab")).toBe(true);
  });

  it("is prompted with what is printed on its keys", () => {
    const input = bench();
    const labels = () => (["pause", "previous"] as const).map((control) => input.hub.inUse().glyphs[control]!.label);
    input.hub.configure({ remap: rebind(NO_REMAP, "pause", { key: "Semicolon" }) });
    input.hub.keys.labels.learn("KeyQ", "й");
    expect(labels()).toEqual([";", "Q"]);
    input.hub.configure({ keyLabels: { Semicolon: "Ö" } });
    expect(labels()).toEqual(["Ö", "Q"]);
    input.hub.keys.labels.learn("Semicolon", "m");
    input.hub.keys.labels.learn("KeyW", "z");
    expect(labels()).toEqual(["M", "A"]);
  });

  it.each([true, false])("repeats steps but never presses (marked as repeats: %s)", (marked) => {
    const input = bench();
    for (const key of ["Enter", "ArrowDown"]) input.down(key);
    input.wait(0.5);
    for (const key of ["Enter", "ArrowDown"]) input.down(key, marked);
    expect(input.heard()).toEqual(["confirm", "down", "down again"]);
  });

  it("steers no faster on a diagonal, and nothing sticks when the focus leaves", () => {
    const input = bench();
    for (const key of ["KeyD", "ArrowUp"]) input.down(key);
    expect(input.hub.steering("local", SHIP)).toEqual({
      x: expect.closeTo(Math.SQRT1_2),
      y: expect.closeTo(-Math.SQRT1_2),
    });
    input.hub.loseFocus();
    expect([input.hub.steering("local", SHIP), input.notices]).toEqual([STILL, ["focus lost"]]);
  });
});

describe("a TV remote", () => {
  it("is what arrows and OK are on a TV, until a key that only a keyboard has", () => {
    const input = bench({ tv: true });
    input.type("ArrowDown", "Enter");
    expect([input.heard(), input.hub.inUse().kind]).toEqual([["down", "confirm+pause"], "remote"]);
    input.type("KeyR");
    expect(input.hub.inUse().kind).toBe("keyboard");
  });

  it.each(["ArrowDown", "Enter"])("comes back with %s, after a keyboard's key", (key) => {
    const input = bench({ tv: true });
    input.type("Backspace", key);
    expect(input.hub.inUse().kind).toBe("remote");
    input.type("Enter");
    expect(input.heard().pop()).toBe("confirm+pause");
  });

  it("marks the second of two quick OKs", () => {
    const input = bench({ tv: true });
    input.type("Enter", "Enter");
    input.wait(1);
    input.type("Enter");
    expect(input.intents).toMatchObject([{ doubled: false }, { doubled: true }, { doubled: false }]);
  });

  it("goes back once when Back comes as a key and through history", () => {
    const input = bench({ tv: true });
    input.type(461);
    input.hub.goBack();
    input.wait(1);
    input.hub.goBack();
    expect(input.heard()).toEqual(["back+pause", "back+pause"]);
  });

  it.each([
    ...[10009, 461, 4].map((code) => [code, "back+pause"] as const),
    ...[10252, 415, 19, 179].map((code) => [code, "reroll+pause"] as const),
    [13, "confirm+pause"] as const,
    [39, "right"] as const,
  ])("is known by key code %i even where the TV was not", (code, meaning) => {
    const input = bench();
    input.type(code);
    expect([input.heard(), input.hub.inUse().kind]).toEqual([[meaning], "remote"]);
  });

  it("nudges the ship with a key that comes up at once", () => {
    const input = bench({ tv: true });
    input.type("ArrowRight");
    expect(input.hub.steering("local", SHIP)).toEqual({ x: 1, y: 0 });
    input.wait(1);
    expect(input.hub.steering("local", SHIP)).toEqual(STILL);
  });

  it("still steers by a tap when the next frame comes late", () => {
    const input = bench({ tv: true });
    input.type("ArrowRight");
    input.wait(1);
    expect(input.hub.steering("local", SHIP)).toEqual({ x: 1, y: 0 });
  });

  it("presses again with a key that never comes up", () => {
    const input = bench({ tv: true });
    input.down(461);
    input.wait(1);
    input.down(461);
    expect(input.heard()).toEqual(["back+pause", "back+pause"]);
  });

  it.each([
    ["Mozilla/5.0 (SMART-TV; LINUX; Tizen 6.0) AppleWebKit/537.36 76.0.3809.146/6.0 TV Safari/537.36", true],
    ["Mozilla/5.0 (Web0S; Linux/SmartTV) AppleWebKit/537.36 Chrome/79.0.3945.79 Safari/537.36", true],
    ["Mozilla/5.0 (Linux; Android 9; AFTMM) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36", true],
    ["Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148", false],
  ])("is expected of %s: %s", (agent, tv) => {
    expect(detectTv(agent, false)).toBe(tv);
  });
});

describe("remapping", () => {
  it("swaps with the control that had the key, and the prompts follow", () => {
    const input = bench();
    input.hub.configure({ remap: rebind(NO_REMAP, "skip", { key: "KeyR" }) });
    input.type("KeyR", "Backspace");
    expect(input.heard()).toEqual(["skip", "reroll"]);
    expect(input.hub.inUse().glyphs).toMatchObject({ skip: { label: "R" }, reroll: { label: "BKSP" } });
  });

  it.each<Captured>([{ key: "Enter" }, { key: "ArrowUp" }, { button: 0 }, { button: 12 }])(
    "cannot take %j from the menus",
    (to) => {
      expect(rebind(NO_REMAP, "pause", to)).toBeUndefined();
    },
  );

  it("captures the next key or button and nothing else, and Escape backs out", () => {
    const input = bench();
    const taken: (Captured | undefined)[] = [];
    for (const press of [() => input.type("KeyR"), () => input.frame(pad([2])), () => input.type("Escape")]) {
      input.hub.capture((pressed) => taken.push(pressed));
      press();
    }
    input.type("KeyR");
    expect([taken, input.heard()]).toEqual([[{ key: "KeyR" }, { button: 2 }, undefined], ["reroll"]]);
  });

  it("takes any key on a TV, a remote's own too, and OK or Back backs out", () => {
    const input = bench({ tv: true });
    const taken: (Captured | undefined)[] = [];
    for (const key of ["KeyM", 403, "Enter", 461]) {
      input.hub.capture((pressed) => taken.push(pressed));
      input.type(key);
    }
    expect(taken).toEqual([{ key: "KeyM" }, { key: "403" }, undefined, undefined]);
    input.hub.configure({ remap: rebind(NO_REMAP, "stats", { key: "403" }) });
    input.type(403);
    expect([input.heard(), input.hub.inUse().kind, keyGlyph("403").label]).toEqual([["stats"], "remote", "RED"]);
  });

  it("names any key", () => {
    expect(["Digit1", "ShiftLeft", "Numpad4", "Slash"].map((code) => keyGlyph(code).label)).toEqual([
      "1",
      "LEFT SHIFT",
      "NUM 4",
      "/",
    ]);
  });
});
