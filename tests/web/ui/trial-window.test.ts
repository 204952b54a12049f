import { describe, expect, it } from "vitest";
import { Arrangement } from "../../../web/ui/drive/arrangement.ts";
import { trialWindow, WindowFinder } from "../../../web/ui/trial-window.ts";
import { viewportOf } from "../../../web/ui/viewport.ts";
import { type BoxProps, column, stack, type Widget } from "../../../web/ui/widgets.ts";

const INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const VIEWPORT = viewportOf({ width: 1280, height: 720, insets: INSETS, tv: false, textScale: 1 });

function arranged(tree: Widget): Arrangement {
  const arrangement = new Arrangement(() => 8);
  arrangement.update(tree, VIEWPORT);
  return arrangement;
}

const SIZE = { width: 200, height: 100, alignSelf: "start" } as const;
const panel = (card: string, anchor: "start" | "end" = "start"): Arrangement =>
  arranged(stack({}, trialWindow(card, { ...SIZE, anchor })));
const above = (props: BoxProps): Arrangement => arranged(stack({}, column({ ...SIZE, ...props })));

function cardAfter(...frames: [screens: Arrangement[], atRest: boolean][]): string | undefined {
  const finder = new WindowFinder();
  for (const [screens, atRest] of frames) finder.look(screens, VIEWPORT.pxPerUnit, atRest);
  return finder.place?.card;
}

describe("the trial's window", () => {
  it("waits until its screen has come in, and again when it moves", () => {
    expect(cardAfter([[panel("a")], false])).toBeUndefined();
    expect(cardAfter([[panel("a")], true])).toBe("a");
    expect(cardAfter([[panel("a")], true], [[panel("a", "end")], false])).toBeUndefined();
  });

  it("does not blink as the focus moves to another card", () => {
    expect(cardAfter([[panel("a")], true], [[panel("b")], false])).toBe("b");
  });

  it("is never drawn over a notice or a dialog", () => {
    expect(cardAfter([[panel("a"), above({ surface: "solid", anchor: "start" })], true])).toBeUndefined();
    expect(cardAfter([[panel("a"), above({ backdrop: "dim", anchor: "end" })], true])).toBeUndefined();
    expect(cardAfter([[panel("a"), above({ surface: "solid", anchor: "end" })], true])).toBe("a");
  });
});
