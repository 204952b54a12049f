import { describe, expect, it } from "vitest";
import { ScreenStack } from "../../../../web/app/stack/screen-stack.ts";
import type { Intent } from "../../../../web/input/intents.ts";
import type { Screen } from "../../../../web/ui/screen.ts";
import { column } from "../../../../web/ui/widgets.ts";

const PRESS: Intent = { type: "press", device: { id: "local", kind: "keyboard" }, actions: ["confirm"] };
const named = (name: string): Screen<string> => ({ name, view: () => column({}), handle: () => name });
const ignore = (): void => undefined;
const settled = (): Promise<void> => new Promise(setImmediate);

/** Any intent gives the screen's name as its outcome. */
function newStack(): { stack: ScreenStack; visible: () => string[] } {
  const stack = new ScreenStack((screen, onOutcome) => ({
    name: screen.name,
    arrive: ignore,
    dispatch: () => (onOutcome(screen.name as never), true),
  }));
  return { stack, visible: () => stack.visible.map(({ name }) => name) };
}

describe("the screen stack", () => {
  it("shows the top screen, those that it leaves in view, and notices above all", () => {
    const { stack, visible } = newStack();
    stack.open(named("title"), ignore);
    stack.open(named("notice"), ignore, { passive: true });
    stack.open(named("hud"), ignore);
    stack.open(named("ready"), ignore, { over: true });
    expect(visible()).toEqual(["hud", "ready", "notice"]);
  });

  it("gives input to the top screen alone, and never to a notice", () => {
    const { stack } = newStack();
    const heard: string[] = [];
    stack.open(named("hud"), (name) => heard.push(name));
    const dialog = stack.open(named("dialog"), (name) => heard.push(name), { over: true });
    stack.open(named("notice"), (name) => heard.push(name), { passive: true });
    stack.dispatch(PRESS);
    dialog.close();
    stack.dispatch(PRESS);
    expect(heard).toEqual(["dialog", "hud"]);
  });

  it("leaves the input with the screen under a banner", () => {
    const { stack, visible } = newStack();
    const heard: string[] = [];
    stack.open(named("hud"), (name) => heard.push(name));
    stack.open(named("ready"), (name) => heard.push(name), { banner: true });
    stack.dispatch(PRESS);
    expect([heard, visible()]).toEqual([["hud"], ["hud", "ready"]]);
  });

  it("unwinds a screen with all that is over it, once", () => {
    const { stack, visible } = newStack();
    stack.open(named("hud"), ignore);
    const pause = stack.open(named("pause"), ignore);
    stack.open(named("settings"), ignore);
    stack.open(named("notice"), ignore, { passive: true });
    pause.unwind();
    pause.unwind();
    expect(visible()).toEqual(["hud", "notice"]);
  });

  it("tells a screen that it has gone, once, also when it is unwound from beneath", () => {
    const { stack } = newStack();
    let closings = 0;
    const pause = stack.open(named("pause"), ignore);
    const capture = stack.open(named("capture"), ignore, { onClose: () => closings++ });
    pause.unwind();
    expect(closings).toBe(1);
    capture.close();
    expect(closings).toBe(1);
  });

  it("can go back from any screen but the root", () => {
    const { stack } = newStack();
    stack.open(named("title"), ignore, { root: true });
    stack.open(named("notice"), ignore, { passive: true });
    expect(stack.canGoBack).toBe(false);
    stack.open(named("shop"), ignore);
    expect(stack.canGoBack).toBe(true);
  });

  it("acts once on a double click", async () => {
    const { stack, visible } = newStack();
    let handled = 0;
    const served = stack.serve(named("shop"), async () => ++handled);
    stack.dispatch(PRESS);
    stack.dispatch(PRESS);
    expect([await served, handled, visible()]).toEqual([1, 1, []]);
  });

  it("keeps a screen until its handler has a result", async () => {
    const { stack, visible } = newStack();
    void stack.serve(named("shop"), () => undefined);
    stack.dispatch(PRESS);
    await settled();
    expect(visible()).toEqual(["shop"]);
  });

  it("closes a screen whose handler throws, and passes the error on", async () => {
    const { stack, visible } = newStack();
    const served = stack.serve(named("shop"), () => Promise.reject(new Error("sold out")));
    stack.dispatch(PRESS);
    await expect(served).rejects.toThrow("sold out");
    expect(visible()).toEqual([]);
  });
});
