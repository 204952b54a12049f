// Choosing a weapon's target by the pilot's aim mode.
import { NONE } from "../abi";
import { bible } from "../content/bible";
import { Targeting } from "../generated/defs";
import { Shot } from "../world/entities";
import { Pilot } from "../world/pilot-records";
import { distanceSquaredTo, findNearest, findTouching, found } from "../world/search";
import { horde, worldRandom } from "../world/state";

/** "Forward" looks around a point this share of the range ahead of the ship. */
const AHEAD_SHARE: f32 = 0.5;
/** "Crowd" tries this many of the enemies in range, and counts the company of each within this radius. */
const CROWD_SAMPLES = 8;
const CROWD_PX: f32 = 60;

function strongest(count: i32): i32 {
  let best = found(0);
  for (let index = 1; index < count; index++)
    if (horde.enemy[found(index)].hp > horde.enemy[best].hp) best = found(index);
  return best;
}

function mostCrowded(count: i32): i32 {
  let best = NONE;
  let bestCompany = 0;
  for (let sample = 0; sample < CROWD_SAMPLES; sample++) {
    const row = found((count * (2 * sample + 1)) / (2 * CROWD_SAMPLES));
    let company = 0;
    for (let index = 0; index < count; index++) {
      company += i32(distanceSquaredTo(found(index), horde.x[row], horde.y[row]) <= CROWD_PX * CROWD_PX);
    }
    if (company <= bestCompany) continue;
    best = row;
    bestCompany = company;
  }
  return best;
}

/** The row of the target for a shot that has not been fired yet, or NONE. */
export function chooseTarget(pilot: Pilot, shot: Shot, rangePx: f32): i32 {
  const targeting = bible().aim(pilot.build.aim).targeting;
  if (targeting == Targeting.Forward) {
    const aheadPx = rangePx * AHEAD_SHARE;
    const ahead = findNearest(pilot.x + pilot.headingX * aheadPx, pilot.y + pilot.headingY * aheadPx, aheadPx, shot);
    if (ahead != NONE) return ahead;
  } else if (targeting != Targeting.Nearest) {
    const count = findTouching(pilot.x, pilot.y, rangePx);
    return count == 0 ? NONE : targeting == Targeting.Strongest ? strongest(count) : mostCrowded(count);
  }
  return findNearest(pilot.x, pilot.y, rangePx, shot);
}

/** Any one of the last search's results. */
export function anyFound(count: i32): i32 {
  return found(worldRandom.below(count));
}
