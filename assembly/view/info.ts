// The records that describe the run, a pilot and a weapon. Each stands until it is asked for again.
import { MAX_PILOTS, NONE, Objective, TICKS_PER_SECOND } from "../abi";
import { bible, rules } from "../content/bible";
import { Stat } from "../generated/defs";
import { canReroll, canSkip, rerollsLeft } from "../levelup/actions";
import { offerSource, runStatus } from "../levelup/offers";
import { xpToNext } from "../loadout/experience";
import { levelOf } from "../loadout/thresholds";
import { breachHorde, canBreach } from "../modes/breach";
import { currentMode, currentStage, isInBreach, stagesOf } from "../modes/mode";
import { objectiveDone } from "../modes/objectives";
import { openSiteCount } from "../modes/sites";
import { PilotInfo, RunInfo, WeaponInfo } from "../records";
import { Tag } from "../world/entities";
import { Pilot, Weapon } from "../world/pilot-records";
import { speedOf, takenSeats } from "../world/pilots";
import { scratch } from "../world/scratch";
import { allowances, horde, levelup, pilotAt, progress, setup, world } from "../world/state";

/** A boss alone is this much pressure. */
const BOSS_PRESSURE: f32 = 0.7;

const runInfo = changetype<RunInfo>(memory.data(offsetof<RunInfo>(), 4));
const pilotInfo = changetype<PilotInfo>(memory.data(offsetof<PilotInfo>(), 4));
const weaponInfo = changetype<WeaponInfo>(memory.data(offsetof<WeaponInfo>(), 4));

function goldEarned(): i32 {
  let gold = world.departedGold;
  for (let seat = 0; seat < MAX_PILOTS; seat++) gold += pilotAt(seat).build.gold;
  return setup.sandbox || world.reseeded ? 0 : <i32>gold;
}

/** Of several bosses, the one that came last. */
function describeBoss(info: RunInfo): void {
  let newest: u32 = 0;
  info.boss = NONE;
  info.bossHealth = 0;
  for (let heavy = 0; heavy < scratch.heavyCount; heavy++) {
    const enemy = horde.enemy[scratch.heavies[heavy]];
    if (!enemy.has(Tag.Boss) || enemy.has(Tag.Dead) || enemy.handle < newest) continue;
    newest = enemy.handle;
    info.boss = enemy.kind;
    info.bossHealth = enemy.hp / enemy.maxHp;
  }
}

function describeField(info: RunInfo): void {
  info.map = world.map;
  info.depth = setup.depth;
  info.depthRules = world.depthRules;
  info.siteCount = openSiteCount();
  info.canBreach = i32(canBreach());
  info.breachCeiling = world.breachCeiling;
  info.breachHorde = breachHorde();
  info.breachTicks = isInBreach() ? progress.stageTick : 0;
  if (!isInBreach()) return;
  // It has no goal but the next second.
  info.objective = Objective.Survive;
  info.objectiveDone = progress.stageTick / TICKS_PER_SECOND;
  info.objectiveGoal = info.objectiveDone + 1;
}

export function describeRun(): RunInfo {
  const stage = currentStage();
  const info = runInfo;
  info.status = runStatus();
  info.tick = world.tick;
  info.kills = world.kills;
  info.gold = goldEarned();
  info.enemyCount = horde.count;
  info.seats = takenSeats();
  info.ruleset = world.ruleset;
  info.offerPilot = levelup.offerSeat;
  info.offerSource = offerSource();
  info.offerSerial = levelup.offerSerial;
  info.stage = stagesOf(currentMode()).firstStage + progress.stage;
  info.objective = progress.bossesToKill > 0 ? Objective.Boss : stage.objective;
  info.objectiveDone = objectiveDone(stage);
  info.objectiveGoal = stage.goal;
  describeField(info);
  describeBoss(info);
  const crowding = min<f32>(sqrt<f32>(<f32>horde.count / <f32>rules().fullPressure), 1);
  info.pressure = max<f32>(crowding, info.boss == NONE ? 0 : BOSS_PRESSURE);
  info.cameraX = world.cameraX;
  info.cameraY = world.cameraY;
  info.prevCameraX = world.prevCameraX;
  info.prevCameraY = world.prevCameraY;
  info.viewRadius = world.viewRadiusPx;
  info.ready = levelup.ready;
  info.reseeded = world.reseeded;
  return info;
}

export function describePilot(pilot: Pilot): PilotInfo {
  const info = pilotInfo;
  info.ship = pilot.ship;
  info.x = pilot.x;
  info.y = pilot.y;
  info.hp = pilot.build.hp;
  info.maxHp = pilot.build.stats[Stat.Hull];
  info.shield = pilot.build.shield;
  info.level = pilot.level;
  info.xp = pilot.xp;
  info.xpToNext = xpToNext(pilot.level);
  info.pendingLevelups = pilot.pendingLevelups;
  info.invulnerableTicks = pilot.invulnerableTicks;
  info.gold = <i32>pilot.build.gold;
  info.aim = pilot.build.aim;
  info.weaponCount = pilot.build.weaponCount;
  info.rerollsUsed = allowances[pilot.seat].rerollsUsed;
  info.levelupSkips = allowances[pilot.seat].skips;
  info.rerollsLeft = rerollsLeft(pilot.seat);
  info.rerollsMax = allowances[pilot.seat].rerollsMax;
  info.canReroll = i32(canReroll(pilot.seat));
  info.canSkip = i32(canSkip(pilot.seat));
  info.skipPct = <i32>floor<f32>(levelup.skipXpRefundFrac * 100 + 0.5);
  info.keptCount = pilot.build.keptCount;
  info.pendingRelics = pilot.pendingRelics;
  info.topSpeed = speedOf(pilot);
  return info;
}

export function describeWeapon(weapon: Weapon): WeaponInfo {
  weaponInfo.weapon = weapon.row;
  weaponInfo.level = levelOf(weapon);
  weaponInfo.evolved = i32(weapon.evolved != 0);
  weaponInfo.evolution = weapon.evolved;
  weaponInfo.firstMod = bible().weapon(weapon.row).firstMod;
  weaponInfo.mods = weapon.mods;
  return weaponInfo;
}
