// The game's wordmark: two leaning lines of cut letters, a ship that has just split them, and its wake of shards.
import type { Rect } from "../../geometry.ts";
import { downward } from "../../skin/spec.ts";
import { COLORS, LOGO, mix, TONES, withAlpha } from "../../theme.ts";
import { type Context, fill, glowing, gradientBetween, halo, polygon, stroke, styleOf } from "./canvas.ts";

const ROSE = "#ff5cc8";
const VIOLET = "#a57bff";
const STEM = 14;
const LEAN = 0.2;
const LETTER_GAP = 23;

/** Each letter's width and centre line, 52 high. Stems run long and are trimmed flat by their line's band. */
const LETTERS: Readonly<Record<string, readonly [number, string]>> = {
  S: [48, "M55 0H10L0 10V19L7 26H41L48 33V42L38 52H-7"],
  H: [48, "M0-9V61M48-9V61M0 26H48"],
  A: [48, "M0 61V16L16 0H48V61M0 35H48"],
  R: [48, "M0 61V0H38L48 10V20L38 30H0M24 30L54 66"],
  D: [48, "M0 0H33L48 15V37L33 52H0Z"],
  W: [68, "M0-9V52H52L68 36V-9M34 8V52"],
  K: [48, "M0-9V61M54-14L22 26L54 66M0 26H22"],
  E: [48, "M55 0H12L0 12V52H55M0 26H42"],
};

/** Corners of the wake's shards, from far behind to just under the ship. */
const WAKE: readonly (readonly [string, ...(readonly [number, number])[]])[] = [
  [VIOLET, [4, 128], [62, 116], [72, 123], [60, 129]],
  [ROSE, [0, 152], [52, 138], [68, 146], [48, 156]],
  [TONES.gold, [20, 170], [56, 163], [63, 168], [53, 173]],
];

function word(context: Context, letters: string, x: number, y: number, ink: string): void {
  const band = { x: -STEM, y: -STEM / 2, width: LOGO.width, height: 52 + STEM };
  const path = new Path2D();
  let pen = 0;
  for (const [width, line] of [...letters].flatMap((letter) => (LETTERS[letter] ? [LETTERS[letter]] : []))) {
    path.addPath(new Path2D(line), new DOMMatrix().translate(pen, 0));
    pen += width + LETTER_GAP;
  }
  context.save();
  context.transform(1, 0, -LEAN, 1, x, y);
  halo(context, path, { color: ink, reach: 15 });
  context.lineJoin = "miter";
  context.lineCap = "butt";
  const face = styleOf(context, downward(COLORS.white, mix(ink, COLORS.white, 0.55), ink), band);
  context.beginPath();
  context.rect(band.x, band.y, band.width, band.height);
  context.clip();
  stroke(context, path, face, STEM);
  context.restore();
}

export function drawLogo(context: Context, rect: Rect): void {
  const scale = Math.min(rect.width / LOGO.width, rect.height / LOGO.height);
  context.save();
  context.translate(rect.x, rect.y);
  context.scale(scale, scale);
  word(context, "SHARD", 30, 18, TONES.accent);
  word(context, "WAKE", 96, 116, ROSE);
  for (const [ink, ...corners] of WAKE)
    glowing(context, { color: ink, reach: 8 }, () => fill(context, polygon(...corners), ink));
  const trail = gradientBetween(context, { x: 0, y: 0 }, { x: 380, y: 0 }, [
    withAlpha(VIOLET, 0),
    VIOLET,
    COLORS.white,
  ]);
  glowing(context, { color: TONES.accent, reach: 8 }, () => {
    fill(context, polygon([0, 93], [386, 90], [386, 96]), trail);
    fill(context, polygon([418, 93], [380, 80], [389, 93], [380, 106]), COLORS.white);
  });
  context.restore();
}
