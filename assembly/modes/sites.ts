// Sites come two at a time, in opposite directions. Flying into one starts its task, and closes the other.
import { ELEMENT_COUNT, EventFlag, EventType, NONE, OPEN_SITES } from "../abi";
import { cosine, sine } from "../base/maths";
import { clear } from "../base/memory";
import { bible, rules } from "../content/bible";
import { StageDef } from "../generated/defs";
import { emit } from "../world/events";
import { Fate, fateAmong, fateBelow, fateUnit } from "../world/fate";
import { nearestSeat } from "../world/pilots";
import { Site, SiteState } from "../world/run-records";
import { progress, sites, sitesDone, world } from "../world/state";
import { payReward } from "./site-rewards";
import { beginTask, defOfSite, moveSite, progressOfSite, workAt } from "./site-tasks";

function close(site: Site, isDone: bool): void {
  emit(EventType.SiteCloses, site.row, site.x, site.y).flags = <u8>(isDone ? EventFlag.Taken : 0);
  clear(site);
}

export function closeSites(): void {
  for (let place = 0; place < OPEN_SITES; place++)
    if (sites[place].state != SiteState.Closed) close(sites[place], false);
}

export function openSiteCount(): i32 {
  let count = 0;
  for (let place = 0; place < OPEN_SITES; place++) count += i32(sites[place].state != SiteState.Closed);
  return count;
}

function open(site: Site, row: i32, turns: f32): void {
  site.state = SiteState.Open;
  site.row = row;
  site.element = fateBelow(Fate.SiteElement, progress.stageTick, ELEMENT_COUNT);
  site.leftTicks = rules().siteOpenTicks;
  site.courseTurns = site.beamTurns = turns;
  const distancePx = rules().siteDistancePx;
  moveSite(site, world.cameraX + cosine(turns) * distancePx, world.cameraY + sine(turns) * distancePx);
  site.prevX = site.x;
  site.prevY = site.y;
  emit(EventType.SiteOpens, row, site.x, site.y);
}

/** The two are of different kinds. */
function openPair(): void {
  let due = 0;
  for (let row = 0; row < bible().siteCount; row++) due |= i32(bible().site(row).fromTicks <= world.tick) << row;
  const bearing = fateUnit(Fate.SiteBearing, progress.stageTick);
  for (let place = 0; place < OPEN_SITES && due != 0; place++) {
    const row = fateAmong(Fate.SiteKind, progress.stageTick + place, due);
    due &= ~(1 << row);
    open(sites[place], row, bearing + <f32>place / <f32>OPEN_SITES);
  }
}

function start(site: Site): void {
  for (let place = 0; place < OPEN_SITES; place++) {
    if (sites[place] != site && sites[place].state != SiteState.Closed) close(sites[place], false);
  }
  site.state = SiteState.Started;
  emit(EventType.SiteStarts, site.row, site.x, site.y);
  beginTask(site);
}

function update(site: Site): void {
  site.prevX = site.x;
  site.prevY = site.y;
  if (site.state == SiteState.Started) workAt(site);
  else if (nearestSeat(site.x, site.y, defOfSite(site).radiusPx) != NONE) start(site);
  const isDone = progressOfSite(site) == 1;
  if (isDone) {
    sitesDone[site.row] += 1;
    payReward(site);
  }
  if (isDone || --site.leftTicks <= 0) close(site, isDone);
}

/** A pair is due half a period into the stage, and then once in each. None opens beside another, or beside its boss. */
export function runSites(stage: StageDef): void {
  for (let place = 0; place < OPEN_SITES; place++) if (sites[place].state != SiteState.Closed) update(sites[place]);
  const everyTicks = stage.sitesEveryTicks;
  const isDue = everyTicks > 0 && progress.stageTick % everyTicks == everyTicks >> 1;
  if (isDue && !world.wavesOff && progress.bossesToKill == 0 && openSiteCount() == 0) openPair();
}
