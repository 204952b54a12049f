import { z } from "zod";
import { MAX_ENEMIES, MAX_PILOTS } from "../../assembly/abi.ts";
import { isRecord } from "../base/is-record.ts";
import { validate } from "../files/validate.ts";
import type { ErrorCode } from "../base/error.ts";
import { shopSchema } from "./setup.ts";
import type { Command } from "./api.ts";

const MAX_AMOUNT = 1e9;
const MAX_DISTANCE_PX = 1e6;

const pilot = z
  .int()
  .min(0)
  .max(MAX_PILOTS - 1);
const id = z.string();
const amount = z.number().min(0).max(MAX_AMOUNT);
const coordinate = z.number().min(-MAX_DISTANCE_PX).max(MAX_DISTANCE_PX).optional();
/** Checked with its key, so that a refusal can give that tunable's range. */
const tunableValue = z.custom<number | boolean>();
const place = { x: coordinate, y: coordinate };

export const commandSchema: z.ZodType<Command> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("choose"), pilot, id, serial: z.int32().optional() }),
  z.strictObject({ type: z.literal("join"), ship: id.optional(), shop: shopSchema.optional() }),
  z.strictObject({ type: z.literal("leave"), pilot }),
  z.strictObject({ type: z.literal("setTunable"), key: id, value: tunableValue }),
  z.strictObject({ type: z.literal("grant"), pilot, id }),
  z.strictObject({ type: z.literal("grantXp"), pilot, amount }),
  z.strictObject({ type: z.literal(["setNoXp", "setInvulnerable", "setWaves"]), on: z.boolean() }),
  z.strictObject({ type: z.literal("resetUpgrades") }),
  z.strictObject({
    type: z.literal("spawn"),
    id,
    ...place,
    count: z.int().min(1).max(MAX_ENEMIES).optional(),
    hp: amount.optional(),
    elite: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("drop"), id, ...place, worth: z.int().min(1).max(MAX_AMOUNT).optional() }),
  z.strictObject({ type: z.literal("blast"), ...place, radius: z.number().min(0).max(MAX_DISTANCE_PX) }),
]);

const CODES = new Map<unknown, ErrorCode>([
  ["leave", "BAD_PILOT"],
  ["join", "BAD_SETUP"],
  ["setTunable", "BAD_TUNABLE"],
]);

/** A private copy of a command that has the right shape. Whether the run can take it is for the core to say. */
export function checkCommand(given: unknown): Command {
  const type = isRecord(given) && typeof given.type === "string" ? given.type.slice(0, 20) : "command";
  return validate(commandSchema, given, type, CODES.get(type) ?? "BAD_ARGUMENT");
}
