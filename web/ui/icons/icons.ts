// Icons are SVG path data on a square grid.
import { artOf } from "../../../host/content/art/bundled.ts";
import { PLAIN, stock } from "../../../host/content/art/library.ts";
import { outlineOf, type Path } from "../../../host/content/art/outline.ts";
import type { Art, ArtEntry } from "../../../host/content/art/tables.ts";

export const ICON_GRID = 24;
/** From the middle of the grid to a shape's furthest point, which leaves room for the stroke. */
const SHAPE_REACH = 11.5;

export type Icon = ArtEntry<"icons">;

/** Turned to face up, and as large as fits. */
function iconOfShape(shape: ArtEntry<"shapes">): Icon {
  const { body, lines, core } = outlineOf(shape);
  const reaches = [...body, ...lines, ...core].flat().map(([x, y]) => Math.hypot(x, y));
  // A shape may be one point, at its centre.
  const scale = SHAPE_REACH / Math.max(0.01, ...reaches);
  const onGrid = (offset: number): string => (ICON_GRID / 2 + offset * scale).toFixed(2);
  const traced = (paths: readonly Path[], ending: string): string =>
    paths.map((path) => `M${path.map(([x, y]) => `${onGrid(y)} ${onGrid(-x)}`).join("L")}${ending}`).join("");
  return { id: shape.id, body: traced(body, "Z"), lines: traced(lines, ""), solid: traced(core, "Z") };
}

/** The icons of one bible. A shape stands in for an icon of its name, so a menu shows a ship or enemy as it flies. */
export class Icons {
  private readonly icons: Map<string, Icon>;
  private readonly shapes: ReadonlyMap<string, ArtEntry<"shapes">>;

  constructor(private readonly bible: Art) {
    const { icons, shapes } = artOf(bible);
    this.icons = new Map(icons);
    this.shapes = shapes;
  }

  /** An unknown name gets the plain icon. */
  get(name: string): Icon {
    const shape = this.icons.has(name) ? undefined : this.shapes.get(name);
    if (shape) this.icons.set(name, iconOfShape(shape));
    return this.icons.get(name) ?? stock(this.icons, PLAIN);
  }

  /** Whether a bible's icons would be these. */
  suit(bible: Art): boolean {
    const ownArt = ({ icons, shapes }: Art): string => JSON.stringify([icons, shapes]);
    return bible === this.bible || ownArt(bible) === ownArt(this.bible);
  }
}
