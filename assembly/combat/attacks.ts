// What an enemy does when its wind-up ends.
import { EventType, NONE } from "../abi";
import { cosine, sine } from "../base/maths";
import { rules } from "../content/bible";
import { AttackDef, BEAT_TICKS, Pattern } from "../generated/defs";
import { DRIFT_UNITS_PER_PX, Enemy, Threat, Trait } from "../world/entities";
import { emit } from "../world/events";
import { jumpTo, markDead } from "../world/horde";
import { Pilot } from "../world/pilot-records";
import { findTouching, found } from "../world/search";
import { requestSpawn } from "../world/spawns";
import { hazards, horde, worldRandom } from "../world/state";
import { blastPilots, powerOf } from "./pilot-harm";

/** A bullet flies this many times its attack's range. */
const BULLET_OVERSHOOT: f32 = 1.6;
/** A blink covers this share of its attack's range. */
const BLINK_SHARE: f32 = 0.55;
/** Shells after the first land within this many of their own radii of the pilot. */
const SHELL_SCATTER_RADII: f32 = 3.5;
const BROOD_SCATTER_PX: f32 = 30;

export function aimTurns(enemy: Enemy): f32 {
  return <f32>enemy.aim / 256;
}

export function blinkDistancePx(attack: AttackDef): f32 {
  return attack.rangePx * BLINK_SHARE;
}

export function broodScatterPx(enemy: Enemy): f32 {
  return <f32>enemy.radiusPx + BROOD_SCATTER_PX;
}

export function setDrift(enemy: Enemy, x: f32, y: f32): void {
  enemy.driftX = <i8>(<i32>nearest<f32>(x * DRIFT_UNITS_PER_PX));
  enemy.driftY = <i8>(<i32>nearest<f32>(y * DRIFT_UNITS_PER_PX));
}

/** A hazard that finds the pool full is not fired. */
function addHazard(threat: Threat, enemy: Enemy, attack: AttackDef, x: f32, y: f32, turns: f32, lifeTicks: i32): void {
  if (hazards.room == 0) return;
  const hazard = hazards.add();
  hazard.threat = threat;
  hazard.enemyKind = enemy.kind;
  hazard.x = x;
  hazard.y = y;
  hazard.radiusPx = attack.radiusPx;
  hazard.damage = powerOf(enemy, attack.power);
  hazard.lifeTicks = lifeTicks;
  if (threat != Threat.Bullet) return;
  hazard.stepX = cosine(turns) * attack.speedPxPerTick;
  hazard.stepY = sine(turns) * attack.speedPxPerTick;
}

function ticksToCover(distancePx: f32, attack: AttackDef): i32 {
  return <i32>(distancePx / max<f32>(attack.speedPxPerTick, 0.5));
}

function shoot(row: i32, attack: AttackDef, apartTurns: f32): void {
  const enemy = horde.enemy[row];
  const lifeTicks = ticksToCover(attack.rangePx * BULLET_OVERSHOOT, attack);
  for (let index = 0; index < attack.count; index++) {
    const turns = aimTurns(enemy) + (<f32>index - <f32>(attack.count - 1) / 2) * apartTurns;
    addHazard(Threat.Bullet, enemy, attack, horde.x[row], horde.y[row], turns, lifeTicks);
  }
}

function shell(enemy: Enemy, attack: AttackDef, prey: Pilot): void {
  for (let index = 0; index < attack.count; index++) {
    const turns = worldRandom.unit();
    const offPx: f32 = index == 0 ? 0 : attack.radiusPx * worldRandom.between(1, SHELL_SCATTER_RADII);
    const x = prey.x + cosine(turns) * offPx;
    addHazard(Threat.Shell, enemy, attack, x, prey.y + sine(turns) * offPx, 0, rules().shellTicks);
  }
}

function charge(enemy: Enemy, attack: AttackDef): void {
  enemy.gain(Trait.Charging);
  enemy.waitBeats = <u8>min<i32>(ticksToCover(attack.rangePx, attack) / BEAT_TICKS + 1, 255);
  setDrift(enemy, cosine(aimTurns(enemy)) * attack.speedPxPerTick, sine(aimTurns(enemy)) * attack.speedPxPerTick);
}

function blink(row: i32, turns: f32, distancePx: f32): void {
  jumpTo(row, horde.x[row] + cosine(turns) * distancePx, horde.y[row] + sine(turns) * distancePx);
}

/** Helps the enemy's neighbours, but never itself or a boss. */
function aid(row: i32, attack: AttackDef): void {
  emit(EventType.EnemyAid, horde.enemy[row].kind, horde.x[row], horde.y[row], attack.radiusPx);
  for (let index = 0, count = findTouching(horde.x[row], horde.y[row], attack.radiusPx); index < count; index++) {
    const other = horde.enemy[found(index)];
    if (found(index) == row || other.has(Trait.Boss)) continue;
    if (attack.pattern == Pattern.Shield) other.gain(Trait.Shielded);
    else other.hp = min<f32>(other.hp + (other.maxHp * attack.power) / 100, other.maxHp);
  }
}

export function perform(row: i32, attack: AttackDef, prey: Pilot): void {
  const enemy = horde.enemy[row];
  const x = horde.x[row];
  const y = horde.y[row];
  if (attack.pattern == Pattern.Heal || attack.pattern == Pattern.Shield) return aid(row, attack);
  emit(EventType.EnemyAttack, enemy.kind, x, y);
  switch (attack.pattern) {
    case Pattern.Charge:
      return charge(enemy, attack);
    case Pattern.Fan:
      return shoot(row, attack, attack.spreadTurns);
    case Pattern.Ring:
      return shoot(row, attack, 1 / <f32>attack.count);
    case Pattern.Mortar:
      return shell(enemy, attack, prey);
    case Pattern.Mine:
      return addHazard(Threat.Mine, enemy, attack, x, y, 0, rules().hostileMineTicks);
    case Pattern.Detonate:
      blastPilots(enemy.kind, x, y, attack.radiusPx, powerOf(enemy, attack.power));
      return markDead(row);
    case Pattern.Blink:
      return blink(row, aimTurns(enemy), blinkDistancePx(attack));
    case Pattern.Summon:
      if (attack.minion != NONE) requestSpawn(attack.minion, attack.count, x, y, broodScatterPx(enemy));
      break;
  }
}
