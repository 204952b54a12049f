import { describe, expect, it } from "vitest";
import { ScreenStack } from "../../../web/app/stack/screen-stack.ts";
import { DOUBLE_PRESS_S } from "../../../web/input/intents.ts";
import { middle } from "../../../web/ui/geometry.ts";
import { dialog, overlay } from "../../../web/ui/kit/index.ts";
import type { Screen, ScreenEvent } from "../../../web/ui/screen.ts";
import { button, column } from "../../../web/ui/widgets.ts";
import { sampler } from "./cases/kit.ts";
import { DISPLAYS, drive, type DriveOptions } from "./support.ts";

const echo = (event: ScreenEvent) => (event.type === "tick" ? undefined : event);

/** A page whose one button opens a dialog. Its outcomes are the dialog's answers. */
function asker(options: DriveOptions) {
  let asking = false;
  const question = dialog({ id: "ask", title: "Sure?", buttons: ["buy", "close"].map((id) => ({ id, label: id })) });
  const screen: Screen<string> = {
    name: "Asker",
    view: () => overlay(column({}, button("card", "CARD")), asking && question),
    handle(event) {
      if (event.type === "tick") return undefined;
      asking = !asking;
      return asking ? undefined : event.type === "activate" ? event.id : "back";
    },
  };
  return drive(screen, { ...options, hasty: true });
}

describe("a dialog", () => {
  it.each(["touch", "mouse", "cursor"] as const)("takes no %s's second tap, 120 ms after the first", (device) => {
    const screen = asker({ device, display: DISPLAYS.phone });
    screen.tap("card");
    screen.wait();
    screen.wait(0.12);
    screen.tap("buy");
    expect(screen.outcomes).toEqual([]);
    screen.wait(DOUBLE_PRESS_S);
    screen.tap("buy");
    expect(screen.outcomes).toEqual(["buy"]);
  });

  it("takes no confirm for as long as it is mashed", () => {
    const screen = asker({ device: "pad" });
    for (let press = 0; press < 12; press++) {
      screen.press("confirm");
      screen.wait(0.15);
    }
    expect(screen.outcomes).toEqual([]);
    screen.wait(DOUBLE_PRESS_S);
    screen.press("confirm");
    expect(screen.outcomes).toEqual(["buy"]);
  });

  it("takes Back at once, and confirm as soon as the focus has been moved", () => {
    const screen = asker({ device: "pad" });
    screen.press("confirm");
    screen.press("back");
    screen.press("confirm");
    screen.step("right");
    screen.press("confirm");
    expect(screen.outcomes).toEqual(["back", "close"]);
  });

  it("does not pass the second half of a double tap to the page beneath", () => {
    const screen = asker({ device: "touch" });
    screen.tap("card");
    screen.wait();
    screen.wait(1);
    screen.tap("close");
    screen.point("down", "card", { doubled: true });
    screen.point("up", "card");
    expect([screen.outcomes, screen.find("ask")]).toEqual([["close"], undefined]);
  });
});

describe("a finger", () => {
  it.each([
    ["wobbles", [12], 1],
    ["drags 150 px", [75, 150], 0],
    ["drags away and back", [150, 0], 0],
  ])("that %s on a button, by %j, presses it %i times", (_name, offsetsPx, presses) => {
    const view = () => column({}, button("wide", "WIDE"));
    const screen = drive({ name: "Wide", view, handle: echo }, { device: "touch" });
    const start = middle(screen.rectOf("wide"));
    const path = offsetsPx.map((offsetPx) => ({ ...start, x: start.x + offsetPx }));
    screen.point("down", start);
    for (const at of path) screen.point("move", at);
    screen.point("up", path.pop()!);
    expect(screen.outcomes).toHaveLength(presses);
  });
});

it("a drag that ends while another screen is in front has ended", () => {
  const under = drive({ name: "Slider", view: sampler, handle: echo }, { device: "mouse" });
  const over = drive({ name: "Seeking", view: () => column({}), handle: echo });
  const drivers = [under.driver, over.driver];
  const stack = new ScreenStack(() => drivers.shift()!);
  const open = () => stack.open({ name: "", view: sampler, handle: echo }, () => undefined);
  const start = middle(under.rectOf("slider/1"));
  open();
  under.point("down", start);
  under.point("move", { ...start, x: start.x + 60 });
  open().close();
  under.point("move", { ...start, x: start.x - 60 });
  expect(under.outcomes).toHaveLength(1);
});

it("a remote's second OK does not pause the flight that the first went back to", () => {
  const hud = drive({ name: "HUD", view: () => column({}), handle: echo }, { device: "remote" });
  const ok = { type: "press", device: { id: "local", kind: "remote" }, actions: ["confirm", "pause"] } as const;
  hud.driver.dispatch({ ...ok, doubled: true });
  expect(hud.outcomes).toEqual([]);
  hud.driver.dispatch(ok);
  expect(hud.outcomes).toHaveLength(1);
});
