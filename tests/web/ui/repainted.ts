import type { ScreenDriver } from "../../../web/ui/driver.ts";
import type { Rect } from "../../../web/ui/geometry.ts";
import { footprintsOf, patchesBetween } from "../../../web/ui/skin/damage.ts";
import { sheetsOf } from "../../../web/ui/skin/sheets.ts";

/** The patches, in pixels, that the page repaints and uploads for the frame after a change. */
export function repaintedBy(
  shown: { driver: ScreenDriver; wait(): void },
  pxPerUnit: number,
  change: () => void,
): Rect[] {
  const sheets = () => {
    const { root, focus } = shown.driver.arrangement;
    return new Map(sheetsOf(root!, focus).map(({ key, specs }) => [key, footprintsOf(specs)]));
  };
  const before = sheets();
  change();
  shown.wait();
  return [...sheets()].flatMap(([key, after]) => patchesBetween(before.get(key) ?? new Map(), after, pxPerUnit));
}
