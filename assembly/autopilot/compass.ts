// A score for each of a ring of headings. Positions are relative to the ship.
import { Numbers } from "../base/columns";
import { clamp, cosine, lengthOf, sine, square } from "../base/maths";

const HEADINGS = 16;
/** It looks at the closest approach between these two times. */
const SOONEST_TICKS: f32 = 5;
const LATEST_TICKS: f32 = 26;
/** A miss by less than this still frightens it. */
const MARGIN_PX: f32 = 34;
/** The fright of a certain hit, for each point of damage. */
const FRIGHT_PER_DAMAGE: f32 = 0.6;

/** A body that it would fly into at once outweighs any loot or site behind it. */
const BLOCKED_SCORE: f32 = 7;

const scores = changetype<Numbers<f32>>(memory.data(HEADINGS * 4, 4));
const headingX = changetype<Numbers<f32>>(memory.data(HEADINGS * 4, 4));
const headingY = changetype<Numbers<f32>>(memory.data(HEADINGS * 4, 4));

function turnsOfHeading(heading: i32): f32 {
  return <f32>heading / <f32>HEADINGS;
}

for (let heading = 0; heading < HEADINGS; heading++) {
  headingX[heading] = cosine(turnsOfHeading(heading));
  headingY[heading] = sine(turnsOfHeading(heading));
}

@unmanaged
class Compass {
  private speedPxPerTick: f32;
  private shipPx: f32;

  reset(speedPxPerTick: f32, shipPx: f32): void {
    this.speedPxPerTick = speedPxPerTick;
    this.shipPx = shipPx;
    for (let heading = 0; heading < HEADINGS; heading++) scores[heading] = 0;
  }

  want(x: f32, y: f32, appeal: f32): void {
    const share = appeal / lengthOf(x, y);
    for (let heading = 0; heading < HEADINGS; heading++) {
      scores[heading] += (headingX[heading] * x + headingY[heading] * y) * share;
    }
  }

  /** A circle that moves in a straight line. */
  fear(x: f32, y: f32, stepX: f32, stepY: f32, radiusPx: f32, damage: f32): void {
    for (let heading = 0; heading < HEADINGS; heading++) {
      const closingX = stepX - headingX[heading] * this.speedPxPerTick;
      const closingY = stepY - headingY[heading] * this.speedPxPerTick;
      const closestTicks: f32 = -(x * closingX + y * closingY) / (square(closingX) + square(closingY) + 0.01);
      const ticks = clamp<f32>(closestTicks, SOONEST_TICKS, LATEST_TICKS);
      const urgency: f32 = 1 - (0.6 * ticks) / LATEST_TICKS;
      this.frighten(heading, lengthOf(x + closingX * ticks, y + closingY * ticks) - radiusPx, damage * urgency);
    }
  }

  /** A strip from a point along a unit vector, as a warning shows it. */
  fearLine(x: f32, y: f32, alongX: f32, alongY: f32, halfWidthPx: f32, damage: f32): void {
    const aheadPx = (this.speedPxPerTick * LATEST_TICKS) / 2;
    for (let heading = 0; heading < HEADINGS; heading++) {
      const asidePx = (headingX[heading] * aheadPx - x) * alongY - (headingY[heading] * aheadPx - y) * alongX;
      this.frighten(heading, abs<f32>(asidePx) - halfWidthPx, damage / 2);
    }
  }

  /** A body that stands still, and only stops the ship. */
  avoid(x: f32, y: f32, radiusPx: f32): void {
    const reachPx = radiusPx + this.shipPx;
    const aheadPx = this.speedPxPerTick * LATEST_TICKS;
    for (let heading = 0; heading < HEADINGS; heading++) {
      const alongPx = headingX[heading] * x + headingY[heading] * y;
      const cutSquared = square(reachPx) - square(headingX[heading] * y - headingY[heading] * x);
      if (alongPx <= 0 || cutSquared <= 0) continue;
      const freePx = alongPx - sqrt<f32>(cutSquared);
      if (freePx < aheadPx) scores[heading] -= BLOCKED_SCORE * (1 - freePx / aheadPx);
    }
  }

  bestTurns(): f32 {
    let best = 0;
    for (let heading = 1; heading < HEADINGS; heading++) if (scores[heading] > scores[best]) best = heading;
    return turnsOfHeading(best);
  }

  @inline
  private frighten(heading: i32, clearancePx: f32, damage: f32): void {
    const nearness: f32 = 1 - (clearancePx - this.shipPx) / MARGIN_PX;
    if (nearness > 0) scores[heading] -= square(nearness) * damage * FRIGHT_PER_DAMAGE;
  }
}

export const compass = changetype<Compass>(memory.data(offsetof<Compass>(), 4));
