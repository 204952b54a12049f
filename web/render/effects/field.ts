// The moments of a site, of the win and of the Breach.
import { EventFlag } from "../../../assembly/abi.ts";
import { TAU } from "../angles.ts";
import type { DrawContext, WorldEvent } from "../draw-context.ts";
import type { Look } from "../looks.ts";
import { PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { GOLD, HOSTILE, WHITE } from "../palette.ts";
import { SIGNS } from "../shapes/stock.ts";
import { ripple, spray } from "./particles.ts";

const siteOf = ({ kind }: WorldEvent, { looks }: DrawContext): Look =>
  looks.sites[kind] ?? { shape: SIGNS.beacon, color: GOLD };

/** Its waves reach into the picture, though it opens at the edge. */
export function siteOpens(event: WorldEvent, context: DrawContext): void {
  const { color } = siteOf(event, context);
  for (const delayS of [0, 0.45]) ripple(context, event, RINGS.wave, color, 20, 460).fade(1.5, delayS);
  context.dents.ripple(event, 520, 20);
}

export function siteStarts(event: WorldEvent, context: DrawContext): void {
  const { color } = siteOf(event, context);
  ripple(context, event, RINGS.heavy, color, 320, 60).fade(0.6);
  spray(context, event, { color, count: 22, from: 300, to: 20, size: 5, lifeS: 0.7 });
}

export function siteCloses(event: WorldEvent, context: DrawContext): void {
  const { color, shape } = siteOf(event, context);
  const isDone = (event.flags & EventFlag.Taken) !== 0;
  context.sheets.effects
    .shape(shape, PENS.emblem, color, event.x, event.y, 30)
    .grow(isDone ? 96 : 2)
    .fade(0.9);
  if (!isDone) return;
  ripple(context, event, RINGS.heavy, color, 30, 520).fade(1.2);
  ripple(context, event, RINGS.dashed, WHITE, 30, 340).turn(0, 2).fade(1.1, 0.12);
  spray(context, event, { color, shape: SIGNS.glint, count: 26, from: 30, to: 420, size: 10, lifeS: 1.2 });
  context.dents.ripple(event, 620, 46);
}

/** What it pays flies into the ship. */
export function siteReward(event: WorldEvent, context: DrawContext): void {
  const gem = context.looks.pickups[0];
  spray(context, event, {
    color: gem?.color ?? WHITE,
    shape: gem?.sizes[0]?.shape,
    count: 18,
    from: 220,
    to: -60,
    size: 8,
    lifeS: 0.9,
  });
}

/** A map's hazard or a depth's rule. What it sends has warnings of its own, so this only shows where it began. */
export function fieldActs({ toX: x, toY: y }: WorldEvent, context: DrawContext): void {
  ripple(context, { x, y }, RINGS.dashed, HOSTILE, 30, 90).opacity(0.5).fade(0.5);
}

const FIREWORKS = 9;
const FIREWORK_GAP_S = 0.16;

/** Golden rays from the ship, and a wreath of fireworks in the elements' colours. */
export function victory(context: DrawContext): void {
  const { view, looks, sheets } = context;
  for (const delayS of [0, 0.4, 0.8]) ripple(context, view, RINGS.wave, GOLD, 30, view.radius).fade(1.8, delayS);
  context.dents.ripple(view, view.radius * 1.2, 70);
  for (let ray = 0; ray < 16; ray++) {
    sheets.effects.streaks
      .add(STREAKS.ray, GOLD, view.x, view.y, 6)
      .grow(26)
      .stretch(view.radius * 2.2)
      .turn((ray / 16) * TAU, 0.15)
      .opacity(0.6)
      .fade(3);
  }
  for (let place = 0; place < FIREWORKS; place++) {
    const angle = ((place * 4) / FIREWORKS) * TAU;
    const at = {
      x: view.x + Math.cos(angle) * view.halfWidth * 0.62,
      y: view.y + Math.sin(angle) * view.halfHeight * 0.62,
    };
    const [color, delayS] = [
      looks.elements[place % looks.elements.length]?.color ?? GOLD,
      0.3 + place * FIREWORK_GAP_S,
    ];
    spray(context, at, { color, count: 34, from: 6, to: 190, size: 5, lifeS: 1.3, delayS });
    ripple(context, at, RINGS.dashed, color, 6, 130).fade(1, delayS);
  }
}

const CRACKS = 11;
const CRACK_PIECES = 7;

/** Space cracks outwards from the ship, piece by piece. */
export function breach(event: WorldEvent, context: DrawContext): void {
  const { view, sheets } = context;
  for (let crack = 0; crack < CRACKS; crack++) {
    let { x, y } = event;
    for (let piece = 0; piece < CRACK_PIECES; piece++) {
      const angle = (crack / CRACKS) * TAU + (Math.random() - 0.5) * 1.1;
      const length = (view.radius / CRACK_PIECES) * (0.7 + Math.random());
      [x, y] = [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
      sheets.effects.streaks
        .add(STREAKS.lightning, HOSTILE, x, y, 4 + piece * 1.4)
        .turn(angle)
        .stretch(length)
        .fade(2.4, piece * 0.09);
    }
  }
  for (const delayS of [0, 0.5, 1]) ripple(context, event, RINGS.heavy, HOSTILE, view.radius, 60).fade(1.6, delayS);
  context.dents.ripple(event, view.radius * 1.3, 90);
  view.jolt(1);
}
