// What the ship goes through on the range. It is the same for every build, and gives every kind of rule its turn: the
// ship stands, flies straight and turns; it is left alone at full hull, and then shot down to a fifth of it.
import { INPUT_MAX } from "../abi";
import { cosine, sine } from "../base/maths";
import { Input } from "../records";

const STILL_TICKS = 150;
const STRAIGHT_TICKS = 150;
const TURN_TICKS = 120;
const LAP_TICKS = STILL_TICKS + STRAIGHT_TICKS + TURN_TICKS;
/** More than an about-turn, so that each lap leads back through what the last one drew after it. */
const TURNS_PER_LAP: f32 = 0.58;

/** It does not divide a lap, so a low hull falls on every part of one. */
export const HULL_CYCLE_TICKS = 600;
const HITS = 4;
const HIT_EVERY_TICKS = 75;
const QUIET_TICKS = HULL_CYCLE_TICKS - HITS * HIT_EVERY_TICKS;

export function steerCourse(tick: i32, input: Input): void {
  const lapTick = tick % LAP_TICKS;
  const turned = <f32>max<i32>(lapTick - STILL_TICKS - STRAIGHT_TICKS, 0) / <f32>TURN_TICKS;
  const turns = (<f32>(tick / LAP_TICKS) + turned) * TURNS_PER_LAP;
  const tilt: f32 = lapTick < STILL_TICKS ? 0 : <f32>INPUT_MAX;
  input.x = <i32>nearest<f32>(cosine(turns) * tilt);
  input.y = <i32>nearest<f32>(sine(turns) * tilt);
}

function hitsTaken(tick: i32): i32 {
  const sinceTicks = (tick % HULL_CYCLE_TICKS) - QUIET_TICKS;
  return sinceTicks < 0 ? 0 : 1 + sinceTicks / HIT_EVERY_TICKS;
}

export function isHitDue(tick: i32): bool {
  return hitsTaken(tick) > hitsTaken(tick - 1);
}

/** The share of its hull that the ship begins a tick with. */
export function hullShareAt(tick: i32): f32 {
  return <f32>(HITS + 1 - hitsTaken(tick)) / <f32>(HITS + 1);
}
