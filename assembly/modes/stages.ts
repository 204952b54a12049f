// Running a mode: one stage after another, until the run is won or lost.
import { EventType, MAX_PILOTS, MAX_RUN_TICKS, NONE, Status } from "../abi";
import { clear } from "../base/memory";
import { StageDef } from "../generated/defs";
import { earnGold } from "../loadout/build";
import { emit } from "../world/events";
import { firstFlyingSeat } from "../world/pilots";
import { releaseSpawns } from "../world/spawns";
import { horde, pilotAt, progress, setup, spawns, world } from "../world/state";
import { growBreach } from "./breach";
import { bossOfStage } from "./kinds";
import { clearField, enterMap } from "./field";
import { currentMode, currentStage, currentWave, holdsItsCount, isInBreach, stagesOf } from "./mode";
import { beginObjective, objectiveDone, watchBeacon } from "./objectives";
import { followWave } from "./pressure";
import { runSites } from "./sites";
import { MOST_TWINS, sendBoss, sendSurges } from "./surges";
import { fillSwarm, sendWave, topUpSwarm } from "./waves";

export function beginStage(index: i32): void {
  clear(progress).stage = index;
  const stage = currentStage();
  if (stage.ruleset != NONE) world.ruleset = stage.ruleset;
  if (stage.map != NONE) enterMap(stage.map);
  world.stageBoss = bossOfStage(stage, world.map);
  world.levelCap = stage.levelCap;
  world.xpTimes = stage.xpTimes;
  followWave();
  beginObjective(stage);
  if (holdsItsCount(setup)) fillSwarm(currentWave());
  emit(EventType.StageBegins, stagesOf(currentMode()).firstStage + index, world.cameraX, world.cameraY);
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

/** Calls the stage's boss or completes the stage, if it is time to. */
function judge(stage: StageDef): void {
  if (objectiveDone(stage) < stage.goal) return;
  if (stage.boss != NONE && progress.bossesToKill == 0) {
    // A full queue would forget the boss, and the stage could never end.
    if (spawns.room <= MOST_TWINS) return;
    const called = sendBoss(stage.boss, bossOfStage(stage, world.map), stage.bossHpTimes);
    progress.bossesToKill = world.stageBossesKilled + called;
  }
  if (world.stageBossesKilled >= progress.bossesToKill) completeStage(stage);
}

function isLost(): bool {
  return firstFlyingSeat() == NONE || world.tick + 1 >= MAX_RUN_TICKS;
}

function directBreach(): void {
  progress.stageTick++;
  if (isLost()) world.outcome = Status.Lost;
  releaseSpawns();
  growBreach();
}

/** Comes after the deaths are resolved, since arrivals take over the rows of the dead. */
export function direct(): void {
  followWave();
  if (isInBreach()) return directBreach();
  const stage = currentStage();
  if (!world.wavesOff) sendSurges(stage);
  if (!world.wavesOff && !holdsItsCount(setup)) sendWave(currentWave());
  progress.stageTick++;
  watchBeacon(stage);
  // The sites come second, so that a ship which their beam has destroyed still has its turn to be revived by a perk.
  if (isLost()) {
    world.outcome = Status.Lost;
  } else {
    runSites(stage);
    judge(stage);
  }
  releaseSpawns();
  if (!world.wavesOff && holdsItsCount(setup)) topUpSwarm(currentWave(), horde.capacity);
}
