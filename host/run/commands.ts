// Turns commands, which name things by id, into the core's one command record.
import { CommandType, Table } from "../../assembly/abi.ts";
import { checkCard } from "../content/card-id.ts";
import { checkTunable, coreTunable } from "../content/tunables.ts";
import { writeCard } from "../wasm/card-record.ts";
import { REROLL, SKIP } from "./command-types.ts";
import { ShardwakeError } from "../base/error.ts";
import { accepted } from "../wasm/faults.ts";
import type { Machine } from "./machine.ts";
import { checkPilot } from "./queries.ts";
import type { Fields } from "../wasm/records.ts";
import { oneOf, refusal, show } from "../base/refusal.ts";
import { withShop } from "./setup.ts";
import type { Choice, Command, Offer } from "./api.ts";

type CommandRecord = Partial<Fields<"Command">>;
type OtherCommand = Exclude<Command, Choice>;

const SWITCHES = {
  setNoXp: CommandType.SetNoXp,
  setInvulnerable: CommandType.SetInvulnerable,
  setWaves: CommandType.SetWaves,
};

function encode(machine: Machine, command: OtherCommand): CommandRecord {
  const { instance, tables } = machine;
  const pilot = "pilot" in command ? checkPilot(machine, command.pilot) : 0;
  switch (command.type) {
    case "join": {
      const index = command.ship === undefined ? 0 : tables.row(Table.Ship, command.ship, "BAD_SETUP", "join: ship");
      return { type: CommandType.Join, index, flag: Number(command.shop !== undefined) };
    }
    case "leave":
      return { type: CommandType.Leave, pilot };
    case "setTunable": {
      const { spec, index } = coreTunable(machine.bible, command.key);
      return { type: CommandType.SetTunable, index, value: Number(checkTunable(spec, command.value)) };
    }
    case "grant":
      writeCard(instance, checkCard(command.id, tables.cardIds));
      return { type: CommandType.Grant, pilot };
    case "grantXp":
      return { type: CommandType.GrantXp, pilot, value: command.amount };
    case "resetUpgrades":
      return { type: CommandType.ResetUpgrades };
    case "spawn": {
      const { x, y, count = 1, hp: value, elite = false } = command;
      const index = tables.row(Table.Enemy, command.id, "BAD_ARGUMENT", "spawn: id");
      return { type: CommandType.Spawn, index, count, x, y, value, flag: Number(elite) };
    }
    case "drop": {
      const index = tables.row(Table.Pickup, command.id, "BAD_ARGUMENT", "drop: id");
      return { type: CommandType.Drop, index, count: command.worth ?? 1, x: command.x, y: command.y };
    }
    case "blast":
      return { type: CommandType.Blast, x: command.x, y: command.y, value: command.radius };
    default:
      return { type: SWITCHES[command.type], flag: Number(command.on) };
  }
}

function send({ instance }: Machine, record: CommandRecord): number {
  // Adding 0 turns -0 into 0, which is what a replay's JSON will say.
  const { x = 0, y = 0, value = 0 } = record;
  instance.write("Command", instance.address("COMMAND_PTR"), { ...record, x: x + 0, y: y + 0, value: value + 0 });
  return instance.call.command();
}

/** Returns the seat for a join, else 0. */
export function sendCommand(machine: Machine, command: OtherCommand): number {
  const record = encode(machine, command);
  if (command.type === "join") return withShop(machine, command.shop ?? {}, "join", () => send(machine, record));
  accepted(send(machine, record), command.type);
  return 0;
}

export function noOffer(place: string): ShardwakeError {
  return new ShardwakeError("NO_OFFER", `${place}: no offer is open`);
}

/** Returns the refund for a skip, else 0. */
export function sendChoice(machine: Machine, choice: Choice, offer: Offer): number {
  const { pilot, id, serial = offer.serial } = choice;
  const type = id === REROLL ? CommandType.Reroll : id === SKIP ? CommandType.Skip : CommandType.Pick;
  const index = offer.ids.indexOf(id);
  const isCurrent = pilot === offer.pilot && serial === offer.serial;
  if (type === CommandType.Pick && index < 0 && isCurrent) {
    throw refusal("NOT_OFFERED", "pick", id, `an offered card, ${oneOf(offer.ids.map(show))}`);
  }
  accepted(send(machine, { type, pilot, serial, index: Math.max(index, 0) }), `${show(id)} for pilot ${pilot}`);
  const { instance } = machine;
  return type === CommandType.Skip ? instance.read("Command", instance.address("COMMAND_PTR")).result : 0;
}
