// Shots that other shots cause. They join the end of the pool, so the loop that is running reaches them in the same
// tick, after the search that caused them is over. They inherit afflictions but no aftermath, so every chain ends.
import { NO_BYTE } from "../abi";
import { clear } from "../base/memory";
import { Form, OnHit } from "../generated/defs";
import { Shot } from "../world/entities";
import { shots } from "../world/state";

/** The `OnHit` bits that act on the enemy that is hit. The others are the shot's aftermath. */
const AFFLICTIONS =
  OnHit.Burn |
  OnHit.Slow |
  OnHit.Stun |
  OnHit.Knock |
  OnHit.Pull |
  OnHit.Expose |
  OnHit.Leech |
  OnHit.Rend |
  OnHit.Exploit;
/** Room that secondary shots leave to the weapons themselves. */
const WEAPONS_ROOM = 128;

/** Takes the writes meant for a shot that found no room, and so does not happen. */
const overflow = changetype<Shot>(memory.data(offsetof<Shot>(), 4));

export function hasRoomToSpare(): bool {
  return shots.room > WEAPONS_ROOM;
}

function addShot(form: Form, x: f32, y: f32, damage: f32, radiusPx: f32, roomToLeave: i32): Shot {
  const shot = shots.room > roomToLeave ? shots.add() : clear(overflow);
  shot.form = <u8>form;
  shot.x = shot.prevX = x;
  shot.y = shot.prevY = y;
  shot.dirX = 1;
  shot.damage = damage;
  shot.radiusPx = radiusPx;
  return shot;
}

export function addSecondary(parent: Shot, form: Form, x: f32, y: f32, damage: f32, radiusPx: f32): Shot {
  const shot = addShot(form, x, y, damage, radiusPx, WEAPONS_ROOM);
  shot.weapon = parent.weapon;
  shot.element = parent.element;
  shot.seat = parent.seat;
  shot.fromPerk = parent.fromPerk;
  shot.evolved = parent.evolved;
  shot.critical = parent.critical;
  shot.blastPx = parent.blastPx;
  shot.onHit = parent.onHit & AFFLICTIONS;
  return shot;
}

/** A blast that belongs to no weapon and has no element. A vital one may take the weapons' room. */
export function addBlast(x: f32, y: f32, damage: f32, radiusPx: f32, vital: bool): Shot {
  const shot = addShot(Form.Pulse, x, y, damage, radiusPx, vital ? 0 : WEAPONS_ROOM);
  shot.weapon = shot.element = shot.seat = <u8>NO_BYTE;
  return shot;
}
