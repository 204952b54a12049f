// Running a mode: one stage after another, until the run is won or lost.
import { EventType, MAX_PILOTS, MAX_RUN_TICKS, NONE, Ruleset, Status } from "../abi";
import { clear } from "../base/memory";
import { attractAll, collectAllGems } from "../combat/collecting";
import { rules } from "../content/bible";
import { Stat, StageDef } from "../generated/defs";
import { earnGold, mend } from "../loadout/build";
import { isAtLevelCap } from "../loadout/experience";
import { Trait } from "../world/entities";
import { emit } from "../world/events";
import { markDead } from "../world/horde";
import { nearestSeat, revive } from "../world/pilots";
import { releaseSpawns } from "../world/spawns";
import { hazards, horde, hullLost, pilotAt, progress, setup, spawns, world } from "../world/state";
import { currentDifficulty, currentMode, currentStage, currentWave, holdsItsCount, stagesOf } from "./mode";
import { beginObjective, objectiveDone, watchBeacon } from "./objectives";
import { sendBoss, sendSurges } from "./surges";
import { fillSwarm, sendWave, topUpSwarm } from "./waves";

export function followWave(): void {
  const wave = currentWave();
  const difficulty = currentDifficulty();
  world.bossHpTimes = difficulty.hpTimes;
  const toughening: f32 = world.ruleset == Ruleset.Reactions ? rules().reactionsToughening : 0;
  world.hpTimes = (wave.hpTimes + max<f32>(wave.hpTimes - 1, 0) * toughening) * difficulty.hpTimes;
  world.speedTimes = wave.speedTimes;
  world.coinChanceTimes = wave.coinTimes;
  world.damageTimes = wave.damageTimes * currentStage().damageTimes * difficulty.damageTimes;
}

export function beginStage(index: i32): void {
  clear(progress).stage = index;
  const stage = currentStage();
  if (stage.ruleset != NONE) world.ruleset = stage.ruleset;
  world.levelCap = stage.levelCap;
  world.xpTimes = stage.xpTimes;
  followWave();
  beginObjective(stage);
  if (holdsItsCount(setup)) fillSwarm(currentWave());
  emit(EventType.StageBegins, stagesOf(currentMode()).firstStage + index, world.cameraX, world.cameraY);
}

/** Between stages the enemies vanish, the loot comes in, and every ship is made whole. */
function clearField(): void {
  for (let row = 0; row < horde.rows; row++) if (!horde.enemy[row].has(Trait.Dead)) markDead(row);
  hazards.count = 0;
  spawns.count = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (pilot.seated && !pilot.flying) revive(pilot);
    mend(pilot.build, pilot.build.stats[Stat.Hull]);
    hullLost[seat] = 0;
  }
  const collector = pilotAt(nearestSeat(world.cameraX, world.cameraY));
  // Gems that this stage's level cap made worthless must not fly on into the next stage, and finish it unplayed.
  if (isAtLevelCap(collector)) collectAllGems(collector);
  attractAll(collector.seat);
}

function completeStage(stage: StageDef): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) earnGold(pilotAt(seat).build, <f32>stage.rewardGold);
  if (progress.stage + 1 == stagesOf(currentMode()).stageCount) {
    world.outcome = Status.Won;
    return;
  }
  clearField();
  beginStage(progress.stage + 1);
}

/** Loses the run, calls the stage's boss or completes the stage, if it is time to. */
function judge(stage: StageDef): void {
  if (nearestSeat(world.cameraX, world.cameraY) == NONE || world.tick + 1 >= MAX_RUN_TICKS) {
    world.outcome = Status.Lost;
  } else if (objectiveDone(stage) == stage.goal) {
    if (stage.boss != NONE && progress.bossesToKill == 0) {
      // A full queue would forget the boss, and the stage could never end.
      if (spawns.room == 0) return;
      progress.bossesToKill = world.bossesKilled + 1;
      sendBoss(stage.boss, stage.bossHpTimes);
    }
    if (world.bossesKilled >= progress.bossesToKill) completeStage(stage);
  }
}

/** Comes after the deaths are resolved, since arrivals take over the rows of the dead. */
export function direct(): void {
  const stage = currentStage();
  followWave();
  if (!world.wavesOff) sendSurges(stage);
  if (!world.wavesOff && !holdsItsCount(setup)) sendWave(currentWave());
  progress.stageTick++;
  watchBeacon(stage);
  judge(stage);
  releaseSpawns();
  if (!world.wavesOff && holdsItsCount(setup)) topUpSwarm(currentWave());
}
