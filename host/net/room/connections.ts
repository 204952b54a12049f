import { type ClientMessage, readClientMessage } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import type { RelayMessage } from "../relay-messages.ts";
import { type Rate, TokenBucket } from "../token-bucket.ts";

/** A client in flight spends 21 a second. The burst covers what piles up in a stall, and a snapshot's pieces. */
const MESSAGE_RATE: Rate = { burst: 500, perSecond: 80 };
/** Any other message is passed on to the whole room, and costs more. */
const CHEAP: readonly ClientMessage["type"][] = ["stick", "check", "piece", "mods"];
const DEAR_COST = 5;

/** The connections of a room, by id. */
export interface Sockets {
  send(connection: string, text: string): void;
  close(connection: string): void;
}

/** A room's connections. All that they say passes through here, and is counted and checked. */
export class Connections {
  private readonly open = new Map<string, { readonly openedMs: number; readonly allowance: TokenBucket }>();

  constructor(private readonly sockets: Sockets) {}

  add(connection: string, nowMs: number): void {
    this.open.set(connection, { openedMs: nowMs, allowance: new TokenBucket(MESSAGE_RATE, nowMs) });
  }

  remove(connection: string): void {
    this.open.delete(connection);
  }

  openedBefore(timeMs: number): string[] {
    return [...this.open].filter(([, { openedMs }]) => openedMs < timeMs).map(([connection]) => connection);
  }

  /** The message, or the reason to refuse its sender. Nothing for a connection that has been closed. */
  read(connection: string, text: string, nowMs: number): ClientMessage | Reason | undefined {
    const allowance = this.open.get(connection)?.allowance;
    if (!allowance) return undefined;
    const message = readClientMessage(text);
    if (typeof message === "string") return message;
    return allowance.take(CHEAP.includes(message.type) ? 1 : DEAR_COST, nowMs) ? message : "flood";
  }

  send(connections: readonly (string | undefined)[], message: RelayMessage): void {
    const text = JSON.stringify(message);
    for (const connection of connections) if (connection !== undefined) this.sockets.send(connection, text);
  }

  dismiss(connection: string, reason: Reason): void {
    if (!this.open.delete(connection)) return;
    this.send([connection], { type: "bye", reason });
    this.sockets.close(connection);
  }
}
