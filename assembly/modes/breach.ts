// The Breach: a run that is won flies on, into a horde that doubles until the last ship falls.
import { EventType, Fault, LEAST_BREACH_ENEMIES, MAX_ENEMIES, MAX_RUN_TICKS, NONE, Status } from "../abi";
import { openNextOffer } from "../levelup/offers";
import { emit } from "../world/events";
import { layOutNewHorde, reserveRun } from "../world/layout";
import { sortHorde } from "../world/sort";
import { progress, setup, world } from "../world/state";
import { clearField } from "./field";
import { currentBreach, currentMode, currentWave, isInBreach, soloViewRadiusPx, viewOfCrowdPx } from "./mode";
import { followWave } from "./pressure";
import { topUpSwarm } from "./waves";

/** Any first horde is at any ceiling by then. */
const MOST_DOUBLINGS = 17;

export function canBreach(): bool {
  const hasTimeLeft = world.tick < MAX_RUN_TICKS - 1;
  return world.outcome == Status.Won && currentMode().breachRow != NONE && !isInBreach() && hasTimeLeft;
}

/** The count that the horde is held at. Between two doublings it grows in a straight line. */
export function breachHorde(): i32 {
  if (!isInBreach()) return 0;
  const def = currentBreach();
  const times = 1 << min<i32>(progress.stageTick / def.doublingTicks, MOST_DOUBLINGS);
  const doubled = <f32>def.firstHorde * <f32>times;
  const sinceShare = <f32>(progress.stageTick % def.doublingTicks) / <f32>def.doublingTicks;
  return <i32>min<f32>(doubled * (1 + sinceShare), <f32>world.breachCeiling);
}

export function openBreach(ceiling: i32): Fault {
  if (!canBreach()) return Fault.NoBreach;
  if (ceiling < LEAST_BREACH_ENEMIES || ceiling > MAX_ENEMIES) return Fault.BadEnemyCount;
  if (!reserveRun(ceiling, soloViewRadiusPx(setup, ceiling))) return Fault.OutOfMemory;

  clearField();
  world.outcome = Status.Running;
  world.breachCeiling = ceiling;
  // The win's gold has been paid, and is all that the run earns.
  world.goldTimes = 0;
  world.chainTimes = currentBreach().chainTimes;
  world.chainPx = currentBreach().chainPx;
  progress.stageTick = 0;
  layOutNewHorde(ceiling, soloViewRadiusPx(setup, ceiling));
  sortHorde();
  followWave();
  progress.guests = 0;
  emit(EventType.Breach, 0, world.cameraX, world.cameraY, <f32>ceiling);
  openNextOffer();
  return Fault.None;
}

export function growBreach(): void {
  world.soloViewRadiusPx = max<f32>(world.soloViewRadiusPx, viewOfCrowdPx(breachHorde()));
  if (!world.wavesOff) topUpSwarm(currentWave(), breachHorde());
}
