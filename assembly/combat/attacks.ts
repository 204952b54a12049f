// What an enemy does when its wind-up ends.
import { EventType, NONE } from "../abi";
import { cosine, sine } from "../base/maths";
import { AttackDef, BEAT_TICKS, Pattern } from "../generated/defs";
import { DRIFT_UNITS_PER_PX, Enemy, Tag } from "../world/entities";
import { emit } from "../world/events";
import { jumpTo, markDead } from "../world/horde";
import { Pilot } from "../world/pilot-records";
import { findTouching, found } from "../world/search";
import { requestSpawn } from "../world/spawns";
import { horde } from "../world/state";
import { blastPilots, powerOf, sourceOfEnemy } from "./pilot-harm";
import { addBullet, addMine, addShells, aimHazards, ticksToCover } from "./threats";

/** A bullet flies this many times its attack's range. */
const BULLET_OVERSHOOT: f32 = 1.6;
/** A blink covers this share of its attack's range. */
const BLINK_SHARE: f32 = 0.55;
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

function shoot(row: i32, attack: AttackDef, apartTurns: f32): void {
  for (let index = 0; index < attack.count; index++) {
    const turns = aimTurns(horde.enemy[row]) + (<f32>index - <f32>(attack.count - 1) / 2) * apartTurns;
    addBullet(horde.x[row], horde.y[row], turns, attack.speedPxPerTick, attack.rangePx * BULLET_OVERSHOOT);
  }
}

function charge(enemy: Enemy, attack: AttackDef): void {
  enemy.gain(Tag.Charging);
  enemy.waitBeats = <u8>min<i32>(ticksToCover(attack.rangePx, attack.speedPxPerTick) / BEAT_TICKS + 1, 255);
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
    if (found(index) == row || other.has(Tag.Boss)) continue;
    if (attack.pattern == Pattern.Shield) other.gain(Tag.Shielded);
    else other.hp = min<f32>(other.hp + (other.maxHp * attack.power) / 100, other.maxHp);
  }
}

export function perform(row: i32, attack: AttackDef, prey: Pilot): void {
  const enemy = horde.enemy[row];
  const x = horde.x[row];
  const y = horde.y[row];
  if (attack.pattern == Pattern.Heal || attack.pattern == Pattern.Shield) return aid(row, attack);
  emit(EventType.EnemyAttack, enemy.kind, x, y);
  aimHazards(sourceOfEnemy(enemy), enemy.kind, attack.radiusPx, powerOf(enemy, attack.power));
  switch (attack.pattern) {
    case Pattern.Charge:
      return charge(enemy, attack);
    case Pattern.Fan:
      return shoot(row, attack, attack.spreadTurns);
    case Pattern.Ring:
      return shoot(row, attack, 1 / <f32>attack.count);
    case Pattern.Mortar:
      return addShells(prey.x, prey.y, attack.count);
    case Pattern.Mine:
      return addMine(x, y);
    case Pattern.Detonate:
      blastPilots(sourceOfEnemy(enemy), enemy.kind, x, y, attack.radiusPx, powerOf(enemy, attack.power));
      return markDead(row);
    case Pattern.Blink:
      return blink(row, aimTurns(enemy), blinkDistancePx(attack));
    case Pattern.Summon:
      if (attack.minion != NONE) requestSpawn(attack.minion, attack.count, x, y, broodScatterPx(enemy));
      break;
  }
}
