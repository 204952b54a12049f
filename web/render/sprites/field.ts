// The terrain, the sites, and the traits that elites wear.
import { NONE, Reward, SpriteFlag } from "../../../assembly/abi.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import { TAU, TWELVE_O_CLOCK } from "../angles.ts";
import type { DrawContext } from "../draw-context.ts";
import type { Look, Looks } from "../looks.ts";
import { LANE, PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { HOSTILE, mix, WHITE } from "../palette.ts";
import { drawPointer } from "./signals.ts";
import { stamp, stampShape } from "./stamp.ts";

/** Radians a second, for the body that turns fastest. */
const MOST_TUMBLE = 0.05;
const BEAM_HALF_WIDTH_PX = 14;
/** The rows of the bible's pickups, whose list the core fixes. */
const PICKUP_OF_REWARD: Readonly<Record<number, number>> = { [Reward.Xp]: 0, [Reward.Gold]: 1, [Reward.Repair]: 2 };

/** Solid and dim, so that it reads as ground and never rivals the horde. */
export function drawBody(sprite: Sprite, { sheets: { ground }, looks }: DrawContext): void {
  const look = looks.maps[sprite.kind];
  if (!look) return;
  const { x, y, radius, angle, form } = sprite;
  ground.rings.add(RINGS.body, look.color, x, y, radius);
  ground
    .shape(look.shape, PENS.etched, look.color, x, y, radius * 0.94)
    .turn(angle, (form / 128 - 1) * MOST_TUMBLE)
    .opacity(0.4);
}

function lookOfReward({ form, owner }: Sprite, { elements, pickups }: Looks): Look | undefined {
  if (owner !== NONE) return elements[owner];
  const pickup = pickups[PICKUP_OF_REWARD[form] ?? 0];
  const size = pickup?.sizes[pickup.sizes.length - 1];
  return pickup && size && { shape: size.shape, color: pickup.color };
}

/** Before it hurts, it shows as any other warning does. */
function drawBeam(sprite: Sprite, { sheets: { signals } }: DrawContext): void {
  const isLive = (sprite.flags & SpriteFlag.BeamLive) !== 0;
  for (const angle of [sprite.angle, sprite.angle + TAU / 2]) {
    stamp(signals.lanes, sprite, LANE, HOSTILE, BEAM_HALF_WIDTH_PX)
      .turn(angle)
      .stretch(sprite.length)
      .detail(Number(isLive))
      .opacity(sprite.flags & SpriteFlag.Started ? 1 : 0.3);
    if (isLive)
      stamp(signals.streaks, sprite, STREAKS.beam, HOSTILE, BEAM_HALF_WIDTH_PX * 1.6)
        .turn(angle)
        .stretch(sprite.length);
  }
}

export function drawSite(sprite: Sprite, context: DrawContext): void {
  const {
    sheets: { ground, signals },
    looks,
    view,
  } = context;
  const look = looks.sites[sprite.kind];
  const reward = lookOfReward(sprite, looks);
  if (!look || !reward) return;
  const { x, y, radius, progress } = sprite;
  const isStarted = (sprite.flags & SpriteFlag.Started) !== 0;
  if (!view.sees(x, y, 0)) drawPointer(sprite, look.color, isStarted ? [look] : [look, reward], context);
  if (!view.sees(x, y, Math.max(radius, sprite.length))) return;
  stamp(ground.rings, sprite, RINGS.zone, look.color, radius).opacity(isStarted ? 0.75 : 0.45);
  stamp(signals.rings, sprite, RINGS.dashed, look.color, radius + 8).turn(0, isStarted ? 0.6 : 0.15);
  stamp(signals.rings, sprite, RINGS.gauge, WHITE, radius).turn(TWELVE_O_CLOCK).detail(progress);
  if (sprite.length > 0) drawBeam(sprite, context);
  stamp(signals.rings, sprite, RINGS.shade, look.color, 62);
  stampShape(signals, sprite, look.shape, PENS.emblem, look.color, 30).turn(sprite.angle);
  const beside = { ...sprite, y: y - 54, prevY: sprite.prevY - 54 };
  stampShape(signals, beside, reward.shape, PENS.sign, reward.color, 12).turn(TWELVE_O_CLOCK);
}

/** A badge above the elite, whose ring fills as the trait is about to act. */
export function drawTrait(sprite: Sprite, { sheets: { signals }, looks, view }: DrawContext): void {
  const look = looks.traits[sprite.kind];
  if (!look) return;
  const size = 9 * Math.sqrt(view.zoomOut);
  const abovePx = sprite.radius * 1.5 + size * 2;
  const badge = { ...sprite, y: sprite.y - abovePx, prevY: sprite.prevY - abovePx };
  stamp(signals.rings, badge, RINGS.shade, look.color, size * 2.6);
  stamp(signals.rings, badge, RINGS.thin, look.color, size * 1.65).opacity(0.6);
  stamp(signals.rings, badge, RINGS.gauge, mix(look.color, WHITE, 0.4), size * 1.65)
    .turn(TWELVE_O_CLOCK)
    .detail(sprite.progress);
  stampShape(signals, badge, look.shape, PENS.sign, look.color, size);
}
