import { describe, expect, it } from "vitest";
import { bottom, middle, right } from "../../../web/ui/geometry.ts";
import { dialog, overlay } from "../../../web/ui/kit/index.ts";
import { visibleRect } from "../../../web/ui/layout/layout.ts";
import type { Environment, ScreenEvent } from "../../../web/ui/screen.ts";
import { MOTION } from "../../../web/ui/theme.ts";
import { button, column, grid, scroll, text, type Widget } from "../../../web/ui/widgets.ts";
import { sampler } from "./cases/kit.ts";
import { DISPLAYS, drive, type DriveOptions } from "./support.ts";

/** A screen whose outcomes are its events. */
function echo(view: (env: Environment) => Widget = sampler, options?: DriveOptions) {
  const handle = (event: ScreenEvent) => (event.type === "tick" ? undefined : event);
  return drive({ name: "Echo", view, handle }, options);
}

const prose = (reach: "focus" | "drift") => (): Widget =>
  column({}, scroll({ id: "prose", reach }, text("A line.\n".repeat(45))), button("ok", "OK"));

describe("the focus", () => {
  it("starts on the content rather than on the back button", () => {
    expect(echo().focus()).toBe("tabs");
  });

  it("moves to the nearest widget each way, and wraps within a line", () => {
    const screen = echo(() => grid({ columns: 3, gap: 8 }, ...[..."abcdefgh"].map((id) => button(id, id))));
    const path = (["right", "down", "right", "down", "left", "up", "left", "down", "down"] as const).map(
      (direction) => (screen.step(direction), screen.focus()),
    );
    expect(path).toEqual([..."befhgdfhb"]);
  });

  it("walks a list to its end, keeping each item whole in view", () => {
    const screen = echo(sampler, { display: DISPLAYS.phoneSideways });
    for (let step = 0; step < 25; step++) {
      screen.step("down");
      const node = screen.find(screen.focus()!)!;
      expect(visibleRect(node).height).toBeCloseTo(node.rect.height);
    }
    expect(screen.focus()).toBe("item:19");
  });

  it("stays in view when the display turns", () => {
    const screen = echo(sampler, { display: DISPLAYS.phone });
    screen.step(...Array<"down">(9).fill("down"));
    screen.resize(DISPLAYS.phoneSideways);
    screen.wait();
    const node = screen.find("item:3")!;
    expect([screen.focus(), visibleRect(node).height]).toEqual(["item:3", expect.closeTo(node.rect.height)]);
  });

  it("is held by a dialog, which also blocks the pointer, and is given back when it goes", () => {
    let asking = false;
    const question = dialog({ id: "ask", title: "Sure?", buttons: ["NO", "YES"].map((id) => ({ id, label: id })) });
    const screen = echo((env) => overlay(sampler(env), asking && question));
    screen.step("down", "down");
    asking = true;
    screen.step("up", "up", "right");
    screen.tap("back");
    expect([screen.focus(), screen.outcomes]).toEqual(["YES", []]);
    asking = false;
    screen.wait();
    expect(screen.focus()).toBe("slider");
  });
});

describe("controls", () => {
  it("answer to confirm, left and right, and a tab bar to the shoulder buttons from anywhere", () => {
    const screen = echo();
    screen.step("down");
    screen.press("confirm");
    screen.step("down", "right", "down", "left");
    screen.press("next");
    expect(screen.outcomes).toMatchObject([
      { type: "toggle", id: "toggle", on: false },
      { type: "slide", id: "slider", value: 0.6 },
      { type: "choose", id: "choice", value: "Arsenal" },
      { type: "choose", id: "tabs", value: "Ships" },
    ]);
  });

  it("answer to instant clicks on their parts", () => {
    const screen = echo(sampler, { device: "cursor", display: DISPLAYS.tv });
    const track = screen.rectOf("slider/1");
    for (const part of ["tabs/3", { ...middle(track), x: right(track) }, "choice/1/0", "choice/1/2", "slider/0"])
      screen.tap(part);
    expect(screen.outcomes).toMatchObject([
      { value: "Utility" },
      { value: 1 },
      { value: "Arsenal" },
      { value: "Utility" },
    ]);
  });

  it("do nothing but sound a refusal when disabled", () => {
    const screen = echo(sampler, { device: "mouse" });
    screen.tap("disabled");
    screen.press("confirm");
    expect([screen.outcomes, screen.sounds]).toEqual([[], ["ui_deny", "ui_deny"]]);
  });

  it("need a press to start and end on them", () => {
    const screen = echo(sampler, { device: "touch" });
    screen.point("down", "back");
    screen.point("up", "primary");
    screen.point("down", "primary");
    screen.point("cancel", "primary");
    screen.point("up", "primary");
    expect(screen.outcomes).toEqual([]);
  });

  it("count a click on a prompt as its press", () => {
    const screen = echo(sampler, { device: "mouse" });
    screen.tap("prompt:back");
    expect(screen.outcomes).toMatchObject([{ type: "press", actions: ["back"] }]);
  });
});

describe("a list", () => {
  it("follows a dragging finger, which then presses nothing", () => {
    const screen = echo(sampler, { device: "touch", display: DISPLAYS.phone });
    const start = middle(screen.rectOf("item:2"));
    const end = { ...start, y: start.y - 120 };
    screen.point("down", start);
    screen.point("move", end);
    screen.point("up", end);
    expect([middle(screen.rectOf("item:2")).y, screen.outcomes]).toEqual([expect.closeTo(end.y), []]);
  });

  it("is paged by a cursor's click on its bar", () => {
    const screen = echo(sampler, { device: "cursor", display: DISPLAYS.tv });
    const list = screen.rectOf("list");
    screen.tap({ x: right(list) - 2, y: bottom(list) - 10 });
    expect(screen.find("list")!.scrolled!.by).toBeGreaterThan(0);
  });

  it("of plain text is scrolled by down before the focus leaves it", () => {
    const screen = echo(prose("focus"));
    screen.step("down");
    expect([screen.focus(), screen.find("prose")!.scrolled!.by > 0]).toEqual(["prose", true]);
    for (let step = 0; step < 5 && screen.focus() === "prose"; step++) screen.step("down");
    const { by, most } = screen.find("prose")!.scrolled!;
    expect([screen.focus(), by]).toEqual(["ok", most]);
  });

  it("that drifts shows its end by itself and starts over, until the player scrolls it", () => {
    const screen = echo(prose("drift"));
    const turn = () => (screen.wait(MOTION.driftS), screen.find("prose")!.scrolled!.by);
    const positions = Array.from({ length: 5 }, turn);
    expect(positions[positions.indexOf(screen.find("prose")!.scrolled!.most) + 1]).toBe(0);
    screen.driver.dispatch({ type: "scroll", device: { id: "local", kind: "mouse" }, deltaPx: 10 });
    expect(turn()).toBe(turn());
  });
});

it("a tree that has not changed is not laid out again", () => {
  const screen = echo();
  const { root } = screen.driver.arrangement;
  screen.wait(1);
  expect(screen.driver.arrangement.root).toBe(root);
});
