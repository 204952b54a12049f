// Auras, and what happens when a second element meets one.
import { EventType, NO_BYTE, NONE } from "../abi";
import { bible, rules } from "../content/bible";
import { Form, Stat } from "../generated/defs";
import { Shot } from "../world/entities";
import { emit } from "../world/events";
import { Build } from "../world/pilot-records";
import { horde, world } from "../world/state";
import { addSecondary } from "./secondary";

/** A reaction's explosions, pools and arcs reach this much further than it does itself. */
const AFTERMATH_REACH: f32 = 1.6;
const LEAST_AFTERMATH_PX: f32 = 70;

function reactionOf(a: i32, b: i32): i32 {
  for (let row = 0, count = bible().reactionCount; row < count; row++) {
    const def = bible().reaction(row);
    if ((def.first == a && def.second == b) || (def.first == b && def.second == a)) return row;
  }
  return NONE;
}

function setOff(reaction: i32, row: i32, cause: Shot, build: Build): void {
  const def = bible().reaction(reaction);
  const damage = cause.damage * def.damageTimes * build.stats[Stat.Catalyst];
  const burst = addSecondary(cause, Form.Pulse, horde.x[row], horde.y[row], damage, def.radiusPx);
  // With no element it leaves no aura, so one reaction never sets off the next.
  burst.element = <u8>NO_BYTE;
  burst.onHit = def.onHit;
  burst.blastPx = max<f32>(def.radiusPx * AFTERMATH_REACH, LEAST_AFTERMATH_PX);
  burst.evolved = 0;
  burst.quiet = true;
  world.reactions++;
  emit(EventType.Reaction, reaction, burst.x, burst.y, def.radiusPx).pilot = cause.seat;
}

function toBeats(beats: f32): u8 {
  return <u8>min<f32>(ceil<f32>(beats), 255);
}

/** The shot's element becomes the enemy's aura, and reacts with the one that it replaces. */
export function touchWithElement(row: i32, shot: Shot, build: Build): void {
  const enemy = horde.enemy[row];
  const lingering = max<f32>(build.stats[Stat.Lingering], 0.1);
  if (enemy.aura != NO_BYTE && enemy.aura != shot.element && enemy.reactionCooldownBeats == 0) {
    const reaction = reactionOf(enemy.aura, shot.element);
    if (reaction != NONE) {
      setOff(reaction, row, shot, build);
      enemy.reactionCooldownBeats = toBeats(<f32>rules().reactionCooldownBeats / lingering);
    }
  }
  enemy.aura = shot.element;
  enemy.auraBeats = max<u8>(1, toBeats(<f32>rules().auraBeats * lingering));
}
