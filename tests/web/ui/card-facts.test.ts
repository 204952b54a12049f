import { expect, test } from "vitest";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import type { CardWhy, FigureName } from "../../../host/index.ts";
import { figureText, isGain, whyText } from "../../../web/ui/game/card-facts.ts";

test.each<[FigureName, number, number, string, boolean]>([
  ["damage", 12, 18, "Damage 12 → 18", true],
  ["damage", 6.5, 7.475, "Damage 6.5 → 7.5", true],
  ["damage", 140.3, 70.1, "Damage 140 → 70", false],
  ["cooldown", 0.4167, 0.2958, "Every 0.42 → 0.30\u00a0s", true],
  ["cooldown", 1.9, 1.94, "Every 1.90 → 1.94\u00a0s", false],
  ["cooldown", 0, 4, "Every 4.0\u00a0s", true],
  ["size", 6, 6.3, "Size 6.0 → 6.3", true],
  ["count", 2, 4, "Shots 2 → 4", true],
])("%s from %d to %d reads as %s", (figure, before, after, text, gain) => {
  const change = { weapon: "orbit", figure, before, after };
  expect([figureText(bible, change), isGain(change)]).toEqual([text, gain]);
  expect(figureText(bible, change, true)).toBe(`Orbit: ${text}`);
});

test.each<[CardWhy, string]>([
  [{ kind: "evolves", weapon: "orbit", count: 1 }, "evolves Orbit"],
  [{ kind: "evolves", weapon: "orbit", count: 3 }, "evolves 3 weapons"],
  [{ kind: "earns-evolution", weapon: "tesla" }, "earns Tesla's evolution"],
  [{ kind: "nears-evolution", weapon: "orbit", count: 2 }, "2 short of evolving Orbit"],
  [{ kind: "low-hull" }, "your hull is low"],
])("%j reads as %s", (why, text) => expect(whyText(bible, why)).toBe(text));
