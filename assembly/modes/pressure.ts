// How hard the enemies are in this tick: the wave, the difficulty and the depth, and overtime on top of them.
import { Ruleset } from "../abi";
import { square } from "../base/maths";
import { rules } from "../content/bible";
import { PerkEffect } from "../generated/defs";
import { partyTimes } from "../world/perks";
import { progress, world } from "../world/state";
import { inviteGuests } from "./kinds";
import { currentDifficulty, currentStage, currentWave, currentWavePlace, isInBreach } from "./mode";

/** Enemies gain this much speed for each step of overtime. */
const OVERTIME_SPEED: f32 = 0.1;
const MOST_SPEED_TIMES: f32 = 4;

/** How many steps the stage has run over its time. The Breach is all overtime. */
function overtimeSteps(): f32 {
  const fromTicks = isInBreach() ? 0 : currentStage().overtimeTicks;
  if (fromTicks == 0 && !isInBreach()) return 0;
  return <f32>max<i32>(progress.stageTick - fromTicks, 0) / <f32>rules().overtimeStepTicks;
}

/** Reactions make a build hit harder, but they cannot keep up with a horde like the Breach's. */
function toughening(): f32 {
  return world.ruleset == Ruleset.Reactions && !isInBreach() ? rules().reactionsToughening : 0;
}

export function followWave(): void {
  const wave = currentWave();
  if (progress.waveNumber != currentWavePlace() + 1) {
    progress.waveNumber = currentWavePlace() + 1;
    inviteGuests(wave);
  }
  const difficulty = currentDifficulty();
  const steps = overtimeSteps();
  const climb = square(1 + steps);
  const speedTimes = wave.speedTimes * partyTimes(PerkEffect.HordeSpeed) * (1 + OVERTIME_SPEED * steps);
  world.bossHpTimes = difficulty.hpTimes * world.depthHpTimes;
  world.hpTimes = (wave.hpTimes + max<f32>(wave.hpTimes - 1, 0) * toughening()) * world.bossHpTimes * climb;
  world.speedTimes = min<f32>(speedTimes, MOST_SPEED_TIMES);
  world.coinChanceTimes = wave.coinTimes;
  world.damageTimes = wave.damageTimes * currentStage().damageTimes * difficulty.damageTimes * climb;
}
