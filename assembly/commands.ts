// The one door for commands. Each is checked in full before it changes anything.
import { CommandType, Fault, MAX_PILOTS, OFFER_SIZE, Status } from "./abi";
import { Numbers } from "./base/columns";
import { bible } from "./content/bible";
import { canReroll, canSkip, closeOffer, pick, reroll, skip } from "./levelup/actions";
import { isOfferOpen } from "./levelup/offers";
import { allowsValue, isTunable, setTunable } from "./levelup/tunables";
import { allowAsShared, allowFromShop, arriveLate, isValidShop, seatPilot, unseatPilot } from "./loadout/seats";
import { openBreach } from "./modes/breach";
import { dealRelic } from "./modes/deal";
import { currentMode } from "./modes/mode";
import { isSandboxCommand, runSandboxCommand } from "./modes/sandbox";
import { emptyShop, seedStreams } from "./modes/start";
import { Card, Command } from "./records";
import { isSeated, takenSeats } from "./world/pilots";
import { allowances, levelup, pilotAt, setup, world } from "./world/state";

function answerOffer(command: Command): Fault {
  if (!isSeated(command.pilot)) return Fault.BadPilot;
  if (!isOfferOpen()) return Fault.NoOffer;
  if (command.pilot != levelup.offerSeat || command.serial != levelup.offerSerial) return Fault.StaleOffer;
  const pilot = pilotAt(command.pilot);
  if (command.type == CommandType.Pick) {
    if (<u32>command.index >= <u32>OFFER_SIZE) return Fault.BadCard;
    pick(pilot, command.index);
  } else if (command.type == CommandType.Reroll) {
    if (!canReroll(pilot.seat)) return Fault.NotAllowed;
    reroll(pilot);
  } else {
    if (!canSkip(pilot.seat)) return Fault.NotAllowed;
    command.result = skip(pilot);
  }
  return Fault.None;
}

/** Returns the seat, or a negated fault. */
function join(command: Command, shop: Numbers<u8>): i32 {
  const seat = ctz<i32>(~takenSeats());
  if (<u32>command.index >= <u32>bible().shipCount) return -Fault.BadShip;
  if (command.flag && !isValidShop(shop)) return -Fault.BadShop;
  if (seat >= MAX_PILOTS) return -Fault.NoFreeSeat;

  const usesShop = currentMode().usesShop != 0;
  if (command.flag && usesShop) {
    allowFromShop(allowances[seat], shop);
  } else {
    allowAsShared(allowances[seat]);
    emptyShop(shop);
  }
  const pilot = seatPilot(seat, usesShop ? command.index : setup.ship, shop);
  if (currentMode().deals) dealRelic(pilot);
  arriveLate(pilot);
  return seat;
}

function leave(seat: i32): Fault {
  if (!isSeated(seat)) return Fault.BadPilot;
  if (popcnt<i32>(takenSeats()) == 1) return Fault.LastPilot;
  unseatPilot(pilotAt(seat));
  if (levelup.offerSeat == seat) closeOffer(pilotAt(ctz<i32>(takenSeats())));
  return Fault.None;
}

/** It is no card, so the sandbox's reset leaves it. */
function setAim(seat: i32, aim: i32): Fault {
  if (!isSeated(seat)) return Fault.BadPilot;
  if (<u32>aim >= <u32>bible().aimCount) return Fault.BadArgument;
  pilotAt(seat).build.aim = pilotAt(seat).firstBuild.aim = aim;
  return Fault.None;
}

function changeTunable(tunable: i32, value: f32): Fault {
  if (!isTunable(tunable)) return Fault.BadTunable;
  if (!allowsValue(tunable, value)) return Fault.BadArgument;
  setTunable(tunable, value);
  return Fault.None;
}

function reseed(seed: u32): Fault {
  seedStreams(seed);
  world.reseeded = 1;
  return Fault.None;
}

/** Returns 0 (for a join, the seat), or a negated fault. */
export function runCommand(command: Command, card: Card, shop: Numbers<u8>): i32 {
  command.result = 0;
  if (command.type == CommandType.Breach) return -openBreach(command.count);
  if (world.outcome != Status.Running) return -Fault.RunOver;
  if (isSandboxCommand(command.type)) return setup.sandbox ? -runSandboxCommand(command, card) : -Fault.NotSandbox;
  switch (command.type) {
    case CommandType.Pick:
    case CommandType.Reroll:
    case CommandType.Skip:
      return -answerOffer(command);
    case CommandType.Join:
      return join(command, shop);
    case CommandType.Leave:
      return -leave(command.pilot);
    case CommandType.SetAim:
      return -setAim(command.pilot, command.index);
    case CommandType.SetTunable:
      return -changeTunable(command.index, command.value);
    case CommandType.Reseed:
      return -reseed(command.count);
  }
  return -Fault.BadCommand;
}
