import { describe, expect, it } from "vitest";
import { BackButton } from "../../../../web/app/platform/back-button.ts";

/** A tab that came to the game from another site. A step through its history ends at the next frame. */
function tab(address = "game") {
  const entries: { state: unknown; href: string }[] = ["elsewhere", address].map((href) => ({ state: null, href }));
  let [at, step, depth, pushes] = [1, 0, 0, 0];
  const history = {
    get state() {
      return entries[at]!.state;
    },
    pushState: (state: unknown) =>
      void (pushes++, entries.splice(++at, Infinity, { state, href: entries[at - 1]!.href })),
    replaceState: (state: unknown, _: string, href = entries[at]!.href) => void (entries[at] = { state, href }),
    back: () => void (step = -1),
    forward: () => void (step = 1),
  };
  const location = {
    get href() {
      return entries[at]!.href;
    },
  };
  const button = new BackButton({ history, location }, () => depth--);
  function frames(): void {
    for (let frame = 0; frame < 3 && at > 0; frame++) {
      const moved = step !== 0;
      [at, step] = [at + step, 0];
      if (moved && at > 0) button.moved();
      if (at > 0) button.follow(depth > 0);
    }
  }
  return {
    history,
    location,
    depth: () => depth,
    pushes: () => pushes,
    /** The player opens or closes screens by the game's own buttons. */
    goTo: (screens: number) => void ((depth = screens), frames()),
    press: (way: "back" | "forward") => void (history[way](), frames()),
  };
}

describe("the browser's Back", () => {
  it("closes one screen at a time, with one entry pushed in all, and then leaves", () => {
    const page = tab();
    page.goTo(3);
    const depths = [1, 2, 3].map(() => (page.press("back"), page.depth()));
    expect([depths, page.pushes(), page.location.href]).toEqual([[2, 1, 0], 1, "game"]);
    page.press("back");
    expect(page.location.href).toBe("elsewhere");
  });

  it("leaves at once from a title that was reached by the game's own buttons, or after Forward", () => {
    const page = tab();
    for (const screens of [1, 0, 2, 0]) page.goTo(screens);
    page.press("forward");
    page.press("back");
    expect([page.depth(), page.location.href]).toEqual([0, "elsewhere"]);
  });

  it("does not bring back the code of a room that was left", () => {
    const page = tab("game?room=ABCD");
    page.goTo(1);
    page.history.replaceState(page.history.state, "", "game");
    page.goTo(0);
    expect(page.location.href).toBe("game");
  });
});
