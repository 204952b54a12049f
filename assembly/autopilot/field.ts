// What the autopilot makes of the terrain and the sites.
import { NONE, OPEN_SITES, Reward } from "../abi";
import { cosine, lengthOf, sine, square } from "../base/maths";
import { SiteTask } from "../generated/defs";
import { levelsOf, rewardOf } from "../modes/site-rewards";
import { BEAM_HALF_WIDTH_PX, defOfSite } from "../modes/site-tasks";
import { Pilot } from "../world/pilot-records";
import { Site, SiteState } from "../world/run-records";
import { sites } from "../world/state";
import { bodyOfPlot, currentMap, hasTerrain, plotAlong } from "../world/terrain";
import { compass } from "./compass";

const SITE_APPEAL: f32 = 3;
/** With less of its hull than this, it starts no site but one that mends. */
const LEAST_HULL_SHARE: f32 = 0.55;
/** What it thinks a reward is worth, in levels. */
const PRIZE_LEVELS: f32 = 0.7;
/** It minds a beam where it will be in this many seconds. */
const BEAM_LEAD_S: f32 = 0.2;

export function avoidTerrain(pilot: Pilot): void {
  if (!hasTerrain()) return;
  const map = currentMap();
  // The four plots that meet at the nearest corner hold every body within half a plot.
  const column = plotAlong(pilot.x - map.plotPx / 2, 1 / map.plotPx);
  const line = plotAlong(pilot.y - map.plotPx / 2, 1 / map.plotPx);
  for (let plot = 0; plot < 4; plot++) {
    const body = bodyOfPlot(map, column + (plot & 1), line + (plot >> 1));
    if (body.radiusPx > 0) compass.avoid(body.x - pilot.x, body.y - pilot.y, body.radiusPx);
  }
}

function appealOf(site: Site, pilot: Pilot): f32 {
  if (site.state == SiteState.Closed) return 0;
  const hull = pilot.build.hullShare;
  const mends = rewardOf(site) == Reward.Repair;
  if (site.state == SiteState.Open && !mends && hull < LEAST_HULL_SHARE) return 0;
  const prize: f32 = rewardOf(site) == Reward.Xp ? 0 : mends ? 6 * PRIZE_LEVELS * (1 - hull) : PRIZE_LEVELS;
  // Nearness counts too, so that it keeps to the one that it has set out for.
  return (levelsOf(site) + prize + 0.1) / (lengthOf(site.x - pilot.x, site.y - pilot.y) + 300);
}

export function fearBeams(pilot: Pilot): void {
  for (let place = 0; place < OPEN_SITES; place++) {
    const site = sites[place];
    if (site.state != SiteState.Started) continue;
    const def = defOfSite(site);
    const dx = site.x - pilot.x;
    const dy = site.y - pilot.y;
    if (square(dx) + square(dy) >= square(def.beamPx)) continue;
    const turns = site.beamTurns + def.beamSweepTurns * BEAM_LEAD_S;
    compass.fearLine(dx, dy, cosine(turns), sine(turns), BEAM_HALF_WIDTH_PX, def.beamDamage);
  }
}

export function wantSite(pilot: Pilot): void {
  let best = NONE;
  let bestAppeal: f32 = 0;
  for (let place = 0; place < OPEN_SITES; place++) {
    const appeal = appealOf(sites[place], pilot);
    if (appeal <= bestAppeal) continue;
    best = place;
    bestAppeal = appeal;
  }
  if (best == NONE) return;
  const site = sites[best];
  const def = defOfSite(site);
  const dx = site.x - pilot.x;
  const dy = site.y - pilot.y;
  if (site.state == SiteState.Open || def.task == SiteTask.Travel) compass.want(dx, dy, SITE_APPEAL);
  // Inside a ring to hold, the pull fades towards its middle.
  else if (def.task == SiteTask.Hold)
    compass.want(dx, dy, SITE_APPEAL * square(min<f32>(lengthOf(dx, dy) / def.radiusPx, 1)));
}
