// Why a player is kept out of a room or a run, by the code that the relay or the link gives.
import type { Reason } from "../../host/net/reasons.ts";
import { messages } from "../language/current.ts";

export const REASONS: Record<Reason, () => string> = messages("online-reasons", {
  unreachable: "No relay answers at this address. Online play needs the game to be served by shardwake relay.",
  "no-room": "No room has that code.",
  gone: "The room has closed. Its relay was restarted, or nobody was in it for ten minutes.",
  full: "That room is full.",
  busy: "The relay has no space for another room. Try again later.",
  "too-often": "There have been too many tries from this network. Wait a minute.",
  protocol: "This game and the relay are different versions.",
  rules: "This game has other rules than the room's. Whoever has the older version has to update.",
  content: "This game has other content than the room's. Whoever has the older version has to update.",
  "mods-coming": "The mods of that room are still on their way. Try again in a moment.",
  malformed: "The relay could not read a message from this game.",
  flood: "This game sent too many messages.",
  replaced: "This pilot has joined from another window.",
  idle: "The room was closed after half an hour without a run.",
  shutdown: "The relay was shut down.",
  lost: "The connection was lost.",
  behind: "This device fell 5 seconds behind the others.",
  "too-late": "The run went on without this pilot.",
  "no-copy": "Nobody is left who has a copy of the run.",
  "no-start": "The run could not start.",
  desync: "This device kept getting other results than the rest.",
});
