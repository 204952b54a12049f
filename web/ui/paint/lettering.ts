import { isCut } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { offset } from "../layout/share.ts";
import { ARROW, ARROW_ADVANCE, type Line, type Paragraph, runsOf, runWidth } from "../layout/text.ts";
import { COLORS, cssFont, mix, TONES, type TypeStyle, withAlpha } from "../theme.ts";
import type { Text } from "../widgets.ts";
import type { Brush, Paint } from "./brush.ts";

/** Of the typeface, in sizes. Capitals are centred in their line. */
const CAP_HEIGHT = 0.69;

function arrow(brush: Brush, x: number, y: number, { size, weight }: TypeStyle, paint: Paint): void {
  const [from, to, barb] = [x + 0.17 * size, x + (ARROW_ADVANCE - 0.17) * size, 0.22 * size];
  const path = new Path2D(`M${from} ${y}H${to}m${-barb} ${-barb}l${barb} ${barb}l${-barb} ${barb}`);
  brush.stroke(path, paint, (size * weight) / 6000);
}

function letter(brush: Brush, line: Line, startX: number, middleY: number, type: TypeStyle, paint: Paint): void {
  let x = startX;
  brush.context.fillStyle = paint;
  for (const run of runsOf(line.text, type)) {
    const width = runWidth(run, type, brush.advance);
    if (run === ARROW) arrow(brush, x, middleY, type, paint);
    // Hinting can widen small text, so it is held to the width that the layout gave it.
    else if (run !== "") brush.context.fillText(run, x, middleY + (CAP_HEIGHT * type.size) / 2, width);
    x += width;
  }
}

export function paintText(
  brush: Brush,
  { rect, clip }: Placed,
  text: Text,
  { type, lines, height }: Paragraph,
  ink: string,
): void {
  brush.context.font = cssFont(type.weight, type.size);
  const lineHeight = height / lines.length;
  lines.forEach((line, at) => {
    const x = rect.x + offset(text.align, rect.width - line.width);
    const y = rect.y + (at + 0.5) * lineHeight;
    const caps = { x, y: y - type.size * 0.4, width: line.width, height: type.size * 0.8 };
    // A line at the end of a list shows whole or not at all.
    if (isCut(caps, clip)) return;
    if (!text.glow) return letter(brush, line, x, y, type, ink);
    const halo = ink === TONES.normal ? TONES.accent : ink;

    const face = brush.downward(caps, mix(ink, COLORS.white, 0.8), mix(ink, halo, 0.45));
    brush.glowing(withAlpha(halo, 0.85), Math.min(16, type.size * 0.45), () => letter(brush, line, x, y, type, face));
  });
}
