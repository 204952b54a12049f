// What lingers on an enemy after a hit.
import { NO_BYTE } from "../abi";
import { clamp } from "../base/maths";
import { rules } from "../content/bible";
import { OnHit } from "../generated/defs";
import { BURN_UNITS_PER_HP, Enemy, Shot, Tag } from "../world/entities";
import { HIT_FADED_TICKS, pushFrom } from "../world/horde";
import { horde, world } from "../world/state";

/** The hottest burn wins; any burn renews the time. */
function ignite(enemy: Enemy, shot: Shot): void {
  const perBeat = (shot.damage * rules().burnTimes * BURN_UNITS_PER_HP) / <f32>rules().burnBeats;
  const power = <u8>clamp<f32>(perBeat, 1, 255);
  if (enemy.burnBeats == 0 || power >= enemy.burnPower) {
    enemy.burnPower = power;
    enemy.burnWeapon = shot.weapon;
  }
  enemy.burnBeats = <u8>rules().burnBeats;
}

function stun(enemy: Enemy): void {
  if (enemy.has(Tag.Boss) || enemy.stunBeats > 0) return;
  enemy.stunBeats = <u8>rules().stunBeats;
  enemy.lose(Tag.Winding | Tag.Charging);
  enemy.pace = 0;
  enemy.driftX = enemy.driftY = 0;
}

export function afflict(row: i32, shot: Shot): void {
  const enemy = horde.enemy[row];
  if (shot.onHit & OnHit.Burn) ignite(enemy, shot);
  if (shot.onHit & OnHit.Slow) enemy.slowBeats = <u8>rules().slowBeats;
  if (shot.onHit & OnHit.Stun) stun(enemy);
  if (shot.onHit & OnHit.Expose) enemy.exposedBeats = <u8>rules().exposeBeats;
  // From where the shot was: a fast bolt may already be past its victim's centre.
  if (shot.onHit & OnHit.Knock) pushFrom(row, shot.prevX, shot.prevY, rules().knockPx);
  if (shot.onHit & OnHit.Pull) pushFrom(row, shot.x, shot.y, -rules().knockPx);
}

function oneLess(beats: u8): u8 {
  return beats - u8(beats > 0);
}

/** One beat passes. Returns the damage of the enemy's burn, if it has one. */
export function runDownStatuses(enemy: Enemy): f32 {
  // A byte of the tick would come round again and read as a fresh hit.
  const faded = <u8>world.tick - HIT_FADED_TICKS;
  if (<u8>(<u8>world.tick - enemy.hitTick) > HIT_FADED_TICKS) enemy.hitTick = faded;
  if (!enemy.hasStatus) return 0;

  const burn: f32 = enemy.burnBeats > 0 ? <f32>enemy.burnPower / BURN_UNITS_PER_HP : 0;
  enemy.burnBeats = oneLess(enemy.burnBeats);
  enemy.slowBeats = oneLess(enemy.slowBeats);
  enemy.stunBeats = oneLess(enemy.stunBeats);
  enemy.exposedBeats = oneLess(enemy.exposedBeats);
  enemy.reactionCooldownBeats = oneLess(enemy.reactionCooldownBeats);
  enemy.auraBeats = oneLess(enemy.auraBeats);
  if (enemy.auraBeats == 0) enemy.aura = <u8>NO_BYTE;
  return burn;
}
