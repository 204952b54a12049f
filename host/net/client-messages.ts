// What a client may say to the relay, as JSON. No message names a pilot: the relay knows who is speaking.
import { z } from "zod";
import { INPUT_MAX, LEAST_BREACH_ENEMIES, MAX_DEPTHS, MAX_SHOP_ITEMS } from "../../assembly/abi.ts";
import { KB, MB } from "../files/text.ts";
import { isRecord } from "../base/is-record.ts";
import { RULESETS } from "../content/layout/parts.ts";
import { checkSchema } from "../run/record/desync.ts";

/** Goes up with any change to the messages, or to how a turn is played. */
export const PROTOCOL_VERSION = 2;
export const MAX_MESSAGE_BYTES = 16_384;
export const MAX_NAME_LETTERS = 12;
/** A snapshot or a room's mods travel in pieces of this many characters. */
export const PIECE_LETTERS = 12_000;
/** Of a room's packed mods, which the relay holds. */
export const MAX_MOD_LETTERS = 512 * KB;
const MAX_SNAPSHOT_BYTES = 16 * MB;
/** A copy of the run must still pass through the relay in a moment, for a pilot who comes back. */
export const MAX_ONLINE_BREACH_ENEMIES = 20_000;

/** Controls, marks that turn or hide text, and anything else that is not a visible letter, digit, sign or space. */
const NOT_PLAIN = /[^\p{L}\p{N}\p{P}\p{S} ]/gu;

export function plainName(name: string): string {
  const letters = [...name.normalize("NFC").replace(NOT_PLAIN, "").replace(/ +/g, " ").trim()];
  return letters.slice(0, MAX_NAME_LETTERS).join("").trim() || "Pilot";
}

const id = z.string().regex(/^[\w#:=,.-]{1,128}$/);
const count = z.int32().min(0);
const axis = z.int().min(-INPUT_MAX).max(INPUT_MAX);
const tunable = z.union([z.number(), z.boolean()]);
const shop = z.record(id, count).refine((levels) => Object.keys(levels).length <= MAX_SHOP_ITEMS);
const profile = { name: z.string().transform(plainName), ship: id, shop, ready: z.boolean() };

const handoverSchema = z.strictObject({
  turn: count,
  offerTurns: count,
  readyTurns: count,
  /** The snapshot's length before it was packed. */
  bytes: count.max(MAX_SNAPSHOT_BYTES),
});

const message = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape });

const clientSchema = z.discriminatedUnion("type", [
  // With the token of an earlier welcome, it asks for that place back. `mods` is the length of the room's packed mods as
  // far as the sender has them. A room's opener thereby announces its own, and sends them in pieces.
  message("hello", {
    protocol: count,
    rulesVersion: count,
    contentHash: id,
    ...profile,
    token: id.optional(),
    mods: count.max(MAX_MOD_LETTERS).optional(),
  }),
  message("mods", { text: z.string().min(1).max(PIECE_LETTERS) }),
  message("profile", profile),
  message("rules", {
    ruleset: z.enum(RULESETS),
    difficulty: id,
    map: id.optional(),
    depth: count.max(MAX_DEPTHS).optional(),
  }),
  message("launch", { overlay: z.record(id, tunable) }),
  // `at` is the sender's own count of ticks, which comes back in the turn. `played` counts the turns that it has played.
  message("stick", { x: axis, y: axis, at: count, played: count }),
  message("choose", { id, serial: z.int32() }),
  message("aim", { id }),
  // After a win: the sender flies on, and its device holds this many enemies.
  message("breach", { enemies: z.int().min(LEAST_BREACH_ENEMIES).max(MAX_ONLINE_BREACH_ENEMIES) }),
  message("tune", { key: id, value: tunable }),
  message("check", { turn: count, check: checkSchema }),
  // The last piece has the handover.
  message("piece", { request: count, text: z.string().max(PIECE_LETTERS), handover: handoverSchema.optional() }),
  // Leaves the run and stays in the room.
  message("done", {}),
  message("leave", {}),
]);

export type ClientMessage = z.output<typeof clientSchema>;
export type FromClient<Type extends ClientMessage["type"]> = Extract<ClientMessage, { type: Type }>;
export type Profile = Omit<FromClient<"profile">, "type">;
export type RoomRules = Omit<FromClient<"rules">, "type">;
/** Where a snapshot stands, and the part of a match that is outside the core. */
export type Handover = z.output<typeof handoverSchema>;

/** The message, or the reason to refuse its sender. */
export function readClientMessage(text: string): ClientMessage | "malformed" | "protocol" {
  let json: unknown;
  try {
    json = text.length > MAX_MESSAGE_BYTES ? undefined : JSON.parse(text);
  } catch {
    return "malformed";
  }
  // Another version's hello may have any shape.
  if (isRecord(json) && json.type === "hello" && json.protocol !== PROTOCOL_VERSION) return "protocol";
  return clientSchema.safeParse(json).data ?? "malformed";
}
