import { describe, expect, it } from "vitest";
import { scaled } from "../../../web/ui/geometry.ts";
import { AT_REST, poseOf } from "../../../web/ui/gui/motion.ts";
import { Icons } from "../../../web/ui/icons/icons.ts";
import { ENTRY_S } from "../../../web/ui/screens/level-up/index.ts";
import { STAGGER_S } from "../../../web/ui/screens/level-up/frame.ts";
import { COLORS, contrast, inkOf, LIGHTEST_GLASS, TONES, TYPE } from "../../../web/ui/theme.ts";
import { viewportOf } from "../../../web/ui/viewport.ts";
import { column, row, text, type Widget } from "../../../web/ui/widgets.ts";
import { bible } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";
import { DISPLAYS, drive } from "./support.ts";

describe("the safe area", () => {
  it("at 1080p on a TV has margins of 96 and 60 px, and body text of 29 px", () => {
    const { safe, pxPerUnit } = viewportOf(DISPLAYS.tv);
    const { x, y, width, height } = scaled(safe, pxPerUnit);
    expect([x, y, width, height, TYPE.body.size * pxPerUnit].map(Math.round)).toEqual([96, 60, 1728, 960, 29]);
  });

  it("keeps clear of a notch", () => {
    const { safe, pxPerUnit } = viewportOf(DISPLAYS.notchedPhoneSideways);
    expect(scaled(safe, pxPerUnit).x).toBeCloseTo(47);
  });

  it("gives each display its size class", () => {
    const sizes = [DISPLAYS.phone, DISPLAYS.phoneSideways, DISPLAYS.tablet].map((display) => viewportOf(display).size);
    expect(sizes).toEqual(["narrow", "short", "wide"]);
  });
});

describe("the theme", () => {
  it("has 4.5:1 contrast for every tone on the lightest backgrounds", () => {
    for (const ink of Object.values(TONES)) expect(contrast(ink, LIGHTEST_GLASS)).toBeGreaterThanOrEqual(4.5);
    for (const ink of [TONES.normal, TONES.muted]) expect(contrast(ink, COLORS.primary)).toBeGreaterThanOrEqual(4.5);
  });

  it("lightens a colour from the bible until it reads", () => {
    expect(contrast(inkOf({ color: "#200040" }), LIGHTEST_GLASS)).toBeGreaterThanOrEqual(4.5);
  });

  it("has an icon for every row of the bible", () => {
    const cards = [...bible.elements, ...bible.weapons, ...bible.upgrades, ...bible.aims].map(({ icon }) => icon);
    const others = [...bible.stats, ...bible.ships, ...bible.pickups, ...bible.enemies, ...bible.modes].map(
      ({ id }) => id,
    );
    const keys = [...cards, ...others, ...bible.meta_upgrades.map(({ icon }) => icon)];
    const icons = new Icons(bible);
    expect(keys.filter((key) => icons.get(key).id !== key)).toEqual([]);
  });
});

describe("an entrance", () => {
  const lastCard = [{ key: "card", effect: "rise", delayS: 2 * STAGGER_S }] as const;

  it("is over before a level-up panel takes input", () => {
    expect(poseOf(lastCard, () => ENTRY_S, false)).toEqual(AT_REST);
  });

  it("only fades with reduced motion", () => {
    expect(poseOf(lastCard, () => 0, false).y).toBeGreaterThan(0);
    expect(poseOf(lastCard, () => 0, true)).toEqual({ ...AT_REST, opacity: 0 });
  });
});

describe("the layout test's own eyes", () => {
  it.each<[Widget, RegExp]>([
    [column({}, text("m".repeat(60))), /cut in two/],
    [column({}, text("A line.\n".repeat(60))), /does not hold/],
    [row({ gap: -20 }, text("One"), text("Two")), /overlaps/],
    [column({}, text("✓ weapon:orbit")), /lacks: ✓.*raw value/],
  ])("see fault %#", (tree, fault) => {
    const { driver } = drive(
      { name: "Faulty", view: () => tree, handle: () => undefined },
      { display: DISPLAYS.phone },
    );
    expect(layoutFaults(driver.arrangement.root!, viewportOf(DISPLAYS.phone)).join()).toMatch(fault);
  });
});
