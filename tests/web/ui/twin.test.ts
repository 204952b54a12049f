import { describe, expect, it } from "vitest";
import type { Screen } from "../../../web/ui/screen.ts";
import { describe as describeTree, type Description } from "../../../web/ui/twin/describe.ts";
import { cases as kit } from "./cases/kit.ts";
import { cases as run } from "./cases/run.ts";
import { drive } from "./support.ts";

const all = (node: Description): Description[] => [node, ...node.children.flatMap(all)];

function told(screen: Screen<unknown>) {
  const { root, nodes } = drive(screen).driver.arrangement;
  return describeTree(root!, new Set(nodes))
    .flatMap(all)
    .map(({ attributes, text }): Record<string, unknown> => ({ ...attributes, text }));
}

describe("a screen reader is told", () => {
  it.each([
    { role: "heading", "aria-level": 1, text: "SAMPLER" },
    { role: "button", "aria-label": "Back" },
    { role: "tab", "aria-selected": true, text: "Arsenal" },
    { role: "switch", "aria-label": "Reduced flashing", "aria-checked": true },
    { role: "slider", "aria-label": "Music", "aria-valuenow": 0.5, "aria-valuetext": "50%" },
    { role: "spinbutton", "aria-label": "Quality", "aria-valuetext": "Ships" },
    { role: "button", "aria-disabled": true, text: "LOCKED" },
    { role: "note", "aria-label": "A: SELECT" },
  ])("of a $role", (expected) => {
    expect(told(kit["kit page"]!())).toContainEqual(expect.objectContaining(expected));
  });

  it("of a dialog's buttons, and not of those under it", () => {
    const buttons = told(kit["kit dialog"]!()).filter(({ role }) => role === "button");
    expect(buttons.map(({ text }) => text)).toEqual(["KEEP PLAYING", "RESTART", "QUIT"]);
  });

  it("each card's rank, and that it is busy while it comes in", () => {
    const cards = told(run["crystals panel"]!()).filter(({ role }) => role === "button");
    expect(cards).toMatchObject(
      [/^BEST\. \+4 Cold/, /^GOOD\./, /^WEAK\..*Reactions are off/].map((label) => ({
        "aria-label": expect.stringMatching(label),
        "aria-busy": true,
      })),
    );
  });
});
