// An icon as a Babylon image. Its picture is drawn from path data at the size that it is shown, a pixel to each pixel.
import { Image } from "@babylonjs/gui/2D/controls/image.js";
import { middle, pixelRect, type Rect, scaled } from "../../geometry.ts";
import { ICON_GRID, type Icons } from "../../icons/icons.ts";
import { same } from "../../same.ts";
import { downward, type IconLook, type LeafSpec, touchedBy } from "../../skin/spec.ts";
import { COLORS, LOGO, mix, withAlpha } from "../../theme.ts";
import {
  type Context,
  contextOf,
  fill,
  freePixels,
  glowing,
  halo,
  openWindow,
  regular,
  stroke,
  styleOf,
} from "./canvas.ts";
import { drawLogo } from "./logo.ts";

type IconSpec = Extract<LeafSpec, { kind: "icon" }>;
type Drawing = ReturnType<Icons["get"]>;

function drawIcon(context: Context, { body, lines, solid }: Drawing, rect: Rect, size: number, ink: string): void {
  const { x, y } = middle(rect);
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / ICON_GRID, size / ICON_GRID);
  const strokes = new Path2D(body);
  fill(context, strokes, withAlpha(ink, 0.24));
  strokes.addPath(new Path2D(lines));
  // Lines thin a little as an icon grows, so that large ones stay sharp and small ones stay legible.
  stroke(context, strokes, ink, 1.9 * (ICON_GRID / size) ** 0.35);
  fill(context, new Path2D(solid), ink);
  context.restore();
}

function drawPlate(context: Context, rect: Rect, size: number, ink: string): void {
  const hexagon = regular(middle(rect), size / 2, 6);
  halo(context, hexagon, { color: ink, reach: size / 9 });
  fill(context, hexagon, styleOf(context, downward(mix(COLORS.glassBottom, ink, 0.24), COLORS.space), rect));
  stroke(context, hexagon, styleOf(context, downward(ink, withAlpha(ink, 0.45)), rect), 1.4);
  if (size >= 60) stroke(context, regular(middle(rect), size / 2 - 5, 6), withAlpha(ink, 0.2), 1);
}

function draw(context: Context, rect: Rect, { icon, ink, plate }: IconLook, icons: Icons): void {
  if (icon === LOGO.icon) return drawLogo(context, rect);
  const size = Math.min(rect.width, rect.height);
  if (!plate) return drawIcon(context, icons.get(icon), rect, size, ink);
  drawPlate(context, rect, size, ink);
  const face = (): void => drawIcon(context, icons.get(icon), rect, size * 0.56, mix(ink, COLORS.white, 0.45));
  glowing(context, { color: ink, reach: size / 8 }, face);
}

/** What Babylon's type for an image has and a canvas has not. It reads none of them. */
const AS_IMAGE = { src: "", naturalWidth: 0, naturalHeight: 0, crossOrigin: null, referrerPolicy: "" };

export class IconImage extends Image {
  // Drawn once and small, it is cheaper in memory than as a surface on the GPU.
  private readonly context = contextOf(document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  private drawn: unknown;

  /** Returns where to place it: on whole pixels, or it would blur. */
  show(spec: IconSpec, pxPerUnit: number, icons: Icons): Rect {
    const { rect, look } = spec;
    const atOrigin = { ...rect, x: 0, y: 0 };
    const pixels = pixelRect(touchedBy({ ...spec, rect: atOrigin }), pxPerUnit);
    if (!same(this.drawn, [atOrigin, look])) {
      this.drawn = [atOrigin, look];
      openWindow(this.context, pixels, pxPerUnit);
      draw(this.context, atOrigin, look, icons);
      this.domImage = Object.assign(this.context.canvas, AS_IMAGE);
    }
    const [x, y] = [pixels.x + Math.round(rect.x * pxPerUnit), pixels.y + Math.round(rect.y * pxPerUnit)];
    return scaled({ ...pixels, x, y }, 1 / pxPerUnit);
  }

  override dispose(): void {
    freePixels(this.context);
    super.dispose();
  }
}
