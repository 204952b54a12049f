// The mode, difficulty, stage and wave in force, and how much room they need.
import { NONE } from "../abi";
import { bible, rules } from "../content/bible";
import { BreachDef, DifficultyDef, Director, ModeDef, StageDef, WaveDef } from "../generated/defs";
import { Setup } from "../records";
import { progress, setup, world } from "../world/state";

/** The view of a horde that is held at a count grows with the root of that count, as the crowd does. */
const SWARM_VIEW_PX_PER_ROOT: f32 = 8;
const SWARM_VIEW_SHARE: f32 = 0.8;

export function currentMode(): ModeDef {
  return bible().mode(setup.mode);
}

export function currentDifficulty(): DifficultyDef {
  return bible().difficulty(setup.difficulty);
}

/** The mode whose stages this one plays. */
export function stagesOf(mode: ModeDef): ModeDef {
  return mode.stagesOf == NONE ? mode : bible().mode(mode.stagesOf);
}

export function currentStage(): StageDef {
  return stagesOf(currentMode()).stage(progress.stage);
}

export function isInBreach(): bool {
  return world.breachCeiling > 0;
}

/** Only for a mode that has one. */
export function currentBreach(): BreachDef {
  return currentMode().breach;
}

/** A place among the stage's own waves. In the Breach it is that of the last. */
export function currentWavePlace(): i32 {
  const stage = currentStage();
  let index = stage.waveCount - 1;
  while (index > 0 && !isInBreach() && stage.wave(index).fromTicks > progress.stageTick) index--;
  return index;
}

export function currentWave(): WaveDef {
  return isInBreach() ? currentBreach().wave : currentStage().wave(currentWavePlace());
}

export function holdsItsCount(run: Setup): bool {
  return bible().mode(run.mode).director == Director.Swarm;
}

export function viewOfCrowdPx(enemies: i32): f32 {
  const usualPx = rules().viewRadiusPx;
  return max<f32>(usualPx, usualPx * SWARM_VIEW_SHARE + SWARM_VIEW_PX_PER_ROOT * sqrt<f32>(<f32>enemies));
}

export function enemyCapacity(run: Setup, breachCeiling: i32 = 0): i32 {
  if (breachCeiling > 0) return breachCeiling;
  return holdsItsCount(run) ? run.enemies : rules().maxEnemies;
}

/** The widest that one pilot's view gets. */
export function soloViewRadiusPx(run: Setup, breachCeiling: i32 = 0): f32 {
  const startPx = holdsItsCount(run) ? viewOfCrowdPx(run.enemies) : rules().viewRadiusPx;
  return max<f32>(startPx, viewOfCrowdPx(breachCeiling));
}
