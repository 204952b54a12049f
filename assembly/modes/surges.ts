// The events of a stage: enemies that come all at once, in a formation.
import { EventFlag, EventType } from "../abi";
import { lengthOf, turnsOf } from "../base/maths";
import { bible } from "../content/bible";
import { Formation, PerkEffect, StageDef, SurgeDef } from "../generated/defs";
import { Tag } from "../world/entities";
import { emit } from "../world/events";
import { partyAmount } from "../world/perks";
import { progress, world, worldRandom } from "../world/state";
import { kindOfSurge, standInTimes } from "./kinds";
import { OUTSIDE_VIEW_PX, scatterFor, sendGroup } from "./waves";

/** A larger surge is sent as this many groups, to fit the spawn queue. */
const MOST_GROUPS = 96;
/** These are shares of the view's radius. */
const AMBUSH_VIEWS: f32 = 0.42;
const RING_VIEWS: f32 = 0.6;
const WALL_WIDTH_VIEWS: f32 = 1.5;
const FLOOD_DEPTH_VIEWS: f32 = 0.22;

/** Perks give a boss no more twins than this. Each adds this share of its hit points to what they divide. */
export const MOST_TWINS = 3;
const TWIN_HP_SHARE: f32 = 0.3;

/** Sends `kind` in the part of `named`, with its twins from other sides. Returns how many come. */
export function sendBoss(named: i32, kind: i32, hpTimes: f32, count: i32 = 1): i32 {
  const twins = min<i32>(<i32>partyAmount(PerkEffect.Bosses), MOST_TWINS);
  const eachTimes = (hpTimes * standInTimes(named, kind) * (1 + TWIN_HP_SHARE * <f32>twins)) / <f32>(twins + 1);
  const bearing = worldRandom.unit();
  for (let twin = 0; twin <= twins; twin++) {
    const turns = bearing + <f32>twin / <f32>(twins + 1);
    sendGroup(kind, count, turns, world.viewRadiusPx * RING_VIEWS, false, eachTimes).rank = twin > 0 ? Tag.Twin : 0;
  }
  world.latestBoss = kind;
  return count * (1 + twins);
}

/** `along` runs from 0 to 1 through the formation. */
function sendPart(surge: SurgeDef, kind: i32, count: i32, bearing: f32, along: f32): void {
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
  const hpTimes = surge.hpTimes * (surge.fromMap ? standInTimes(surge.enemy, kind) : 1);
  sendGroup(kind, count, turns, distancePx, surge.elite != 0, hpTimes);
}

function send(surge: SurgeDef): void {
  const kind = kindOfSurge(surge);
  if (bible().enemy(kind).boss) {
    sendBoss(surge.enemy, kind, surge.hpTimes, surge.count);
    return;
  }
  const event = emit(EventType.Surge, kind, world.cameraX, world.cameraY, <f32>surge.count);
  event.flags = <u8>(surge.elite ? EventFlag.Elite : 0);
  const bearing = worldRandom.unit();
  const groups = surge.formation == Formation.Pack ? 1 : min<i32>(surge.count, MOST_GROUPS);
  for (let group = 0; group < groups; group++) {
    const count = (surge.count * (group + 1)) / groups - (surge.count * group) / groups;
    sendPart(surge, kind, count, bearing, (<f32>group + 0.5) / <f32>groups);
  }
}

export function sendSurges(stage: StageDef): void {
  for (let index = 0; index < stage.surgeCount; index++) {
    const surge = stage.surge(index);
    const sinceTicks = progress.stageTick - surge.atTicks;
    if (sinceTicks == 0 || (sinceTicks > 0 && surge.everyTicks > 0 && sinceTicks % surge.everyTicks == 0)) send(surge);
  }
}
