// The relay's side of one run. It never plays the run: it closes turns on its own clock, and waits for nobody.
import type { FromClient } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import type { Copy, Order, RunMessage, Stick, Terms } from "../relay-messages.ts";
import { MAX_LAG_TURNS, RETURN_MS, TURN_MS, TURNS_PER_SECOND } from "../timing.ts";
import { SnapshotFetcher } from "./snapshot-fetcher.ts";
import { DesyncDetector } from "./desync-detector.ts";
import { TurnLog } from "./turn-log.ts";

/** A returning peer has this long to get a copy and play up to the present. */
const CATCH_UP_MS = 20_000;
const CAUGHT_UP_TURNS = 2 * TURNS_PER_SECOND;
const MAX_DESYNCS = 3;
const STILL: Stick = [0, 0, 0];

export type PilotMessage = FromClient<"stick" | "choose" | "tune" | "check" | "piece">;

export interface SeatConnections {
  send(seats: readonly number[], message: RunMessage): void;
  /** Closes the seat's connection. Its player may come back. */
  drop(seat: number, reason: Reason): void;
  /** The seat's player is out of the run for good. */
  released(seat: number): void;
}

interface Pilot {
  readonly seat: number;
  /** The way back from `away` is through `wanting` a copy and `catching` up. */
  state: "flying" | "away" | "wanting" | "catching" | "gone";
  stick: Stick;
  /** How many turns its peer has played, by its own word. */
  played: number;
  /** Its checks of earlier turns may be about a run that it has since replaced. */
  resumedAtTurn: number;
  flewUntilMs: number;
  returnedMs: number;
  desyncs: number;
}

export class RelayRun {
  private readonly pilots: Pilot[];
  private readonly log: TurnLog;
  private readonly desyncs = new DesyncDetector();
  private readonly snapshots: SnapshotFetcher;
  private orders: Order[] = [];

  constructor(
    private readonly terms: Terms,
    private readonly players: SeatConnections,
    nowMs: number,
  ) {
    this.log = new TurnLog(nowMs + TURN_MS);
    this.snapshots = new SnapshotFetcher((seat, request) => players.send([seat], { type: "donate", request }));
    const fresh = { stick: STILL, played: 0, resumedAtTurn: 0, flewUntilMs: nowMs, returnedMs: nowMs, desyncs: 0 };
    this.pilots = terms.pilots.map((_, seat) => ({ seat, state: "flying", ...fresh }));
    for (const { seat } of this.pilots) {
      players.send([seat], { type: "launch", terms, seat });
      players.send([seat], { type: "resume", from: 0, turns: [] });
    }
  }

  get nextTurnMs(): number {
    return this.log.dueMs;
  }

  get over(): boolean {
    return this.pilots.every(({ state }) => state === "gone");
  }

  hear(seat: number, message: PilotMessage): void {
    const pilot = this.pilots[seat];
    if (!pilot) return;
    switch (message.type) {
      case "stick":
        pilot.stick = [message.x, message.y, message.at];
        pilot.played = Math.min(message.played, this.log.length);
        return;
      case "choose":
        return void this.orders.push({ ...message, pilot: seat });
      case "tune":
        return void this.orders.push({ ...message, type: "setTunable" });
      case "check":
        if (pilot.state !== "flying" || message.turn <= pilot.resumedAtTurn) return;
        return this.desyncs.hear(message.turn, { ...message.check, pilot: seat }, this.log.length);
      case "piece": {
        const copy = this.snapshots.take(seat, message);
        if (copy && copy.turn >= this.log.first && copy.turn <= this.log.length) this.resumeWanting(copy);
      }
    }
  }

  disconnected(seat: number): void {
    const pilot = this.pilots[seat];
    if (pilot) pilot.state = "away";
  }

  returned(seat: number, nowMs: number): void {
    this.players.send([seat], { type: "launch", terms: this.terms, seat });
    this.wantCopy(seat, nowMs);
  }

  /** Takes a pilot out of the run. With a reason, its player is told. */
  release(seat: number, reason?: Reason): void {
    const pilot = this.pilots[seat];
    if (!pilot || pilot.state === "gone") return;
    pilot.state = "gone";
    this.orders.push({ type: "leave", pilot: seat });
    if (reason) this.players.send([seat], { type: "out", reason });
    this.players.released(seat);
  }

  advance(nowMs: number): void {
    // With nobody to play them, turns would only pile up against those who come back.
    const listeners = this.seats("flying", "catching");
    for (let due = this.log.takeDue(nowMs); due > 0 && listeners.length > 0; due--) this.closeTurn(listeners);
    for (const pilot of this.pilots) this.watch(pilot, nowMs);
    this.judge(nowMs);
    if (this.seats("wanting").length === 0) this.snapshots.rest();
    else if (!this.snapshots.seek(this.seats("flying"), nowMs)) this.resumeWanting();
    this.log.forgetBefore(Math.min(...this.pilots.map(({ state, played }) => (state === "gone" ? Infinity : played))));
  }

  private seats(...states: Pilot["state"][]): number[] {
    return this.pilots.filter(({ state }) => states.includes(state)).map(({ seat }) => seat);
  }

  /** A stick stays as it was last heard, so late movement repeats. An order goes into one turn. */
  private closeTurn(listeners: readonly number[]): void {
    const sticks = this.pilots.map(({ state, stick }) => (state === "flying" ? stick : STILL));
    const [away, orders] = [this.seats("away", "wanting", "catching"), this.orders];
    this.orders = [];
    const turn = this.log.close({ sticks, ...(away.length > 0 && { away }), ...(orders.length > 0 && { orders }) });
    this.players.send(listeners, turn);
  }

  private watch(pilot: Pilot, nowMs: number): void {
    const { seat, state } = pilot;
    const lagTurns = this.log.length - pilot.played;
    const absentMs = nowMs - pilot.flewUntilMs;
    const caughtUp = state === "catching" && pilot.played > pilot.resumedAtTurn && lagTurns <= CAUGHT_UP_TURNS;
    if (state === "flying" || caughtUp) {
      pilot.state = "flying";
      pilot.flewUntilMs = nowMs;
      if (lagTurns > MAX_LAG_TURNS) this.players.drop(seat, "behind");
    } else if (absentMs > RETURN_MS + (state === "away" ? 0 : CATCH_UP_MS)) this.release(seat, "too-late");
    else if (state === "catching" && nowMs - pilot.returnedMs > CATCH_UP_MS) this.players.drop(seat, "behind");
  }

  private judge(nowMs: number): void {
    const notice = this.desyncs.notice(this.seats("flying"), this.log.length);
    if (!notice) return;
    this.players.send(this.seats("flying"), notice);
    for (const pilot of this.pilots.filter(({ seat, state }) => notice.strayed.includes(seat) && state === "flying")) {
      if (++pilot.desyncs > MAX_DESYNCS) this.release(pilot.seat, "desync");
      else this.wantCopy(pilot.seat, nowMs);
    }
  }

  private wantCopy(seat: number, nowMs: number): void {
    const pilot = this.pilots[seat];
    if (pilot) Object.assign(pilot, { state: "wanting", stick: STILL, returnedMs: nowMs } satisfies Partial<Pilot>);
  }

  /** Without a copy, each goes on from its own run, with the turns that it missed. */
  private resumeWanting(copy?: Copy): void {
    for (const pilot of this.pilots.filter(({ state }) => state === "wanting")) {
      const from = copy?.turn ?? Math.max(pilot.played, this.log.first);
      Object.assign(pilot, {
        state: "catching",
        played: from,
        resumedAtTurn: this.log.length,
      } satisfies Partial<Pilot>);
      this.players.send([pilot.seat], { type: "resume", from, copy, turns: this.log.since(from) });
    }
    this.snapshots.rest();
  }
}
