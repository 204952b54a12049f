import { MAX_PILOTS, SpriteFlag } from "../../../assembly/abi.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import type { DrawContext } from "../draw-context.ts";
import type { Look } from "../looks.ts";
import { PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { HEALING, HOSTILE, mix, SEAT_COLORS, SHIELD, WHITE, type Rgb } from "../palette.ts";
import { TAU, TWELVE_O_CLOCK } from "../angles.ts";
import { SEAT_OUTLINES, SIGNS } from "../shapes/stock.ts";
import type { Point } from "../view.ts";
import { drawMount } from "./mounts.ts";
import { stamp, stampShape } from "./stamp.ts";

const SHIP_RADIUS = 18;
const TURN_PER_S = 16;
const LOW_HULL = 0.3;
/** Outside the widest build. */
const GAUGE_RADII = 3;

/** A longer step is a jump, which leaves no trail. */
const LONGEST_TRAIL_STEP = 80;

interface Flight {
  angle: number;
  nozzle: Point;
  timeS: number;
}

/** Draws the ships, and remembers just enough of each to turn it smoothly and lay its trail. */
export class Fleet {
  /** A steady red at the picture's edges while a hull is low. */
  distress = 0;
  private readonly flights = new Map<number, Flight>();

  draw(pilots: readonly Sprite[], mounts: readonly Sprite[], crowding: number, context: DrawContext): void {
    const marker = Math.min(1, Math.max(0, crowding * 3 - 2, (context.view.zoomOut - 1.3) * 4));
    this.distress = 0;
    for (const pilot of pilots) {
      const look = context.looks.ships[pilot.kind];
      if (!look) continue;
      const seat = pilots.length > 1 ? SEAT_OUTLINES[pilot.owner] : undefined;
      const color = (seat && SEAT_COLORS[pilot.owner]) ?? look.color;
      // Pulled back, the ship shrinks less than the world, and its marker not at all.
      const radius = SHIP_RADIUS * Math.max(1, context.view.zoomOut * 0.55);
      const { shade, ships } = context.sheets;
      stamp(shade.rings, pilot, RINGS.shade, color, radius * (5.5 + 2 * marker)).opacity(0.75 + 0.2 * marker);
      if (seat) stampShape(ships, pilot, seat, PENS.wire, color, radius * 2.5);
      else if (marker > 0)
        stampShape(
          ships,
          pilot,
          SIGNS.reticle,
          PENS.wire,
          mix(color, WHITE, 0.5),
          Math.max(radius, SHIP_RADIUS * context.view.zoomOut * 0.8) * 2.6,
        )
          .turn(TAU / 8)
          .opacity(marker * 0.6);
      if (pilot.flags & SpriteFlag.Down) this.drawWreck(pilot, look, radius, context);
      else this.drawShip(pilot, mounts, { shape: look.shape, color }, radius, context);
    }
  }

  /** Writes an x and a y for every seat: the places that enemies look at. */
  locate(pilots: readonly Sprite[], into: Float32Array): void {
    const flying = pilots.filter(({ flags }) => !(flags & SpriteFlag.Down));
    for (let seat = 0; seat < MAX_PILOTS; seat++) {
      const pilot = flying[seat] ?? flying[0];
      if (pilot) into.set([pilot.x, pilot.y], seat * 2);
    }
  }

  private drawWreck(pilot: Sprite, { shape }: Look, radius: number, { sheets: { ships } }: DrawContext): void {
    stampShape(ships, pilot, shape, PENS.sign, mix(WHITE, HOSTILE, 0.5), radius)
      .turn(pilot.angle, 0.4)
      .opacity(0.6);
    stamp(ships.rings, pilot, RINGS.dashed, HEALING, radius * 2.6).turn(0, 0.5);
    stamp(ships.rings, pilot, RINGS.gauge, HEALING, radius * 2.6)
      .turn(TWELVE_O_CLOCK)
      .detail(pilot.progress);
  }

  private drawShip(
    pilot: Sprite,
    mounts: readonly Sprite[],
    { shape, color }: Look,
    radius: number,
    context: DrawContext,
  ): void {
    const { ships } = context.sheets;
    const { flags, progress: hull } = pilot;
    const angle = this.fly(pilot, color, radius, context);
    if (flags & SpriteFlag.Thrusting) {
      const flicker = context.settings.reducedMotion ? 0 : Math.sin(context.timeS * 47) * 0.2;
      stamp(ships.streaks, pilot, STREAKS.spark, color, radius * 0.8)
        .turn(angle)
        .stretch(radius * (2.7 + flicker));
    }
    for (const mount of mounts) if (mount.owner === pilot.owner) drawMount(mount, angle, radius, context);
    stampShape(ships, pilot, shape, PENS.ship, mix(color, WHITE, 0.15), radius).turn(angle);

    if (flags & SpriteFlag.Shielded) stamp(ships.rings, pilot, RINGS.bubble, SHIELD, radius * 2.5);
    if (flags & SpriteFlag.Invulnerable)
      stamp(ships.rings, pilot, RINGS.dashed, WHITE, radius * 2.5)
        .turn(0, 3)
        .opacity(0.7);
    if (pilot.length > 0) {
      // The charge of the ship's rule is the hull's twin, above the ship.
      const turns = pilot.length * 0.3;
      stamp(ships.rings, pilot, RINGS.gauge, color, radius * GAUGE_RADII)
        .turn(TWELVE_O_CLOCK - (TAU * turns) / 2)
        .detail(turns)
        .opacity(pilot.length < 1 ? 0.45 : 0.9);
    }
    if (hull < 1) {
      // An arc under the ship that shortens from both ends, so that the eyes need not leave the fight.
      const turns = hull * 0.3;
      stamp(ships.rings, pilot, RINGS.gauge, hull < LOW_HULL ? HOSTILE : HEALING, radius * GAUGE_RADII)
        .turn(TAU * (0.25 - turns / 2))
        .detail(turns);
    }
    this.distress = Math.max(this.distress, (1 - hull / LOW_HULL) * 0.3);
  }

  /** Turns the ship towards its heading and extends its trail; returns the angle to draw it at. */
  private fly(pilot: Sprite, color: Rgb, radius: number, { timeS, sheets }: DrawContext): number {
    const last = this.flights.get(pilot.owner) ?? { angle: pilot.angle, nozzle: pilot, timeS };
    const gap = Math.atan2(Math.sin(pilot.angle - last.angle), Math.cos(pilot.angle - last.angle));
    const angle = last.angle + gap * Math.min(1, (timeS - last.timeS) * TURN_PER_S);
    const nozzle = { x: pilot.prevX - Math.cos(angle) * radius * 0.6, y: pilot.prevY - Math.sin(angle) * radius * 0.6 };
    const [dx, dy] = [nozzle.x - last.nozzle.x, nozzle.y - last.nozzle.y];
    const step = Math.hypot(dx, dy);
    if (pilot.flags & SpriteFlag.Thrusting && step > 0 && step < LONGEST_TRAIL_STEP) {
      sheets.effects.streaks
        .add(STREAKS.ribbon, color, nozzle.x, nozzle.y, radius * 0.7)
        .turn(Math.atan2(dy, dx))
        .stretch(step)
        .grow(radius * 0.3)
        .opacity(Math.min(0.7, 0.26 + step / 30))
        .fade(1.1);
    }
    this.flights.set(pilot.owner, { angle, nozzle, timeS });
    return angle;
  }
}
