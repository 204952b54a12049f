// The pilots' own shots: one way to draw each form, dressed in the weapon's shape and colours.
import { ShotForm } from "../../../assembly/abi.ts";
import { evolutionOfSprite } from "../../../host/run/evolution-flags.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import type { DrawContext } from "../draw-context.ts";
import { weaponLook, type WeaponLook } from "../looks.ts";
import type { Batch, Brush } from "../marks/batch.ts";
import { CLOUDS, PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import type { Sheet, Sheets } from "../marks/sheet.ts";
import { mix, type Rgb } from "../palette.ts";
import { type Shape, SHOTS, SIGNS } from "../shapes/stock.ts";
import { stamp, stampShape, stampTail } from "./stamp.ts";

type DrawForm = (sprite: Sprite, look: WeaponLook, sheets: Sheets, opacity: number) => void;

const WELL_DEPTH = 44;

/** Eases a lasting shot in at its birth and out at its end. */
const presence = ({ progress }: Sprite): number => Math.min(1, 0.3 + progress * 12, (1 - progress) * 5);

/** Over this radius a solid shot is dimmer, and spins slowly: it would hide enemies, and flicker. */
const LARGE_PX = 24;
const LARGE_SPIN_RADIANS_PER_S = 3;
const glareOf = (radius: number): number => Math.min(1, Math.max(0.45, LARGE_PX / radius));

const bolt: DrawForm = (sprite, look, { shots }, opacity) => {
  const radius = Math.max(sprite.radius * 1.3, look.evolved ? 11 : 8);
  stampTail(shots, sprite, STREAKS.tail, look.accent, radius, look.evolved ? 9 : 7).opacity(opacity);
  stampShape(shots, sprite, look.shape ?? SHOTS.bolt, PENS.bright, look.accent, radius)
    .turn(sprite.angle)
    .opacity(opacity * glareOf(radius * 1.5));
};

const shard: DrawForm = (sprite, look, { shots }, opacity) => {
  stampTail(shots, sprite, STREAKS.spark, look.accent, Math.max(sprite.radius, 5), 3).opacity(opacity);
  stampShape(shots, sprite, SHOTS.splinter, PENS.bright, look.color, 5).turn(sprite.angle).opacity(opacity);
};

const missile: DrawForm = (sprite, look, { shots }, opacity) => {
  const radius = Math.max(sprite.radius, look.evolved ? 11 : 9);
  stampTail(shots, sprite, STREAKS.spark, look.accent, radius * 0.8, look.evolved ? 9 : 8).opacity(opacity);
  stampShape(shots, sprite, look.shape ?? SHOTS.missile, PENS.bright, look.accent, radius)
    .turn(sprite.angle)
    .opacity(opacity);
};

/** A streak trails behind its place, so it is turned round to reach along the sprite's length. */
function stampRay({ streaks }: Sheet, sprite: Sprite, brush: Brush, color: Rgb, radius: number): Batch {
  return stamp(streaks, sprite, brush, color, radius)
    .turn(sprite.angle + Math.PI)
    .stretch(sprite.length);
}

const spinner =
  (plain: Shape, radiansPerS: number): DrawForm =>
  (sprite, look, { shots }, opacity) => {
    if (sprite.length > 0) stampRay(shots, sprite, STREAKS.lightning, look.color, 4).opacity(opacity * 0.7);
    stampTail(shots, sprite, STREAKS.wake, look.color, sprite.radius, look.evolved ? 8 : 5).opacity(opacity * 0.6);
    stampShape(shots, sprite, look.shape ?? plain, PENS.blade, look.accent, sprite.radius * 0.9)
      .turn(sprite.angle, sprite.radius > LARGE_PX ? LARGE_SPIN_RADIANS_PER_S : radiansPerS)
      .opacity(opacity * glareOf(sprite.radius));
  };

/** How far each bend of a crack lies to its side, in radii. */
const CRACK_BENDS = [0, 0.5, -0.7, 1, -0.5, 0.8, -1, 0.4, 0];

const crack: DrawForm = (sprite, look, { shots }, opacity) => {
  const [cos, sin] = [Math.cos(sprite.angle), Math.sin(sprite.angle)];
  const stepPx = sprite.length / (CRACK_BENDS.length - 1);
  const strength = opacity * presence(sprite);
  for (let piece = 1; piece < CRACK_BENDS.length; piece++) {
    const [from, to] = [(CRACK_BENDS[piece - 1] ?? 0) * sprite.radius, (CRACK_BENDS[piece] ?? 0) * sprite.radius];
    const [x, y] = [sprite.x + cos * stepPx * piece - sin * to, sprite.y + sin * stepPx * piece + cos * to];
    shots.streaks
      .add(STREAKS.lightning, look.accent, x, y, 3 + 4 * Math.sin((Math.PI * (piece - 0.5)) / (CRACK_BENDS.length - 1)))
      .move(sprite.x - sprite.prevX, sprite.y - sprite.prevY)
      .turn(sprite.angle + Math.atan2(to - from, stepPx))
      .stretch(Math.hypot(stepPx, to - from))
      .opacity(strength * 0.8);
  }
  stampRay(shots, sprite, STREAKS.sheath, look.color, sprite.radius * 1.8).opacity(strength * 0.7);
};

const ray: DrawForm = (sprite, look, { shots }, opacity) => {
  const strength = Math.min(1, (1 - sprite.progress) * 3 + 0.1);
  const width = sprite.radius * (0.8 + strength);
  if (look.evolved) stampRay(shots, sprite, STREAKS.sheath, look.accent, width * 2.4).opacity(opacity * strength);
  stampRay(shots, sprite, STREAKS.beam, look.accent, width).opacity(opacity * strength * 0.9);
};

/** A look's shape marks where the beam begins. */
const beam: DrawForm = (sprite, look, sheets, opacity) => {
  (look.jagged ? crack : ray)(sprite, look, sheets, opacity);
  if (!look.shape) return;
  stampShape(sheets.shots, sprite, look.shape, PENS.bright, look.accent, 11)
    .turn(sprite.angle)
    .opacity(opacity * presence(sprite));
};

/** Over this radius a field's gas thins and its rim shows its reach, or one fire would be most of the picture. */
const WIDE_FIELD_PX = 70;

const field: DrawForm = (sprite, look, { shots }, opacity) => {
  const strength = opacity * presence(sprite);
  const { radius } = sprite;
  const thickness = Math.min(1, WIDE_FIELD_PX / radius);
  const gas = strength * thickness;
  if (look.swirls && look.shape) {
    stamp(shots.clouds, sprite, CLOUDS.gas, look.color, radius).opacity(gas);
    stamp(shots.rings, sprite, RINGS.shade, look.color, radius * 0.45).opacity(strength);
    stamp(shots.rings, sprite, RINGS.gauge, look.accent, radius * 0.2).opacity(strength);
    stampShape(shots, sprite, look.shape, PENS.vortex, look.accent, radius)
      .turn(sprite.progress * 9, 2)
      .opacity(strength * 0.6);
    return;
  }
  stamp(shots.clouds, sprite, CLOUDS.gas, mix(look.color, look.accent, 0.55), radius).opacity(gas);
  stamp(shots.rings, sprite, look.evolved ? RINGS.dashed : RINGS.thin, look.accent, radius)
    .turn(0, 0.6)
    .opacity(strength * (0.5 - 0.34 * thickness));
  if (!look.evolved) return;
  stampShape(shots, sprite, look.element.shape, PENS.neon, look.color, 7)
    .turn(0, 1)
    .opacity(strength * 0.7);
};

const mine: DrawForm = (sprite, look, { shots }, opacity) => {
  const strength = opacity * presence(sprite);
  stampShape(shots, sprite, look.shape ?? SHOTS.mine, PENS.hollow, look.accent, look.evolved ? 8.5 : 7)
    .turn(sprite.progress * 6, 0.8)
    .opacity(strength * 0.9);
  stampShape(shots, sprite, SIGNS.own, PENS.hollow, look.color, 12).opacity(strength * 0.8);
};

const METEOR_FALL = { angle: 1.1, height: 460 };

const meteor: DrawForm = (sprite, look, { shots }, opacity) => {
  const { angle, height } = METEOR_FALL;
  const away = height * (1 - sprite.progress);
  const [x, y] = [sprite.x - Math.cos(angle) * away, sprite.y - Math.sin(angle) * away];
  const radius = look.evolved ? 17 : 12;
  const strength = opacity * Math.min(1, sprite.progress * 4);
  stamp(shots.rings, sprite, RINGS.dashed, look.accent, sprite.radius)
    .turn(0, 1)
    .opacity(strength * 0.6);
  shots.streaks
    .add(STREAKS.spark, look.accent, x, y, radius * 1.5)
    .turn(angle)
    .stretch(radius * 11)
    .opacity(strength);
  shots
    .shape(look.shape ?? SHOTS.comet, PENS.bright, look.color, x, y, radius)
    .turn(0, 5)
    .opacity(strength);
};

const turret: DrawForm = (sprite, look, { shots }, opacity) => {
  const radius = look.evolved ? 13 : 11;
  // The corners close in as its time runs out.
  stampShape(shots, sprite, SIGNS.own, PENS.hollow, look.color, radius * (1.7 - 0.4 * sprite.progress)).opacity(
    opacity,
  );
  stampShape(shots, sprite, look.shape ?? SHOTS.turret, PENS.hollow, look.accent, radius)
    .turn(sprite.angle)
    .opacity(opacity);
};

const FORMS: Readonly<Record<ShotForm, DrawForm>> = {
  [ShotForm.Bolt]: bolt,
  [ShotForm.Missile]: missile,
  [ShotForm.Blade]: spinner(SHOTS.blade, 9),
  [ShotForm.Disc]: spinner(SHOTS.glaive, 14),
  [ShotForm.Beam]: beam,
  [ShotForm.Field]: field,
  [ShotForm.Mine]: mine,
  [ShotForm.Meteor]: meteor,
  [ShotForm.Turret]: turret,
  [ShotForm.Shard]: shard,
};

export function drawShot(sprite: Sprite, { looks, sheets, settings, dents }: DrawContext): void {
  const look = weaponLook(looks, sprite.kind, evolutionOfSprite(sprite.flags));
  const draw = (FORMS as Partial<Record<number, DrawForm>>)[sprite.form] ?? bolt;
  draw(sprite, look, sheets, settings.effectOpacity);
  if (look.swirls && sprite.form === ShotForm.Field) dents.press(sprite, sprite.radius, WELL_DEPTH * presence(sprite));
}
