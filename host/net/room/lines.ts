import { type ClientMessage, readClientMessage } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import type { RelayMessage } from "../relay-messages.ts";
import { type Rate, TokenBucket } from "../token-bucket.ts";

/** A client in flight spends 21 a second. The burst covers what piles up in a stall, and a snapshot's pieces. */
const MESSAGE_RATE: Rate = { burst: 500, perSecond: 80 };
/** Any other message is passed on to the whole room, and costs more. */
const CHEAP: readonly ClientMessage["type"][] = ["stick", "check", "piece"];
const DEAR_COST = 5;

/** The connections of a room, by id. */
export interface Outlet {
  send(line: string, text: string): void;
  close(line: string): void;
}

/** A room's connections. All that they say passes through here, and is counted and checked. */
export class Lines {
  private readonly open = new Map<string, { readonly openedMs: number; readonly allowance: TokenBucket }>();

  constructor(private readonly outlet: Outlet) {}

  add(line: string, nowMs: number): void {
    this.open.set(line, { openedMs: nowMs, allowance: new TokenBucket(MESSAGE_RATE, nowMs) });
  }

  remove(line: string): void {
    this.open.delete(line);
  }

  openedBefore(timeMs: number): string[] {
    return [...this.open].filter(([, { openedMs }]) => openedMs < timeMs).map(([line]) => line);
  }

  /** The message, or the reason to refuse its sender. Nothing for a line that has been closed. */
  read(line: string, text: string, nowMs: number): ClientMessage | Reason | undefined {
    const allowance = this.open.get(line)?.allowance;
    if (!allowance) return undefined;
    const message = readClientMessage(text);
    if (typeof message === "string") return message;
    return allowance.take(CHEAP.includes(message.type) ? 1 : DEAR_COST, nowMs) ? message : "flood";
  }

  send(lines: readonly (string | undefined)[], message: RelayMessage): void {
    const text = JSON.stringify(message);
    for (const line of lines) if (line !== undefined) this.outlet.send(line, text);
  }

  dismiss(line: string, reason: Reason): void {
    if (!this.open.delete(line)) return;
    this.send([line], { type: "bye", reason });
    this.outlet.close(line);
  }
}
