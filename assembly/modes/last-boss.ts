import { NONE } from "../abi";
import { bible } from "../content/bible";
import { ModeDef, StageDef } from "../generated/defs";
import { bossOfStage } from "./kinds";

/** A stage's own boss comes when its objective is met, and so after those of its surges. */
function lastBossOfStage(stage: StageDef, map: i32): i32 {
  if (stage.boss != NONE) return bossOfStage(stage, stage.map == NONE ? map : stage.map);
  let last = NONE;
  let lastTicks = 0;
  for (let index = 0; index < stage.surgeCount; index++) {
    const surge = stage.surge(index);
    if (!bible().enemy(surge.enemy).boss || surge.atTicks < lastTicks) continue;
    last = surge.enemy;
    lastTicks = surge.atTicks;
  }
  return last;
}

/** The kind of boss that a mode's stages send last, or NONE. */
export function lastBossOf(mode: ModeDef, map: i32): i32 {
  for (let index = mode.stageCount - 1; index >= 0; index--) {
    const boss = lastBossOfStage(mode.stage(index), map);
    if (boss != NONE) return boss;
  }
  return NONE;
}
