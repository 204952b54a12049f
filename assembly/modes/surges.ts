// The events of a stage: enemies that come all at once, in a formation.
import { EventFlag, EventType } from "../abi";
import { lengthOf, turnsOf } from "../base/maths";
import { bible } from "../content/bible";
import { Formation, StageDef, SurgeDef } from "../generated/defs";
import { emit } from "../world/events";
import { progress, world, worldRandom } from "../world/state";
import { OUTSIDE_VIEW_PX, scatterFor, sendGroup } from "./waves";

/** A larger surge is sent as this many groups, to fit the spawn queue. */
const MOST_GROUPS = 96;
/** These are shares of the view's radius. */
const AMBUSH_VIEWS: f32 = 0.42;
const RING_VIEWS: f32 = 0.6;
const WALL_WIDTH_VIEWS: f32 = 1.5;
const FLOOD_DEPTH_VIEWS: f32 = 0.22;

export function sendBoss(kind: i32, hpTimes: f32, count: i32 = 1): void {
  sendGroup(kind, count, worldRandom.unit(), world.viewRadiusPx * RING_VIEWS, false, hpTimes);
}

/** `along` runs from 0 to 1 through the formation. */
function sendPart(surge: SurgeDef, count: i32, bearing: f32, along: f32): void {
  const viewPx = world.viewRadiusPx;
  const outsidePx = viewPx + OUTSIDE_VIEW_PX / 2 + scatterFor(count);
  let turns = bearing + along;
  let distancePx = outsidePx;
  if (surge.formation == Formation.Ring) distancePx = viewPx * RING_VIEWS;
  if (surge.formation == Formation.Ambush) distancePx = viewPx * AMBUSH_VIEWS * worldRandom.between(0.8, 1.2);
  if (surge.formation == Formation.Flood) distancePx += viewPx * FLOOD_DEPTH_VIEWS * worldRandom.unit();
  if (surge.formation == Formation.Wall) {
    const asidePx = (along - 0.5) * viewPx * WALL_WIDTH_VIEWS;
    turns = bearing + turnsOf(outsidePx, asidePx);
    distancePx = lengthOf(outsidePx, asidePx);
  }
  sendGroup(surge.enemy, count, turns, distancePx, surge.elite != 0, surge.hpTimes);
}

function send(surge: SurgeDef): void {
  if (bible().enemy(surge.enemy).boss) return sendBoss(surge.enemy, surge.hpTimes, surge.count);
  const event = emit(EventType.Surge, surge.enemy, world.cameraX, world.cameraY, <f32>surge.count);
  event.flags = <u8>(surge.elite ? EventFlag.Elite : 0);
  const bearing = worldRandom.unit();
  const groups = surge.formation == Formation.Pack ? 1 : min<i32>(surge.count, MOST_GROUPS);
  for (let group = 0; group < groups; group++) {
    const count = (surge.count * (group + 1)) / groups - (surge.count * group) / groups;
    sendPart(surge, count, bearing, (<f32>group + 0.5) / <f32>groups);
  }
}

export function sendSurges(stage: StageDef): void {
  for (let index = 0; index < stage.surgeCount; index++) {
    const surge = stage.surge(index);
    const sinceTicks = progress.stageTick - surge.atTicks;
    if (sinceTicks == 0 || (sinceTicks > 0 && surge.everyTicks > 0 && sinceTicks % surge.everyTicks == 0)) send(surge);
  }
}
