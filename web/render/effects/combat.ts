// The effects that come by the hundred.
import { EventFlag } from "../../../assembly/abi.ts";
import type { Easel } from "../easel.ts";
import { weaponLook, type WeaponLook } from "../looks.ts";
import { CLOUDS, PENS, RINGS } from "../marks/brushes.ts";
import { HOSTILE, mix, SHIELD, WHITE } from "../palette.ts";
import { SIGNS } from "../shapes/signs.ts";
import type { WorldEvent } from "../types.ts";
import { flare, lightning, ripple, spray } from "./particles.ts";
import { playReaction } from "./reactions.ts";

const weaponOf = ({ kind, flags }: WorldEvent, { looks }: Easel): WeaponLook =>
  weaponLook(looks, kind, (flags & EventFlag.Evolved) !== 0);

export function hit(event: WorldEvent, easel: Easel): void {
  const { color } = weaponOf(event, easel);
  const opacity = easel.settings.effectOpacity;
  spray(easel, event, { color, count: 2, to: 26, size: 3, lifeS: 0.22, opacity });
  if (!(event.flags & EventFlag.Critical)) return;
  easel.sheets.effects.shape(SIGNS.glint, PENS.neon, color, event.x, event.y, 14).grow(4).opacity(opacity).fade(0.25);
}

export function kill(event: WorldEvent, easel: Easel): void {
  const color = easel.looks.enemies[event.kind]?.color ?? WHITE;
  const radius = event.value + 3;
  flare(easel, event, color, radius * 2.6, 0.22, 0.7);
  ripple(easel, event, RINGS.thin, color, radius * 0.6, radius * 2.3).fade(0.35);
  spray(easel, event, { color, count: 8, from: radius, to: radius * 5.5, size: 4, lifeS: 0.55 });
  spray(easel, event, { color, count: 3, to: radius * 3, size: radius * 0.36, lifeS: 0.6, shape: SIGNS.sliver });
}

export function burst(event: WorldEvent, easel: Easel): void {
  const { color, accent, element, evolved } = weaponOf(event, easel);
  const radius = event.value;
  const opacity = easel.settings.effectOpacity;
  const lifeS = 0.32 + radius / 900;
  // Bursts can come many times a second, so a wide one is only an outline: a filled one would strobe.
  const isWide = radius > 110;
  if (!isWide && !easel.settings.reducedFlashing) {
    easel.sheets.effects.clouds
      .add(CLOUDS.blast, evolved ? mix(color, accent, 0.7) : color, event.x, event.y, radius * 0.5)
      .grow(radius * 0.8)
      .opacity(opacity)
      .fade(lifeS * 0.7);
    flare(easel, event, accent, radius * 0.8, 0.2, opacity * 0.8);
  }
  ripple(easel, event, isWide ? RINGS.wave : RINGS.shock, color, radius * 0.25, radius)
    .opacity(opacity)
    .fade(lifeS);
  const count = Math.min(18, radius / 9);
  spray(easel, event, { color: accent, count, from: radius * 0.4, to: radius * 1.15, size: 4, lifeS, opacity });
  if (!evolved) return;
  ripple(easel, event, RINGS.dashed, accent, radius * 0.2, radius * 0.88)
    .turn(0, 2)
    .opacity(opacity)
    .fade(lifeS, 0.06);
  spray(easel, event, {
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

export function arc(event: WorldEvent, easel: Easel): void {
  const { color, accent, evolved } = weaponOf(event, easel);
  const to = { x: event.toX, y: event.toY };
  const opacity = easel.settings.effectOpacity * (easel.settings.reducedFlashing ? 0.6 : 1);
  if (evolved) lightning(easel, event, to, accent, 10, opacity);
  lightning(easel, event, to, color, evolved ? 4.5 : 6, opacity);
  flare(easel, to, accent, evolved ? 26 : 16, 0.2, opacity);
}

export function reaction(event: WorldEvent, easel: Easel): void {
  const look = easel.looks.reactions[event.kind];
  if (look) playReaction(easel, event, event.value, look);
}

export function collect(event: WorldEvent, easel: Easel): void {
  const color = easel.looks.pickups[event.kind]?.color ?? WHITE;
  spray(easel, event, { color, count: 3, from: 14, to: 42, size: 4, lifeS: 0.3, shape: SIGNS.glint });
}

export function enemyAttack(event: WorldEvent, easel: Easel): void {
  const look = easel.looks.enemies[event.kind];
  if (look) ripple(easel, event, RINGS.thin, look.color, look.radiusPx, look.radiusPx * 2.2).fade(0.3);
}

export function enemyBlast(event: WorldEvent, easel: Easel): void {
  const radius = event.value;
  if (!easel.settings.reducedFlashing) {
    easel.sheets.effects.clouds
      .add(CLOUDS.blast, HOSTILE, event.x, event.y, radius * 0.7)
      .grow(radius)
      .opacity(0.7)
      .fade(0.45);
  }
  ripple(easel, event, RINGS.shock, HOSTILE, radius * 0.6, radius).fade(0.4);
  spray(easel, event, { color: HOSTILE, count: 12, from: radius * 0.3, to: radius * 1.2, size: 4, lifeS: 0.45 });
}

export function enemyAid(event: WorldEvent, easel: Easel): void {
  const look = easel.looks.enemies[event.kind];
  const color = look?.color ?? SHIELD;
  ripple(easel, event, RINGS.dashed, color, 14, event.value).opacity(0.6).fade(0.7);
  if (look)
    spray(easel, event, {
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
