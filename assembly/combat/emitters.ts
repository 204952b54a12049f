// The first part of a weapon: when it fires, and where its shots begin.
import { EventType, MAX_PILOTS, NONE } from "../abi";
import { cosine, sine, turnsOf } from "../base/maths";
import { copy } from "../base/memory";
import { rules } from "../content/bible";
import { Emitter, Form, Stat, Trigger } from "../generated/defs";
import { notify } from "../loadout/triggers";
import { beginsOnTarget, needsTarget, prepareVolley, template, volley } from "../loadout/volley";
import { Shot } from "../world/entities";
import { evolutionFlags } from "../world/events";
import { luckAt } from "../world/luck";
import { Pilot, Weapon } from "../world/pilot-records";
import { emitAt } from "../world/pilots";
import { findTouching } from "../world/search";
import { heldTicks, horde, pilotAt, shots, world, worldRandom } from "../world/state";
import { anyFound, chooseTarget } from "./aiming";

/** How soon a weapon with nothing to fire at looks again. */
const IDLE_TICKS: f32 = 6;
/** The golden angle: successive radial volleys never line up. */
const PHASE_STEP_TURNS: f32 = 0.381966;
const STERN_PX: f32 = 22;
const STERN_SCATTER_PX: f32 = 60;
/** Between one shot of a line and the next. */
const LINE_STEP_TICKS = 5;
const QUARTER_TURN: f32 = 0.25;

function point(shot: Shot, turns: f32): void {
  shot.dirX = cosine(turns);
  shot.dirY = sine(turns);
}

/** The first shot goes straight at the target, and the others to alternate sides of it. */
function fanOffset(index: i32): f32 {
  return <f32>((index + 1) >> 1) * (index & 1 ? volley.spreadTurns : -volley.spreadTurns);
}

function dropAstern(shot: Shot, pilot: Pilot, index: i32): void {
  const scatterPx: f32 = index == 0 ? 0 : STERN_SCATTER_PX;
  point(shot, worldRandom.unit());
  shot.x += shot.dirX * scatterPx - pilot.headingX * STERN_PX;
  shot.y += shot.dirY * scatterPx - pilot.headingY * STERN_PX;
}

function turnsTo(pilot: Pilot, target: i32): f32 {
  return turnsOf(horde.x[target] - pilot.x, horde.y[target] - pilot.y);
}

/** The shots march out from the ship, in even steps to the end of their range. */
function placeInLine(shot: Shot, pilot: Pilot, index: i32, target: i32): void {
  const outPx = (shot.rangePx * (<f32>index + 0.5)) / <f32>volley.count;
  point(shot, turnsTo(pilot, target));
  shot.x += shot.dirX * outPx;
  shot.y += shot.dirY * outPx;
  shot.ageTicks = -index * LINE_STEP_TICKS;
}

/** The target is at the middle of the shot's range, which lies square to the way from the ship. */
function layAcross(shot: Shot, pilot: Pilot, target: i32): void {
  point(shot, turnsTo(pilot, target) + QUARTER_TURN);
  shot.x = horde.x[target] - (shot.dirX * shot.rangePx) / 2;
  shot.y = horde.y[target] - (shot.dirY * shot.rangePx) / 2;
}

function placeShot(shot: Shot, index: i32, pilot: Pilot, weapon: Weapon, target: i32): void {
  shot.x = pilot.x;
  shot.y = pilot.y;
  point(shot, weapon.phaseTurns + <f32>index / <f32>volley.count);
  switch (volley.emitter) {
    case Emitter.Aimed:
      point(shot, turnsTo(pilot, target) + fanOffset(index));
      break;
    case Emitter.Ship:
      shot.ageTicks = -index * rules().echoTicks;
      break;
    case Emitter.Rear:
      dropAstern(shot, pilot, index);
      break;
    case Emitter.Target:
      shot.x = horde.x[target];
      shot.y = horde.y[target];
      break;
    case Emitter.Line:
      placeInLine(shot, pilot, index, target);
      break;
    case Emitter.Across:
      layAcross(shot, pilot, target);
      break;
    case Emitter.Broadside:
      point(
        shot,
        turnsOf(pilot.headingX, pilot.headingY) + (index & 1 ? QUARTER_TURN : -QUARTER_TURN) + fanOffset(index >> 1),
      );
      break;
  }
  // A chain's first jump is drawn from where it was a tick ago.
  shot.prevX = shot.form == Form.Chain ? pilot.x : shot.x;
  shot.prevY = shot.form == Form.Chain ? pilot.y : shot.y;
}

/**
 * A trial is too short for luck to even out. There the phase deals the share of critical volleys that is due, for the
 * perks that count them, and every volley gets the mean of their damage.
 */
function rollCritical(pilot: Pilot, weapon: Weapon): void {
  const chance = pilot.build.stats[Stat.Crit];
  const isLucky = luckAt(weapon.phaseTurns).chance(chance);
  template.critical = world.onRange ? weapon.phaseTurns < chance : isLucky;
  if (world.onRange) template.damage *= 1 + min<f32>(chance, 1) * (rules().critTimes - 1);
  else if (isLucky) template.damage *= rules().critTimes;
}

/** Says whether it fired. A full pool holds the volley back. */
export function fire(pilot: Pilot, weapon: Weapon): bool {
  prepareVolley(pilot, weapon);
  const rangePx = max<f32>(template.rangePx, template.radiusPx);
  const target = needsTarget() ? chooseTarget(pilot, template, rangePx) : NONE;
  if ((needsTarget() && target == NONE) || shots.room == 0) return false;

  rollCritical(pilot, weapon);
  const spreadsOut = beginsOnTarget() && volley.count > 1;
  const others = spreadsOut ? findTouching(pilot.x, pilot.y, rangePx) : 0;
  for (let index = 0; index < volley.count && shots.room > 0; index++) {
    const shot = shots.add();
    copy(shot, template);
    placeShot(shot, index, pilot, weapon, index > 0 && others > 0 ? anyFound(others) : target);
  }
  weapon.phaseTurns += PHASE_STEP_TURNS;
  weapon.phaseTurns -= floor<f32>(weapon.phaseTurns);
  emitAt(pilot, EventType.Fire, weapon.row).flags = evolutionFlags(weapon.evolved);
  return true;
}

export function fireWeapons(): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.flying) continue;
    for (let slot = 0; slot < pilot.build.weaponCount; slot++) {
      const weapon = pilot.build.weapons[slot];
      heldTicks[weapon.row] += 1;
      weapon.cooldownTicks -= pilot.build.stats[Stat.Haste];
      if (weapon.cooldownTicks > 0) continue;
      const fired = fire(pilot, weapon);
      // The overshoot is carried over, so that haste counts in fractions of a tick.
      weapon.cooldownTicks = fired ? max<f32>(weapon.cooldownTicks + volley.cooldownTicks, 0) : IDLE_TICKS;
      if (fired) notify(pilot, Trigger.Fire, weapon.row);
    }
  }
}
