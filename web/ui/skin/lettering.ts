// A paragraph as its runs.
import { inset, isCut, middle, type Rect } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { offset } from "../layout/share.ts";
import { ARROW, type Paragraph } from "../layout/text.ts";
import { COLORS, mix, TONES, type TypeStyle, withAlpha } from "../theme.ts";
import type { Text } from "../widgets.ts";
import { downward, frame, type LeafSpec, type TextLook, textRun } from "./spec.ts";

/** Of the typeface, in sizes. Capitals are centred in their line. */
const CAP_HEIGHT = 0.69;
/** In sizes: the space on either side of an arrow, and how far its barbs spread. */
const ARROW_SHAPE = { bearing: 0.17, spread: 0.44 };

type Lettering = Omit<TextLook, "text">;

function arrow(room: Rect, { type, paint, rightToLeft }: Lettering): LeafSpec {
  const height = ARROW_SHAPE.spread * type.size;
  const rect = { ...inset(room, 0, ARROW_SHAPE.bearing * type.size), y: middle(room).y - height / 2, height };
  const edge = { paint, width: (type.size * type.weight) / 6000 };
  return frame(rect, { outline: rightToLeft ? "arrow-left" : "arrow-right", edge });
}

function glowing(ink: string, { size }: TypeStyle): Pick<TextLook, "paint" | "glow"> {
  const halo = ink === TONES.normal ? TONES.accent : ink;
  return {
    paint: downward(mix(ink, COLORS.white, 0.8), mix(ink, halo, 0.45)),
    glow: { color: withAlpha(halo, 0.85), reach: Math.min(16, size * 0.45) },
  };
}

export function textSkin({ rect, clip }: Placed, text: Text, paragraph: Paragraph, ink: string): LeafSpec[] {
  const { type, lines, rightToLeft } = paragraph;
  const lettering = { type, rightToLeft, ...(text.glow ? glowing(ink, type) : { paint: ink }) };
  const height = CAP_HEIGHT * type.size;
  return lines.flatMap((line, at) => {
    const y = rect.y + (at + 0.5) * type.size * type.leading - height / 2;
    let x = rect.x + offset(text.align, rect.width - line.width);
    // A line at the end of a list shows whole or not at all.
    if (line.text === "" || isCut(inset({ x, y, width: line.width, height }, -0.055 * type.size), clip)) return [];
    return (rightToLeft ? [...line.runs].reverse() : line.runs).map((run) => {
      const room = { x, y, width: run.width, height };
      x += run.width;
      return run.text === ARROW ? arrow(room, lettering) : textRun(room, { ...lettering, text: run.text });
    });
  });
}
