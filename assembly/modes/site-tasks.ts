// What a site that has been started asks for, and what it does meanwhile.
import { EventType, MAX_PILOTS, NONE, Table, TICKS_PER_SECOND } from "../abi";
import { cosine, sine, square } from "../base/maths";
import { drainHull, hurt } from "../combat/pilot-harm";
import { addBlast } from "../combat/secondary";
import { bible, rules } from "../content/bible";
import { SiteDef, SiteTask, Stat } from "../generated/defs";
import { sourceOf } from "../world/chronicle";
import { Fate, fateUnit } from "../world/fate";
import { emitAt, nearestSeat } from "../world/pilots";
import { Site } from "../world/run-records";
import { announce, requestSpawn } from "../world/spawns";
import { pilotAt, progress, world } from "../world/state";
import { clearSpot } from "../world/terrain";
import { scatterFor } from "./waves";

export const BEAM_HALF_WIDTH_PX: f32 = 14;
/** A beam only shows until then, so that nobody starts a site into it. */
const BEAM_WARNING_TICKS = TICKS_PER_SECOND;
/** It strikes the horde as a row of blasts. */
const BEAM_BLASTS = 12;
/** What wakes comes in this many groups at most, in a ring about the site. */
const MOST_GROUPS = 24;
/** The next gate is up to this far off the last one's course. */
const MOST_GATE_TURNS: f32 = 0.22;

export function defOfSite(site: Site): SiteDef {
  return bible().site(site.row);
}

export function moveSite(site: Site, x: f32, y: f32): void {
  const spot = clearSpot(x, y, defOfSite(site).radiusPx);
  site.x = spot.x;
  site.y = spot.y;
}

/** From 0 to 1. */
export function progressOfSite(site: Site): f32 {
  const def = defOfSite(site);
  return min<f32>(<f32>site.done / <f32>(def.goal * (def.task == SiteTask.Hold ? TICKS_PER_SECOND : 1)), 1);
}

function killsThatCount(def: SiteDef): i32 {
  return def.task == SiteTask.Hunt ? world.elitesKilled : world.kills;
}

function wake(site: Site, def: SiteDef): void {
  const groups = min<i32>(def.count, MOST_GROUPS);
  for (let group = 0; group < groups; group++) {
    const count = (def.count * (group + 1)) / groups - (def.count * group) / groups;
    const turns = site.courseTurns + (<f32>group + 0.5) / <f32>groups;
    const x = site.x + cosine(turns) * def.awayPx;
    const spawn = requestSpawn(
      def.wakes,
      count,
      x,
      site.y + sine(turns) * def.awayPx,
      scatterFor(count),
      def.elite != 0,
    );
    spawn.hp = max<f32>(spawn.hp * def.hpTimes, 1);
    announce(spawn);
  }
}

/** Every pilot shares in the reward, and so in the price. */
function takeToll(site: Site, def: SiteDef): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    const lost = drainHull(pilot, def.toll * pilot.build.stats[Stat.Hull], sourceOf(Table.Site, site.row));
    if (lost > 0) emitAt(pilot, EventType.PilotHurt, 0, lost);
  }
}

export function beginTask(site: Site): void {
  const def = defOfSite(site);
  site.leftTicks = def.limitTicks;
  site.tallyAtStart = killsThatCount(def);
  takeToll(site, def);
  if (def.wakes != NONE) wake(site, def);
}

function passGate(site: Site, def: SiteDef): void {
  if (++site.done == def.goal) return;
  site.courseTurns += (2 * fateUnit(Fate.SiteCourse, progress.stageTick) - 1) * MOST_GATE_TURNS;
  moveSite(site, site.x + cosine(site.courseTurns) * def.hopPx, site.y + sine(site.courseTurns) * def.hopPx);
  site.prevX = site.x;
  site.prevY = site.y;
}

export function isBeamLive(site: Site): bool {
  const def = defOfSite(site);
  return def.beamPx > 0 && def.limitTicks - site.leftTicks >= BEAM_WARNING_TICKS;
}

/** It reaches both ways from the site, and takes no side. */
function sweepBeam(site: Site, def: SiteDef): void {
  const alongX = cosine(site.beamTurns);
  const alongY = sine(site.beamTurns);
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    const dx = pilot.x - site.x;
    const dy = pilot.y - site.y;
    const isAcross = abs<f32>(dx * alongY - dy * alongX) < BEAM_HALF_WIDTH_PX + rules().pilotRadiusPx;
    if (pilot.flying && isAcross && square(dx) + square(dy) < square(def.beamPx)) {
      hurt(pilot, def.beamDamage, sourceOf(Table.Site, site.row));
    }
  }
  if (world.tick % rules().beamPulseTicks != 0) return;
  const radiusPx = def.beamPx / <f32>BEAM_BLASTS;
  for (let blast = 0; blast < BEAM_BLASTS; blast++) {
    const outPx = <f32>(blast * 2 + 1) * radiusPx - def.beamPx;
    addBlast(site.x + alongX * outPx, site.y + alongY * outPx, def.beamDamage * world.hpTimes, radiusPx, false).quiet =
      true;
  }
}

export function workAt(site: Site): void {
  const def = defOfSite(site);
  const stepPx = def.driftPxPerTick;
  moveSite(site, site.x + cosine(site.courseTurns) * stepPx, site.y + sine(site.courseTurns) * stepPx);
  site.beamTurns += def.beamSweepTurns / <f32>TICKS_PER_SECOND;
  if (isBeamLive(site)) sweepBeam(site, def);
  const isAttended = nearestSeat(site.x, site.y, def.radiusPx) != NONE;
  if (def.task == SiteTask.Hold) site.done += i32(isAttended);
  else if (def.task != SiteTask.Travel) site.done = killsThatCount(def) - site.tallyAtStart;
  else if (isAttended) passGate(site, def);
}
