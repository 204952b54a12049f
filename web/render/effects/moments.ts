// The rare events, which get the whole stage. Only damage and bosses shake it.
import { EventFlag } from "../../../assembly/abi.ts";
import { evolutionOfEvent } from "../../../host/run/evolution-flags.ts";
import type { DrawContext, WorldEvent } from "../draw-context.ts";
import { weaponLook } from "../looks.ts";
import { CLOUDS, PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { GOLD, HEALING, HOSTILE, SHIELD, WHITE, type Rgb } from "../palette.ts";

import { TAU } from "../angles.ts";
import { SIGNS } from "../shapes/stock.ts";
import { flare, ripple, spray } from "./particles.ts";

const enemyColor = ({ kind }: WorldEvent, { looks }: DrawContext): Rgb => looks.enemies[kind]?.color ?? HOSTILE;

function explode(event: WorldEvent, context: DrawContext, color: Rgb, reach: number): void {
  const lifeS = 0.6 + reach / 600;
  context.dents.ripple(event, reach * 1.5, Math.min(80, reach / 5));
  flare(context, event, color, Math.min(reach * 0.6, 190), 0.5);
  context.sheets.effects.clouds
    .add(CLOUDS.blast, color, event.x, event.y, 30)
    .grow(Math.min(reach * 0.6, 220))
    .opacity(context.settings.reducedFlashing ? 0.2 : 0.7)
    .fade(lifeS);
  ripple(context, event, RINGS.heavy, color, 20, reach).fade(lifeS);
  ripple(context, event, RINGS.thin, WHITE, 20, reach * 0.7).fade(lifeS, 0.12);
  spray(context, event, { color, count: Math.min(70, reach / 6), from: 16, to: reach * 1.1, size: 5.5, lifeS });
  spray(context, event, {
    color,
    count: Math.min(24, reach / 16),
    to: reach * 0.7,
    size: 11,
    lifeS: lifeS * 1.3,
    shape: SIGNS.sliver,
  });
}

export function giantKill(event: WorldEvent, context: DrawContext): void {
  const isBoss = (event.flags & EventFlag.Boss) !== 0;
  explode(event, context, isBoss ? enemyColor(event, context) : GOLD, isBoss ? 560 : 150);
  if (!isBoss) return;
  // Its outline swells and comes apart.
  const look = context.looks.enemies[event.kind];
  if (look)
    context.sheets.effects
      .shape(look.shape, PENS.emblem, look.color, event.x, event.y, event.value)
      .grow(event.value * 3.5)
      .fade(1.1);
  context.view.jolt(1);
}

export function pilotHurt(event: WorldEvent, context: DrawContext): void {
  const absorbed = (event.flags & EventFlag.Absorbed) !== 0;
  const color = absorbed ? SHIELD : HOSTILE;
  ripple(context, event, RINGS.shock, color, 24, 70).fade(0.35);
  spray(context, event, { color, count: 10, from: 22, to: 95, size: 4.5, lifeS: 0.4 });
  context.view.jolt(absorbed ? 0.3 : Math.min(0.85, 0.5 + event.value / 80));
}

export function pilotDown(event: WorldEvent, context: DrawContext): void {
  explode(event, context, SHIELD, 340);
  context.view.jolt(1);
}

export function pilotRevived(event: WorldEvent, context: DrawContext): void {
  ripple(context, event, RINGS.heavy, HEALING, 20, 170).fade(0.8);
  spray(context, event, { color: HEALING, count: 20, from: 170, to: 10, size: 5, lifeS: 0.7 });
}

export function levelUp(event: WorldEvent, context: DrawContext): void {
  const color = context.looks.pickups[0]?.color ?? HEALING;
  context.dents.ripple(event, 300, 20);
  ripple(context, event, RINGS.wave, color, 30, 190).fade(0.7);
  ripple(context, event, RINGS.dashed, WHITE, 24, 130).turn(0, 2).fade(0.7, 0.08);
  spray(context, event, { color, count: 14, from: 34, to: 200, size: 8, lifeS: 0.8, shape: SIGNS.glint });
}

const GATHER_S = 0.35;

/** Light gathers on the ship, and then the weapon's new form bursts out of it in a wreath. */
export function evolve(event: WorldEvent, context: DrawContext): void {
  const { effects } = context.sheets;
  // A core of rules 1 sets no flag on this event.
  const { color, accent, shape, element } = weaponLook(context.looks, event.kind, evolutionOfEvent(event.flags) || 1);
  const { x, y } = event;
  context.dents.ripple(event, 700, 56);
  ripple(context, event, RINGS.shock, accent, 240, 20).fade(GATHER_S * 1.3);
  spray(context, event, { color: WHITE, count: 36, from: 300, to: -40, size: 5, lifeS: GATHER_S * 1.4 });
  ripple(context, event, RINGS.heavy, accent, 20, 620).fade(1.3, GATHER_S);
  ripple(context, event, RINGS.wave, color, 20, 420).fade(1.2, GATHER_S + 0.12);
  if (!context.settings.reducedFlashing) {
    effects.streaks
      .add(STREAKS.flare, accent, x, y, 60)
      .grow(260)
      .fade(1.1, GATHER_S * 0.7);
  }
  for (let piece = 0; piece < 12; piece++) {
    const angle = (piece / 12) * TAU;
    effects.streaks
      .add(STREAKS.ray, piece % 2 ? accent : color, x, y, 6)
      .grow(24)
      .stretch(piece % 2 ? 1500 : 1000)
      .turn(angle + TAU / 24, 0.3)
      .opacity(0.8)
      .fade(1.3, GATHER_S);
    effects
      .shape(shape ?? element.shape, PENS.bright, piece % 2 ? color : accent, x, y, 8)
      .grow(22)
      .turn(angle)
      .move(Math.cos(angle) * 250, Math.sin(angle) * 250)
      .fade(1.4, GATHER_S);
  }
  spray(context, event, { color: accent, count: 56, from: 30, to: 560, size: 6, lifeS: 1.3, delayS: GATHER_S });
}

export function bossArrives(event: WorldEvent, context: DrawContext): void {
  const color = enemyColor(event, context);
  for (const delayS of [0, 0.35, 0.7]) ripple(context, event, RINGS.wave, color, 50, 520).fade(1.1, delayS);
  const crest = context.looks.enemies[event.kind]?.crest ?? SIGNS.elite;
  context.sheets.effects.shape(crest, PENS.emblem, color, event.x, event.y, 420).grow(70).turn(0, 1.5).fade(1.2);
  context.dents.ripple(event, 900, 72);
  context.view.jolt(0.8);
}

export function bossPhase(event: WorldEvent, context: DrawContext): void {
  const color = enemyColor(event, context);
  ripple(context, event, RINGS.heavy, color, 60, 380).fade(0.9);
  spray(context, event, { color, count: 16, from: 50, to: 300, size: 12, lifeS: 1, shape: SIGNS.sliver });
  context.view.jolt(0.7);
}

/** A ring of chevrons closes in on the pilots. */
export function surge(event: WorldEvent, context: DrawContext): void {
  const { view, sheets } = context;
  const color = event.flags & EventFlag.Elite ? GOLD : HOSTILE;
  for (let piece = 0; piece < 20; piece++) {
    const angle = (piece / 20) * TAU;
    const [x, y] = [Math.cos(angle) * view.halfWidth, Math.sin(angle) * view.halfHeight];
    sheets.effects
      .shape(SIGNS.chevron, PENS.neon, color, view.x + x, view.y + y, 15 * view.zoomOut)
      .turn(Math.atan2(-y, -x))
      .move(-x * 0.16, -y * 0.16)
      .opacity(0.8)
      .fade(1.3);
  }
}

export function stageBegins(_event: WorldEvent, context: DrawContext): void {
  const { view } = context;
  spray(context, view, {
    color: SHIELD,
    count: 70,
    from: view.radius * 0.15,
    to: view.radius * 1.2,
    size: 3.5 * view.zoomOut,
    lifeS: 1,
    opacity: 0.7,
  });
}

export function bomb(event: WorldEvent, context: DrawContext): void {
  explode(event, context, GOLD, event.value);
}

export function ready(event: WorldEvent, context: DrawContext): void {
  ripple(context, event, RINGS.shock, WHITE, 90, 26).fade(0.5);
}
