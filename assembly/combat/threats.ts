// Hostile bullets, mines and shells, and the effects by which a perk sends those, or enemies, against the pilots.
import { NONE } from "../abi";
import { cosine, sine } from "../base/maths";
import { clear } from "../base/memory";
import { rules } from "../content/bible";
import { PerkDef, PerkEffect } from "../generated/defs";
import { Hazard, Threat } from "../world/entities";
import { announce, requestSpawn } from "../world/spawns";
import { hazards, spawns, world, worldRandom } from "../world/state";
import { clearSpot } from "../world/terrain";

/** Nothing winds up for a perk's volley, so its bullets show for this long before they fly. */
export const VOLLEY_WARNING_TICKS = 36;
const VOLLEY_RING_PX: f32 = 24;
const VOLLEY_RANGE_PX: f32 = 560;
/** Shells after the first land within this many of their own radii of the first. */
const SHELL_SCATTER_RADII: f32 = 3.5;
/** A storm is this many view radii wide, and two in each STORM_RUN of its places are left open. */
const STORM_WIDTH_VIEWS: f32 = 1.8;
const STORM_RUN = 7;
const SUMMONS_SCATTER_PX: f32 = 14;

/** Takes the writes meant for a hazard that found the pool full, and so is not fired. */
const overflow = changetype<Hazard>(memory.data(offsetof<Hazard>(), 4));

/** What all the hazards of one attack have in common. It stands until the next `aimHazards`. */
const pattern = changetype<Hazard>(memory.data(offsetof<Hazard>(), 4));

export function aimHazards(source: i32, enemyKind: i32, radiusPx: f32, damage: f32): void {
  pattern.source = source;
  pattern.enemyKind = enemyKind;
  pattern.radiusPx = radiusPx;
  pattern.damage = damage;
}

function addHazard(threat: Threat, x: f32, y: f32, lifeTicks: i32): Hazard {
  const hazard = hazards.room > 0 ? hazards.add() : clear(overflow);
  hazard.threat = threat;
  hazard.source = pattern.source;
  hazard.enemyKind = pattern.enemyKind;
  hazard.radiusPx = pattern.radiusPx;
  hazard.damage = pattern.damage;
  hazard.x = x;
  hazard.y = y;
  hazard.lifeTicks = lifeTicks;
  return hazard;
}

export function ticksToCover(distancePx: f32, speedPxPerTick: f32): i32 {
  return <i32>(distancePx / max<f32>(speedPxPerTick, 0.5));
}

export function addBullet(x: f32, y: f32, turns: f32, speedPxPerTick: f32, rangePx: f32): Hazard {
  const bullet = addHazard(Threat.Bullet, x, y, ticksToCover(rangePx, speedPxPerTick));
  bullet.stepX = cosine(turns) * speedPxPerTick;
  bullet.stepY = sine(turns) * speedPxPerTick;
  return bullet;
}

export function addMine(x: f32, y: f32): void {
  const spot = clearSpot(x, y, pattern.radiusPx);
  addHazard(Threat.Mine, spot.x, spot.y, rules().hostileMineTicks);
}

/** The first lands on the point itself. */
export function addShells(x: f32, y: f32, count: i32): void {
  for (let index = 0; index < count; index++) {
    const turns = worldRandom.unit();
    const offPx: f32 = index == 0 ? 0 : pattern.radiusPx * worldRandom.between(1, SHELL_SCATTER_RADII);
    addHazard(Threat.Shell, x + cosine(turns) * offPx, y + sine(turns) * offPx, rules().shellTicks);
  }
}

function sendStorm(def: PerkDef, turns: f32): void {
  const viewPx = world.viewRadiusPx;
  const firstGap = worldRandom.below(STORM_RUN);
  for (let place = 0; place < def.count; place++) {
    if ((place + firstGap) % STORM_RUN < 2) continue;
    const asidePx = ((<f32>place + 0.5) / <f32>def.count - 0.5) * viewPx * STORM_WIDTH_VIEWS;
    const x = world.cameraX - cosine(turns) * viewPx - sine(turns) * asidePx;
    const y = world.cameraY - sine(turns) * viewPx + cosine(turns) * asidePx;
    addBullet(x, y, turns, def.speedPxPerTick, 2 * viewPx);
  }
}

/** One of a ring of `count`, at `turns` from the point. */
function sendOne(def: PerkDef, x: f32, y: f32, turns: f32): void {
  const offPx = def.effect == PerkEffect.Volley ? VOLLEY_RING_PX : def.awayPx;
  const atX = x + cosine(turns) * offPx;
  const atY = y + sine(turns) * offPx;
  if (def.effect == PerkEffect.Volley) {
    addBullet(atX, atY, turns, def.speedPxPerTick, VOLLEY_RANGE_PX).ageTicks = -VOLLEY_WARNING_TICKS;
  } else if (def.effect == PerkEffect.Mines) {
    addMine(atX, atY);
  } else if (def.enemy != NONE && spawns.room > spawns.count) {
    // Like the waves, it leaves half of the queue to the stage.
    announce(requestSpawn(def.enemy, 1, atX, atY, SUMMONS_SCATTER_PX, def.elite != 0));
  }
}

/** Carries out a perk for which `isThreat` holds, around a point. */
export function unleash(def: PerkDef, source: i32, x: f32, y: f32): void {
  aimHazards(source, max<i32>(def.enemy, 0), def.radiusPx, def.amount);
  const turns = worldRandom.unit();
  if (def.effect == PerkEffect.Storm) return sendStorm(def, turns);
  if (def.effect == PerkEffect.Shells) {
    return addShells(x + cosine(turns) * def.awayPx, y + sine(turns) * def.awayPx, def.count);
  }
  for (let place = 0; place < def.count; place++) sendOne(def, x, y, turns + <f32>place / <f32>def.count);
}
