// The effects that come by the hundred.
import { EventFlag } from "../../../assembly/abi.ts";
import { evolutionOfEvent } from "../../../host/run/evolution-flags.ts";
import type { DrawContext, WorldEvent } from "../draw-context.ts";
import { weaponLook, type WeaponLook } from "../looks.ts";
import { CLOUDS, PENS, RINGS } from "../marks/brushes.ts";
import { HOSTILE, mix, SHIELD, WHITE } from "../palette.ts";
import { SIGNS } from "../shapes/stock.ts";
import { flare, lightning, ripple, spray } from "./particles.ts";
import { playReaction } from "./reactions.ts";

const weaponOf = ({ kind, flags }: WorldEvent, { looks }: DrawContext): WeaponLook =>
  weaponLook(looks, kind, evolutionOfEvent(flags));

export function hit(event: WorldEvent, context: DrawContext): void {
  const { color } = weaponOf(event, context);
  const opacity = context.settings.effectOpacity;
  spray(context, event, { color, count: 2, to: 26, size: 3, lifeS: 0.22, opacity });
  if (!(event.flags & EventFlag.Critical)) return;
  context.sheets.effects.shape(SIGNS.glint, PENS.neon, color, event.x, event.y, 14).grow(4).opacity(opacity).fade(0.25);
}

export function kill(event: WorldEvent, context: DrawContext): void {
  const color = context.looks.enemies[event.kind]?.color ?? WHITE;
  const radius = event.value + 3;
  context.dents.ripple(event, radius * 9, radius * 0.8);
  flare(context, event, color, radius * 2.6, 0.22, 0.7);
  ripple(context, event, RINGS.thin, color, radius * 0.6, radius * 2.3).fade(0.35);
  spray(context, event, { color, count: 8, from: radius, to: radius * 7, size: 4.5, lifeS: 0.7 });
  spray(context, event, { color, count: 3, to: radius * 3, size: radius * 0.36, lifeS: 0.6, shape: SIGNS.sliver });
}

export function burst(event: WorldEvent, context: DrawContext): void {
  const { color, accent, element, evolved } = weaponOf(event, context);
  const radius = event.value;
  const opacity = context.settings.effectOpacity;
  const lifeS = 0.32 + radius / 900;
  context.dents.ripple(event, radius * 1.8, Math.min(30, radius / 4));
  // Bursts can come many times a second, so a wide one is only an outline: a filled one would strobe.
  const isWide = radius > 110;
  if (!isWide && !context.settings.reducedFlashing) {
    context.sheets.effects.clouds
      .add(CLOUDS.blast, evolved ? mix(color, accent, 0.7) : color, event.x, event.y, radius * 0.5)
      .grow(radius * 0.8)
      .opacity(opacity)
      .fade(lifeS * 0.7);
    flare(context, event, accent, radius * 0.8, 0.2, opacity * 0.8);
  }
  ripple(context, event, isWide ? RINGS.wave : RINGS.shock, color, radius * 0.25, radius)
    .opacity(opacity)
    .fade(lifeS);
  const count = Math.min(18, radius / 9);
  spray(context, event, { color: accent, count, from: radius * 0.4, to: radius * 1.15, size: 4, lifeS, opacity });
  if (!evolved) return;
  ripple(context, event, RINGS.dashed, accent, radius * 0.2, radius * 0.88)
    .turn(0, 2)
    .opacity(opacity)
    .fade(lifeS, 0.06);
  spray(context, event, {
    color: accent,
    shape: element.shape,
    count: count * 0.7,
    from: radius * 0.5,
    to: radius * 1.2,
    size: 7,
    lifeS,
    opacity,
  });
}

export function arc(event: WorldEvent, context: DrawContext): void {
  const { color, accent, evolved } = weaponOf(event, context);
  const to = { x: event.toX, y: event.toY };
  const opacity = context.settings.effectOpacity * (context.settings.reducedFlashing ? 0.6 : 1);
  if (evolved) lightning(context, event, to, accent, 10, opacity);
  lightning(context, event, to, color, evolved ? 4.5 : 6, opacity);
  flare(context, to, accent, evolved ? 26 : 16, 0.2, opacity);
}

export function reaction(event: WorldEvent, context: DrawContext): void {
  const look = context.looks.reactions[event.kind];
  if (look) playReaction(context, event, event.value, look);
}

export function collect(event: WorldEvent, context: DrawContext): void {
  const color = context.looks.pickups[event.kind]?.color ?? WHITE;
  spray(context, event, { color, count: 3, from: 14, to: 42, size: 4, lifeS: 0.3, shape: SIGNS.glint });
}

export function enemyAttack(event: WorldEvent, context: DrawContext): void {
  const look = context.looks.enemies[event.kind];
  if (look) ripple(context, event, RINGS.thin, look.color, look.radiusPx, look.radiusPx * 2.2).fade(0.3);
}

export function enemyBlast(event: WorldEvent, context: DrawContext): void {
  const radius = event.value;
  context.dents.ripple(event, radius * 3, Math.min(44, radius / 2.5));
  if (!context.settings.reducedFlashing) {
    context.sheets.effects.clouds
      .add(CLOUDS.blast, HOSTILE, event.x, event.y, radius * 0.7)
      .grow(radius)
      .opacity(0.7)
      .fade(0.45);
  }
  ripple(context, event, RINGS.shock, HOSTILE, radius * 0.6, radius).fade(0.4);
  spray(context, event, { color: HOSTILE, count: 12, from: radius * 0.3, to: radius * 1.2, size: 4, lifeS: 0.45 });
}

export function enemyAid(event: WorldEvent, context: DrawContext): void {
  const look = context.looks.enemies[event.kind];
  const color = look?.color ?? SHIELD;
  ripple(context, event, RINGS.dashed, color, 14, event.value).opacity(0.6).fade(0.7);
  if (look)
    spray(context, event, {
      color,
      shape: look.shape,
      count: 5,
      from: 12,
      to: event.value,
      size: 5,
      lifeS: 0.7,
      opacity: 0.7,
    });
}
