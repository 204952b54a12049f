// The `OnHit` bits that make further shots. A bolt has its aftermath at each hit, a chain at each jump, and every
// other form once, when it ends. A shot that rebounds also has it at each rebound.
import { cosine, sine } from "../base/maths";
import { rules } from "../content/bible";
import { Form, Motion, OnHit } from "../generated/defs";
import { Shot } from "../world/entities";
import { luckAt } from "../world/luck";
import { addSecondary } from "./secondary";

/** A small straight bolt. `from` is the enemy that it must not hit again, or 0. */
export function addShard(parent: Shot, damage: f32, rangePx: f32, from: u32): Shot {
  const shard = addSecondary(parent, Form.Shard, parent.x, parent.y, damage, rules().shardRadiusPx);
  shard.motion = <u8>Motion.Straight;
  shard.speedPxPerTick = rules().shardSpeedPxPerTick;
  shard.rangePx = rangePx;
  shard.lifeTicks = 1 + <i32>(rangePx / shard.speedPxPerTick);
  shard.remember(from);
  return shard;
}

function shatter(shot: Shot, damage: f32, victim: u32): void {
  const firstTurns = luckAt(shot.x).unit();
  for (let index = 0; index < rules().shatterCount; index++) {
    const shard = addShard(shot, damage, rules().shardRangePx, victim);
    const turns = firstTurns + <f32>index / <f32>rules().shatterCount;
    shard.dirX = cosine(turns);
    shard.dirY = sine(turns);
  }
}

/** `damage` is what the shot was worth; `victim` is the handle of the enemy that it has just hit, or 0. */
export function leaveAftermath(shot: Shot, damage: f32, victim: u32): void {
  const splash = damage * rules().splashTimes;
  if (shot.onHit & OnHit.Explode) addSecondary(shot, Form.Pulse, shot.x, shot.y, splash, shot.blastPx);
  if (shot.onHit & OnHit.Shatter) shatter(shot, splash, victim);
  if (shot.onHit & OnHit.Arc) {
    const arc = addSecondary(shot, Form.Chain, shot.x, shot.y, splash, 0);
    arc.pierce = rules().arcJumps - 1;
    arc.remember(victim);
  }
  if (shot.onHit & OnHit.Pool) {
    const pool = addSecondary(shot, Form.Field, shot.x, shot.y, damage * rules().poolTimes, shot.blastPx);
    pool.lifeTicks = rules().poolTicks;
    // A pool that threw enemies out, or held them for its whole life, would not be a pool.
    pool.onHit &= ~(OnHit.Knock | OnHit.Stun);
  }
}
