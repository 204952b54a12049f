// The terrain, the sites and the elites' traits: as sprites, and the sites also as records.
import { Layer, NONE, OPEN_SITES, Reward, SpriteFlag } from "../abi";
import { Several } from "../base/columns";
import { RADIANS_PER_TURN, square } from "../base/maths";
import { scaledToUnit } from "../base/random";
import { levelsOf, rewardOf } from "../modes/site-rewards";
import { defOfSite, isBeamLive, progressOfSite } from "../modes/site-tasks";
import { chargeOfTrait } from "../perks/traits";
import { SiteInfo } from "../records";
import { Tag } from "../world/entities";
import { BODY_CAPACITY, TRAIT_CAPACITY } from "../world/layout";
import { Site, SiteState } from "../world/run-records";
import { scratch } from "../world/scratch";
import { grid, horde, sites, world } from "../world/state";
import { bodyOfPlot, currentMap, hasTerrain, plotAlong } from "../world/terrain";
import { traitRowOf } from "../world/traits";
import { addSprite } from "./sprites";

const siteInfos = changetype<Several<SiteInfo>>(memory.data(OPEN_SITES * offsetof<SiteInfo>(), 4));

function elementOf(site: Site): i32 {
  return rewardOf(site) == Reward.Crystals ? site.element : NONE;
}

/** Those that are not closed. The result stands until the next call. */
export function describeSites(): Several<SiteInfo> {
  for (let place = 0, count = 0; place < OPEN_SITES; place++) {
    const site = sites[place];
    if (site.state == SiteState.Closed) continue;
    const info = siteInfos[count++];
    info.site = site.row;
    info.x = site.x;
    info.y = site.y;
    info.radius = defOfSite(site).radiusPx;
    info.reward = rewardOf(site);
    info.amount = info.reward == Reward.Xp ? 0 : defOfSite(site).amount;
    info.element = elementOf(site);
    info.levels = levelsOf(site);
    info.started = i32(site.state == SiteState.Started);
    info.progress = progressOfSite(site);
    info.ticksLeft = site.leftTicks;
  }
  return siteInfos;
}

function drawSite(site: Site): void {
  const def = defOfSite(site);
  const sprite = addSprite(Layer.Site, site.row, rewardOf(site), site.x, site.y, def.radiusPx, progressOfSite(site));
  sprite.prevX = site.prevX;
  sprite.prevY = site.prevY;
  sprite.owner = elementOf(site);
  sprite.angle = site.beamTurns * RADIANS_PER_TURN;
  sprite.length = def.beamPx;
  if (site.state != SiteState.Started) return;
  sprite.flags = <u8>(SpriteFlag.Started | (isBeamLive(site) ? SpriteFlag.BeamLive : 0));
}

/** A screen wider than 21:9 reaches a little past the view's radius, so this goes a plot further. */
function drawTerrain(): void {
  const map = currentMap();
  const reachPx = world.viewRadiusPx + map.plotPx;
  const plotsPerPx: f32 = 1 / map.plotPx;
  const lastColumn = plotAlong(world.cameraX + reachPx, plotsPerPx);
  const lastLine = plotAlong(world.cameraY + reachPx, plotsPerPx);
  let left = BODY_CAPACITY;
  for (let line = plotAlong(world.cameraY - reachPx, plotsPerPx); line <= lastLine && line < i32.MAX_VALUE; line++) {
    let column = plotAlong(world.cameraX - reachPx, plotsPerPx);
    for (; column <= lastColumn && column < i32.MAX_VALUE && left > 0; column++) {
      const body = bodyOfPlot(map, column, line);
      const isNear = square(body.x - world.cameraX) + square(body.y - world.cameraY) < square(reachPx);
      if (body.radiusPx == 0 || !isNear) continue;
      const sprite = addSprite(Layer.Terrain, world.map, body.bits >> 16, body.x, body.y, body.radiusPx, 0);
      sprite.angle = scaledToUnit(body.bits * 0x9e3779b1) * RADIANS_PER_TURN;
      left--;
    }
  }
}

function drawTraits(): void {
  for (let heavy = 0, left = TRAIT_CAPACITY; heavy < scratch.heavyCount && left > 0; heavy++) {
    const row = scratch.heavies[heavy];
    const enemy = horde.enemy[row];
    if (traitRowOf(enemy) == NONE || enemy.has(Tag.Dead)) continue;
    const bodyPx = <f32>enemy.radiusPx;
    const sprite = addSprite(Layer.Trait, traitRowOf(enemy), 0, horde.x[row], horde.y[row], bodyPx, chargeOfTrait(row));
    const lastRow = grid.stale ? row : horde.lastRow[row];
    // A longer step is a jump.
    if (square(horde.lastX[lastRow] - sprite.x) + square(horde.lastY[lastRow] - sprite.y) < square(bodyPx)) {
      sprite.prevX = horde.lastX[lastRow];
      sprite.prevY = horde.lastY[lastRow];
    }
    left--;
  }
}

export function drawField(): void {
  if (hasTerrain()) drawTerrain();
  for (let place = 0; place < OPEN_SITES; place++) if (sites[place].state != SiteState.Closed) drawSite(sites[place]);
  drawTraits();
}
