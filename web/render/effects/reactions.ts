import type { DrawContext } from "../draw-context.ts";
import type { ReactionLook } from "../looks.ts";
import { CLOUDS, PENS, RINGS } from "../marks/brushes.ts";
import type { Point } from "../view.ts";
import { flare, ripple, spray } from "./particles.ts";

const LIFE_S = 0.55;
const MIN_REACH = 36;
/** The ring shows the whole reach; an emblem that large would hide the fight. */
const MAX_EMBLEM_RADIUS = 44;

/** The pair's own emblem in the first element's colour, and the second element's glyphs flying out of it. */
export function playReaction(context: DrawContext, at: Point, radius: number, look: ReactionLook): void {
  const { first, second } = look;
  const { effects } = context.sheets;
  const opacity = context.settings.effectOpacity;
  const [start, end] = look.inward ? [1, 0.35] : [0.35, 1];
  const reach = Math.max(radius, MIN_REACH);
  const size = Math.min(MAX_EMBLEM_RADIUS, Math.max(24, radius * 0.7));
  if (look.cloud) effects.clouds.add(CLOUDS.gas, second.color, at.x, at.y, radius).opacity(opacity).fade(LIFE_S);
  ripple(context, at, RINGS.shock, second.color, reach * start, reach * end)
    .opacity(opacity * 0.7)
    .fade(LIFE_S * 0.8);
  effects
    .shape(look.emblem, PENS.emblem, first.color, at.x, at.y, size * (0.3 + start * 0.8))
    .grow(size * (0.3 + end * 0.8))
    .turn(0, look.spin)
    .opacity(opacity)
    .fade(LIFE_S);
  const flight = { from: reach * start * 1.4, to: reach * end * 1.6 };
  flare(context, at, first.color, size * 1.3, 0.3, opacity);
  spray(context, at, { ...flight, color: first.color, count: 8, size: 3.5, lifeS: LIFE_S, opacity });
  spray(context, at, {
    ...flight,
    shape: second.shape,
    color: second.color,
    count: 5,
    size: 5.5,
    lifeS: LIFE_S,
    opacity,
  });
}
