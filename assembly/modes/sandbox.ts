// The commands that only a sandbox run accepts.
import { CommandType, Fault, MAX_ENEMIES, MAX_PILOTS } from "../abi";
import { addBlast } from "../combat/secondary";
import { bible } from "../content/bible";
import { isOfferOpen, rollOffer } from "../levelup/offers";
import { isValidCard } from "../loadout/cards";
import { isAtLevelCap } from "../loadout/experience";
import { resetBuild, takeCard } from "../loadout/seats";
import { Card, Command } from "../records";
import { drop } from "../world/drops";
import { isSeated } from "../world/pilots";
import { requestSpawn } from "../world/spawns";
import { allowances, pilotAt, shots, spawns, world } from "../world/state";

/** No amount or coordinate is larger, so that their squares are still finite. */
const LARGEST: f32 = 1e15;
const FURTHEST_PX: f32 = 1e7;
const MOST_WORTH = 100000000;
const OVERWHELMING_DAMAGE: f32 = 1e18;

/** Written so that NaN fails. */
function isAmount(value: f32): bool {
  return value >= 0 && value <= LARGEST;
}

function isPlace(command: Command): bool {
  return abs<f32>(command.x) <= FURTHEST_PX && abs<f32>(command.y) <= FURTHEST_PX;
}

/** The open offer was rolled for a build that no longer exists. */
function refreshOffer(): void {
  if (isOfferOpen()) rollOffer(false);
}

function grant(seat: i32, card: Card): Fault {
  if (!isSeated(seat)) return Fault.BadPilot;
  if (!isValidCard(card)) return Fault.BadCard;
  takeCard(pilotAt(seat), card);
  refreshOffer();
  return Fault.None;
}

/** Works with XP off too: that switch is for what the run itself gives. */
function grantXp(seat: i32, amount: f32): Fault {
  if (!isSeated(seat)) return Fault.BadPilot;
  if (!isAmount(amount)) return Fault.BadArgument;
  if (!isAtLevelCap(pilotAt(seat))) pilotAt(seat).xp += amount;
  return Fault.None;
}

function resetUpgrades(): void {
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    resetBuild(pilotAt(seat));
    allowances[seat].rerollsUsed = 0;
    allowances[seat].skips = 0;
    allowances[seat].evolutionsOffered = 0;
  }
  refreshOffer();
}

function spawn(command: Command): Fault {
  const known = <u32>command.index < <u32>bible().enemyCount && <u32>(command.count - 1) < <u32>MAX_ENEMIES;
  if (!known || !isPlace(command) || !isAmount(command.value)) return Fault.BadArgument;
  if (spawns.room == 0) return Fault.NotAllowed;
  const request = requestSpawn(command.index, command.count, command.x, command.y, 0, command.flag != 0);
  if (command.value > 0) request.hp = command.value;
  return Fault.None;
}

function dropPickup(command: Command): Fault {
  const known = <u32>command.index < <u32>bible().pickupCount && <u32>command.count <= <u32>MOST_WORTH;
  if (!known || !isPlace(command)) return Fault.BadArgument;
  drop(command.index, command.count, command.x, command.y);
  return Fault.None;
}

function blast(command: Command): Fault {
  if (!isPlace(command) || !isAmount(command.value)) return Fault.BadArgument;
  if (shots.room == 0) return Fault.NotAllowed;
  addBlast(command.x, command.y, OVERWHELMING_DAMAGE, command.value, true).quiet = true;
  return Fault.None;
}

export function isSandboxCommand(type: CommandType): bool {
  switch (type) {
    case CommandType.Grant:
    case CommandType.GrantXp:
    case CommandType.SetNoXp:
    case CommandType.SetInvulnerable:
    case CommandType.ResetUpgrades:
    case CommandType.Spawn:
    case CommandType.Drop:
    case CommandType.Blast:
    case CommandType.SetWaves:
      return true;
  }
  return false;
}

export function runSandboxCommand(command: Command, card: Card): Fault {
  const on = i32(command.flag != 0);
  switch (command.type) {
    case CommandType.Grant:
      return grant(command.pilot, card);
    case CommandType.GrantXp:
      return grantXp(command.pilot, command.value);
    case CommandType.Spawn:
      return spawn(command);
    case CommandType.Drop:
      return dropPickup(command);
    case CommandType.Blast:
      return blast(command);
    case CommandType.ResetUpgrades:
      resetUpgrades();
      return Fault.None;
    case CommandType.SetNoXp:
      world.xpOff = on;
      return Fault.None;
    case CommandType.SetInvulnerable:
      world.invulnerable = on;
      return Fault.None;
    case CommandType.SetWaves:
      world.wavesOff = 1 - on;
      return Fault.None;
  }
  return Fault.BadCommand;
}
