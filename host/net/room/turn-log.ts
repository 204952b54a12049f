import type { Turn } from "../relay-messages.ts";
import { TURN_MS } from "../timing.ts";

/** A relay that was itself held up lets the rest of the time go, or its backlog would drop every peer. */
const MAX_OWED_MS = 2000;

/** The relay's clock, and the closed turns that some peer has yet to play. */
export class TurnLog {
  /** How many turns have been closed. */
  length = 0;
  private kept: Turn[] = [];

  /** @param dueMs When the next turn closes. */
  constructor(public dueMs: number) {}

  /** The earliest turn that is still kept. */
  get first(): number {
    return this.length - this.kept.length;
  }

  /** How many turns have come due since the last call. */
  takeDue(nowMs: number): number {
    const dueMs = Math.max(this.dueMs, nowMs - MAX_OWED_MS);
    const due = Math.max(0, Math.floor((nowMs - dueMs) / TURN_MS) + 1);
    this.dueMs = dueMs + due * TURN_MS;
    return due;
  }

  close(content: Omit<Turn, "type" | "turn">): Turn {
    const turn: Turn = { type: "turn", turn: this.length++, ...content };
    this.kept.push(turn);
    return turn;
  }

  since(turn: number): Turn[] {
    return this.kept.slice(Math.max(0, turn - this.first));
  }

  forgetBefore(turn: number): void {
    this.kept = this.since(turn);
  }
}
