// Every command, declared once: its fields, and how they fill the core's one command record.
import { z } from "zod";
import { CommandType, Fault, LEAST_BREACH_ENEMIES, MAX_ENEMIES, MAX_PILOTS, Table } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import { type ErrorCode, ShardwakeError } from "../base/error.ts";
import { isRecord } from "../base/is-record.ts";
import { oneOf, refusal, show } from "../base/refusal.ts";
import { checkCard, REROLL, SKIP } from "../content/card-id.ts";
import type { Bible } from "../content/schema.ts";
import { checkTunable, coreTunable } from "../content/tunables.ts";
import { validate } from "../files/validate.ts";
import { writeCard } from "../wasm/card-record.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Fields } from "../wasm/records.ts";
import { runField } from "./info.ts";
import { openOffer } from "./offer.ts";
import { checkPilot } from "./pilots.ts";
import { seedSchema, type ShopLevels, shopSchema, withShop } from "./setup.ts";

const MAX_AMOUNT = 1e9;
const MAX_DISTANCE_PX = 1e6;

interface Declaration<Shape extends z.ZodRawShape> {
  fields: Shape;
  /** Returns what `run.apply` does. */
  send(command: z.output<z.ZodObject<Shape>>, instance: Instance, bible: Bible): number;
  /** For a command of the wrong shape. */
  code: ErrorCode;
}

function declare<Shape extends z.ZodRawShape>(
  fields: Shape,
  send: Declaration<Shape>["send"],
  code: ErrorCode = "BAD_ARGUMENT",
): Declaration<Shape> {
  return { fields, send, code };
}

type CommandRecord = Partial<Fields<"Command">> & { type: CommandType };

/** Returns the core's answer, which may be a refusal. */
function call(instance: Instance, record: CommandRecord): number {
  // Adding 0 turns -0 into 0, which is what a replay's JSON will say.
  const { x = 0, y = 0, value = 0 } = record;
  instance.write("Command", instance.address("COMMAND_PTR"), { ...record, x: x + 0, y: y + 0, value: value + 0 });
  return instance.call.command();
}

function send(instance: Instance, record: CommandRecord): number {
  return accepted(call(instance, record), memberName(CommandType, record.type));
}

/** For a command that waits in one of the core's queues. It has no other reason to be not allowed. */
function enqueue(instance: Instance, record: CommandRecord): number {
  const [result, name] = [call(instance, record), memberName(CommandType, record.type)];
  if (result !== -Fault.NotAllowed) return accepted(result, name);
  throw new ShardwakeError("NOT_ALLOWED", `${name}: too many are waiting; step the run first`);
}

const pilot = z
  .int()
  .min(0)
  .max(MAX_PILOTS - 1);
const id = z.string();
const amount = z.number().min(0).max(MAX_AMOUNT);
const coordinate = z.number().min(-MAX_DISTANCE_PX).max(MAX_DISTANCE_PX).optional();
const place = { x: coordinate, y: coordinate };

const toggle = (type: CommandType): Declaration<{ on: z.ZodBoolean }> =>
  declare({ on: z.boolean() }, ({ on }, instance) => send(instance, { type, flag: Number(on) }));

const COMMANDS = {
  choose: declare(
    {
      pilot,
      /** An offered card's id, `#reroll` or `#skip`. */
      id,
      /** The offer that is meant. With it, a late duplicate is refused and cannot hit the next offer. */
      serial: z.int32().optional(),
    },
    ({ pilot, id, serial: meant }, instance) => {
      const offer = openOffer(instance, show(id));
      const type = id === REROLL ? CommandType.Reroll : id === SKIP ? CommandType.Skip : CommandType.Pick;
      const [index, serial] = [offer.ids.indexOf(id), meant ?? offer.serial];
      if (type === CommandType.Pick && index < 0 && pilot === offer.pilot && serial === offer.serial) {
        throw refusal("NOT_OFFERED", "pick", id, `an offered card, ${oneOf(offer.ids.map(show))}`);
      }
      accepted(call(instance, { type, pilot, serial, index: Math.max(index, 0) }), `${show(id)} for pilot ${pilot}`);
      return type === CommandType.Skip ? instance.read("Command", instance.address("COMMAND_PTR")).result : 0;
    },
  ),
  join: declare(
    {
      /** The first ship by default. */
      ship: id.optional(),
      /** Without it the pilot shares the run's reroll budget and unlocks, and has no stat upgrades. */
      shop: (shopSchema as z.ZodType<ShopLevels>).optional(),
    },
    ({ ship, shop }, instance, bible) => {
      const index = ship === undefined ? 0 : instance.tables.row(Table.Ship, ship, "BAD_SETUP", "join: ship");
      const record = { type: CommandType.Join, index, flag: Number(shop !== undefined) };
      return withShop(instance, bible, shop ?? {}, "join", () => call(instance, record));
    },
    "BAD_SETUP",
  ),
  leave: declare(
    { pilot },
    ({ pilot }, instance) => send(instance, { type: CommandType.Leave, pilot: checkPilot(instance, pilot) }),
    "BAD_PILOT",
  ),
  setTunable: declare(
    // The value is checked with its key, so that a refusal can give that tunable's range.
    { key: id, value: z.custom<number | boolean>() },
    ({ key, value }, instance, bible) => {
      const { spec, index } = coreTunable(bible, key);
      return send(instance, { type: CommandType.SetTunable, index, value: Number(checkTunable(spec, value)) });
    },
    "BAD_TUNABLE",
  ),
  /** Chooses how a pilot's weapons pick their targets. It is free, and allowed at any moment. */
  setAim: declare({ pilot, id }, ({ pilot, id }, instance) => {
    const index = instance.tables.row(Table.Aim, id, "BAD_ARGUMENT", "setAim: id");
    if (instance.hasFirstRules) {
      throw new ShardwakeError("NOT_ALLOWED", "setAim: this run has rules version 1, in which an aim is a card");
    }
    return send(instance, { type: CommandType.SetAim, pilot: checkPilot(instance, pilot), index });
  }),
  /** Draws the run's future afresh, as `fork` does with a seed. The run earns nothing afterwards. */
  reseed: declare({ seed: seedSchema }, ({ seed: count }, instance) =>
    send(instance, { type: CommandType.Reseed, count }),
  ),
  /** Sets a run that is won going again, into the Breach. */
  breach: declare(
    {
      /** The most that the horde may grow to; 100,000 by default. */
      enemies: z.int().min(LEAST_BREACH_ENEMIES).max(MAX_ENEMIES).optional(),
    },
    ({ enemies: count = MAX_ENEMIES }, instance) => {
      // A core from before the Breach would only say that the run is over.
      if (!runField(instance, "canBreach")) return accepted(-Fault.NoBreach, "breach");
      return send(instance, { type: CommandType.Breach, count });
    },
  ),

  grant: declare({ pilot, id }, ({ pilot, id }, instance) => {
    checkPilot(instance, pilot);
    writeCard(instance, checkCard(id, instance.tables.cardIds));
    return send(instance, { type: CommandType.Grant, pilot });
  }),
  grantXp: declare({ pilot, amount }, ({ pilot, amount: value }, instance) =>
    send(instance, { type: CommandType.GrantXp, pilot: checkPilot(instance, pilot), value }),
  ),
  setNoXp: toggle(CommandType.SetNoXp),
  setInvulnerable: toggle(CommandType.SetInvulnerable),
  setWaves: toggle(CommandType.SetWaves),
  resetUpgrades: declare({}, (_, instance) => send(instance, { type: CommandType.ResetUpgrades })),
  spawn: declare(
    {
      id,
      ...place,
      /** 1 by default. */
      count: z.int().min(1).max(MAX_ENEMIES).optional(),
      /** The enemy's own by default. */
      hp: amount.optional(),
      elite: z.boolean().optional(),
    },
    ({ id, x, y, count = 1, hp: value, elite = false }, instance) => {
      const index = instance.tables.row(Table.Enemy, id, "BAD_ARGUMENT", "spawn: id");
      return enqueue(instance, { type: CommandType.Spawn, index, count, x, y, value, flag: Number(elite) });
    },
  ),
  drop: declare(
    {
      id,
      ...place,
      /** The XP or gold that the pickup holds; 1 by default. */
      worth: z.int().min(1).max(MAX_AMOUNT).optional(),
    },
    ({ id, x, y, worth: count = 1 }, instance) => {
      const index = instance.tables.row(Table.Pickup, id, "BAD_ARGUMENT", "drop: id");
      return send(instance, { type: CommandType.Drop, index, count, x, y });
    },
  ),
  blast: declare({ ...place, radius: z.number().min(0).max(MAX_DISTANCE_PX) }, ({ x, y, radius: value }, instance) =>
    enqueue(instance, { type: CommandType.Blast, x, y, value }),
  ),
};

type CommandName = keyof typeof COMMANDS;
type FieldsOf<Name extends CommandName> = Parameters<(typeof COMMANDS)[Name]["send"]>[0];
type CommandOf<Name extends CommandName> = { type: Name } & Omit<
  FieldsOf<Name>,
  Name extends "resetUpgrades" ? string : never
>;

/** Plain data for everything but a step that changes a run. Replays, resume and lockstep all carry these. */
export type Command = { [Name in CommandName]: CommandOf<Name> }[CommandName];
/** Answers the open offer. */
export type Choice = CommandOf<"choose">;
export type JoinOptions = FieldsOf<"join">;
export type BreachOptions = FieldsOf<"breach">;
export type SpawnOptions = Omit<FieldsOf<"spawn">, "id">;
export type DropOptions = Omit<FieldsOf<"drop">, "id">;
export type BlastOptions = FieldsOf<"blast">;

const declarations = new Map(Object.entries<Declaration<z.ZodRawShape>>(COMMANDS));
const schemas = [...declarations].map(([name, { fields }]) => z.strictObject({ type: z.literal(name), ...fields }));

export const commandSchema = z.discriminatedUnion("type", schemas as [(typeof schemas)[number]]) as z.ZodType<Command>;

/** A private copy of a command that has the right shape. Whether the run can take it is for the core to say. */
export function checkCommand(given: unknown): Command {
  const type = isRecord(given) && typeof given.type === "string" ? given.type.slice(0, 20) : "command";
  return validate(commandSchema, given, type, declarations.get(type)?.code ?? "BAD_ARGUMENT");
}

/** Returns the seat for a join, the refund for a skip, else 0. */
export function sendCommand(instance: Instance, bible: Bible, command: Command): number {
  const declaration: Declaration<z.ZodRawShape> = COMMANDS[command.type];
  return declaration.send(command, instance, bible);
}
