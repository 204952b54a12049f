import { describe, expect, it } from "vitest";
import { sum } from "../../../host/base/sum.ts";
import { area, inset, intersect, isEmpty, type Rect, scaled } from "../../../web/ui/geometry.ts";
import type { Environment } from "../../../web/ui/screen.ts";
import { sheetsOf } from "../../../web/ui/skin/sheets.ts";
import type { Spec } from "../../../web/ui/skin/spec.ts";
import { SIZES } from "../../../web/ui/theme.ts";
import { viewportOf } from "../../../web/ui/viewport.ts";
import { button, column, scroll, text, type Widget } from "../../../web/ui/widgets.ts";
import { repaintedBy } from "./repainted.ts";
import { open } from "./screens/level-up-support.ts";
import { DISPLAYS, drive } from "./support.ts";

const display = DISPLAYS.tv;
const { pxPerUnit } = viewportOf(display);
const BYTES_PER_PIXEL = 4;

const still = (view: (env: Environment) => Widget) =>
  drive({ name: "Still", view, handle: () => undefined }, { display });
const meets = (a: Rect, b: Rect): boolean => !isEmpty(intersect(a, b));
const items = (count: number): Widget[] => Array.from({ length: count }, (_, at) => button(`item:${at}`, `Item ${at}`));
const allOf = (spec: Spec): Spec[] => (spec.kind === "container" ? [spec, ...spec.children.flatMap(allOf)] : [spec]);

describe("what is repainted", () => {
  it("for a focus move is the two widgets, and not what lies between them", () => {
    const shown = still(() => column({ surface: "glass", gap: 12 }, ...items(8)));
    const patches = repaintedBy(shown, pxPerUnit, () => shown.driver.focusOn("item:7"));
    const touched = items(8).filter(({ id }) => patches.some((patch) => meets(patch, shown.rectOf(id!))));
    expect(touched.map(({ id }) => id)).toEqual(["item:0", "item:7"]);
  });

  it("for a counter is its figures, and where the longer ones were", () => {
    let count = "1,000,000";
    const shown = still(() => column({ surface: "glass" }, text(count, { id: "count" }), ...items(8)));
    const { width } = shown.find("count")!.paragraph!.lines[0]!;
    const figures = scaled({ ...shown.find("count")!.rect, width }, pxPerUnit);
    const [patch, ...others] = repaintedBy(shown, pxPerUnit, () => (count = "9"));
    expect(others).toEqual([]);
    expect(area(intersect(patch!, figures))).toBeCloseTo(area(figures));
    expect(area(patch!)).toBeLessThan(2 * area(figures));
  });

  it("for a change that does not show is nothing", () => {
    let name = "Before";
    const shown = still(() => column({ surface: "glass", name }, ...items(2)));
    expect(repaintedBy(shown, pxPerUnit, () => (name = "After"))).toEqual([]);
  });

  it("for a scroll stays in the list's window", () => {
    const shown = still(() => column({}, text("Head"), scroll({ id: "list" }, ...items(60)), text("Foot")));
    shown.driver.focusOn("item:30");
    shown.wait();
    const patches = repaintedBy(shown, pxPerUnit, () => shown.driver.focusOn("item:40"));
    const window = inset(shown.rectOf("list"), -1, -SIZES.bleed * pxPerUnit - 1);
    expect(patches).not.toEqual([]);
    for (const patch of patches) expect(intersect(patch, window)).toEqual(patch);
  });

  it("for any focus move on a full Crystals panel at 1080p is at most 3 MB", () => {
    const panel = open("crystals", { display });
    const cards = panel.cards();
    for (const card of [1, 2, 0, 2, 1, 0].map((place) => cards[place]!)) {
      const patches = repaintedBy(panel, pxPerUnit, () => panel.driver.focusOn(card));
      expect(patches.length).toBeGreaterThanOrEqual(2);
      expect(BYTES_PER_PIXEL * sum(patches.map(area))).toBeLessThanOrEqual(3_000_000);
    }
  });
});

describe("a change of one text", () => {
  it("keeps the nodes that stay where they were, and lays out the rest as a new screen would", () => {
    let note = "One line";
    const view = () => column({}, text("Head", { id: "head" }), text(note), text("Foot", { id: "foot" }));
    const shown = still(view);
    const [head, foot] = [shown.find("head"), shown.find("foot")];
    note = "Two\nlines";
    shown.wait();
    expect(shown.find("head")).toBe(head);
    expect(shown.rectOf("foot").y).toBeGreaterThan(foot.rect.y);
    expect(shown.driver.arrangement.root).toEqual(still(view).driver.arrangement.root);
  });
});

describe("a list", () => {
  it("has controls only for what its window shows, and clips an island in it too", () => {
    const island = column({ id: "island", island: true }, text("Apart"));
    const shown = still(() => scroll({ id: "list" }, island, ...items(500)));
    const sheets = sheetsOf(shown.driver.arrangement.root!, undefined).map(({ specs }) => specs.flatMap(allOf));
    expect(sheets.map((specs) => specs.filter((spec) => spec.kind === "container" && spec.clips).length)).toEqual([
      1, 1,
    ]);
    expect(sheets.flat().filter(({ kind }) => kind === "text").length).toBeLessThan(20);
  });
});
