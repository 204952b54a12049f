// The mode, difficulty, stage and wave in force.
import { NONE } from "../abi";
import { bible, rules } from "../content/bible";
import { DifficultyDef, Director, ModeDef, StageDef, WaveDef } from "../generated/defs";
import { Setup } from "../records";
import { progress, setup } from "../world/state";

/** Swarm's view grows with the root of its count, as its crowd does. */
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

export function currentWave(): WaveDef {
  const stage = currentStage();
  let index = stage.waveCount - 1;
  while (index > 0 && stage.wave(index).fromTicks > progress.stageTick) index--;
  return stage.wave(index);
}

export function holdsItsCount(run: Setup): bool {
  return bible().mode(run.mode).director == Director.Swarm;
}

export function enemyCapacity(run: Setup): i32 {
  return holdsItsCount(run) ? run.enemies : rules().maxEnemies;
}

export function soloViewRadiusPx(run: Setup): f32 {
  const usualPx = rules().viewRadiusPx;
  if (!holdsItsCount(run)) return usualPx;
  return max<f32>(usualPx, usualPx * SWARM_VIEW_SHARE + SWARM_VIEW_PX_PER_ROOT * sqrt<f32>(<f32>run.enemies));
}
