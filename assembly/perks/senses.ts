// What a perk finds out for itself: its condition, its counter, and the triggers that are no one else's news.
import { MAX_RUN_TICKS, NONE } from "../abi";
import { lengthOf } from "../base/maths";
import { BEAT_TICKS, Condition, Counter, PerkDef, Trigger } from "../generated/defs";
import { countInBuild } from "../loadout/perks";
import { tally } from "../loadout/triggers";
import { HeldPerk, Pilot } from "../world/pilot-records";
import { findTouching } from "../world/search";
import { world } from "../world/state";

/** A course is straight within 25 degrees, so that a thumb may wobble but a key's 45 degrees are a turn. */
const STRAIGHT_COSINE: f32 = 0.906;
/** A ship is turning until it has kept one course for this long. */
const TURN_TICKS = 30;
/** Brushing a wall of enemies is worth no more than brushing this many. */
const MOST_GRAZED = 3;

/** By the stick, so that a co-op pilot who is held back at the edge of the view is not taken to be still. */
function isMoving(pilot: Pilot): bool {
  return (pilot.stickX | pilot.stickY) != 0;
}

export function followCourse(pilot: Pilot): void {
  const keepsCourse = pilot.headingX * pilot.courseX + pilot.headingY * pilot.courseY >= STRAIGHT_COSINE;
  pilot.courseTicks = keepsCourse ? min<i32>(pilot.courseTicks + 1, TURN_TICKS) : 0;
  if (keepsCourse) return;
  pilot.courseX = pilot.headingX;
  pilot.courseY = pilot.headingY;
}

function holds(pilot: Pilot, held: HeldPerk, def: PerkDef): bool {
  switch (def.when) {
    case Condition.Always:
      return true;
    case Condition.Still:
      return !isMoving(pilot);
    case Condition.Moving:
      return isMoving(pilot);
    case Condition.Straight:
      return isMoving(pilot) && pilot.courseTicks > 0;
    case Condition.Turning:
      return isMoving(pilot) && pilot.courseTicks < TURN_TICKS;
    case Condition.HullBelow:
      return pilot.build.hullShare < def.hull;
    case Condition.HullAbove:
      return pilot.build.hullShare >= def.hull;
    case Condition.Unhurt:
      return pilot.wasHurt == 0;
    case Condition.Clear:
      return held.nearby == 0;
  }
  return unreachable();
}

/** Enemies are counted once a beat, and only for a perk that asks. */
export function sense(pilot: Pilot, held: HeldPerk, def: PerkDef): void {
  const asks = def.on == Trigger.Graze || def.when == Condition.Clear || def.per == Counter.Nearby;
  const looks = asks && world.tick % BEAT_TICKS == 0;
  if (looks) held.nearby = findTouching(pilot.x, pilot.y, def.nearPx);
  held.metTicks = holds(pilot, held, def) ? min<i32>(held.metTicks + 1, MAX_RUN_TICKS) : 0;
  if (def.on == Trigger.Time) {
    tally(held, 1, pilot.x, pilot.y);
  } else if (def.on == Trigger.Travel && isMoving(pilot)) {
    tally(held, lengthOf(pilot.x - pilot.prevX, pilot.y - pilot.prevY), pilot.x, pilot.y);
  } else if (def.on == Trigger.Graze && looks && held.nearby > 0) {
    tally(held, <f32>min<i32>(held.nearby, MOST_GRAZED), pilot.x, pilot.y);
  }
}

/** How many times a lasting effect without a trigger counts now. */
export function countOf(pilot: Pilot, held: HeldPerk, def: PerkDef): i32 {
  const inBuild = countInBuild(pilot.build, def);
  if (inBuild != NONE) return inBuild;
  // The hair keeps a whole percentage from being rounded down to the one before.
  const lostPct: f32 = 100.001 - 100 * pilot.build.hullShare;
  const count = def.per == Counter.Nearby ? held.nearby : <i32>lostPct;
  return max<i32>(min<i32>(count, def.most), 0);
}
