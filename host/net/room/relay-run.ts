// The relay's side of one run. It never plays the run: it closes turns on its own clock, and waits for nobody.
import type { FromClient } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import type { Copy, Order, RunMessage, Stick, Terms } from "../relay-messages.ts";
import { MAX_LAG_TURNS, RETURN_MS, TURN_MS, TURNS_PER_SECOND } from "../timing.ts";
import { SnapshotFetcher } from "./snapshot-fetcher.ts";
import { DesyncDetector } from "./desync-detector.ts";
import { TurnLog } from "./turn-log.ts";

/** A returning peer has this long to play up to the present. */
const CATCH_UP_MS = 20_000;
/** The relay keeps a copy about this fresh, so that a reloaded page can go on when nobody else is flying. */
const CHECKPOINT_TURNS = 30 * TURNS_PER_SECOND;
/** The turns since a checkpoint are kept with it, but not without end for peers that give no newer one. */
const MAX_CHECKPOINT_AGE_TURNS = 4 * CHECKPOINT_TURNS;
const MAX_DESYNCS = 3;
const STILL: Stick = [0, 0, 0];

export type PilotMessage = FromClient<"stick" | "choose" | "aim" | "breach" | "tune" | "check" | "piece">;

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
  resumedMs: number;
  desyncs: number;
  /** Set while it asks for the Breach: how many enemies its device holds. */
  ceiling?: number;
}

export class RelayRun {
  private readonly pilots: Pilot[];
  private readonly log: TurnLog;
  private readonly desyncs = new DesyncDetector();
  private readonly snapshots: SnapshotFetcher;
  private orders: Order[] = [];
  /** Until there is one, the start of the run serves. */
  private checkpoint: Copy | undefined;
  private checkpointDueTurn = CHECKPOINT_TURNS;

  constructor(
    private readonly terms: Terms,
    private readonly players: SeatConnections,
    nowMs: number,
  ) {
    this.log = new TurnLog(nowMs + TURN_MS);
    this.snapshots = new SnapshotFetcher((seat, request) => players.send([seat], { type: "donate", request }));
    const fresh = { stick: STILL, played: 0, resumedAtTurn: 0, flewUntilMs: nowMs, resumedMs: nowMs, desyncs: 0 };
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

  hear(seat: number, message: PilotMessage, nowMs: number): void {
    const pilot = this.pilots[seat];
    if (!pilot) return;
    switch (message.type) {
      case "stick":
        return this.steer(pilot, message);
      case "choose":
        return void this.orders.push({ ...message, pilot: seat });
      case "aim":
        return void this.orders.push({ ...message, type: "setAim", pilot: seat });
      case "breach":
        pilot.ceiling = message.enemies;
        return;
      case "tune":
        return void this.orders.push({ ...message, type: "setTunable" });
      case "check":
        if (pilot.state !== "flying" || message.turn <= pilot.resumedAtTurn) return;
        return this.desyncs.hear(message.turn, { ...message.check, pilot: seat }, this.log.length);
      case "piece": {
        const copy = this.snapshots.take(seat, message);
        if (copy && copy.turn >= this.log.first && copy.turn <= this.log.length) this.endSearch(copy, nowMs);
      }
    }
  }

  disconnected(seat: number): void {
    const pilot = this.pilots[seat];
    if (pilot) Object.assign(pilot, { state: "away", ceiling: undefined } satisfies Partial<Pilot>);
  }

  returned(seat: number): void {
    // Another window may have taken the seat, and has asked for nothing.
    this.disconnected(seat);
    this.players.send([seat], { type: "launch", terms: this.terms, seat });
    this.wantCopy(seat);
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
    this.orderBreach();
    // While nobody flies, the run waits for those who come back.
    const isFlown = this.seats("flying").length > 0;
    for (let due = this.log.takeDue(nowMs); due > 0 && isFlown; due--) this.closeTurn();
    for (const pilot of this.pilots) this.watch(pilot, nowMs);
    this.judge();
    if (this.seats("wanting").length === 0 && this.log.length < this.checkpointDueTurn) this.snapshots.rest();
    else if (!this.snapshots.seek(this.seats("flying"), nowMs)) this.endSearch(undefined, nowMs);
    this.forgetOldTurns();
  }

  private seats(...states: Pilot["state"][]): number[] {
    return this.pilots.filter(({ state }) => states.includes(state)).map(({ seat }) => seat);
  }

  /** A returning pilot flies again by the same measure of lag that would drop it, so any line that can play can return. */
  private steer(pilot: Pilot, { x, y, at, played }: FromClient<"stick">): void {
    pilot.stick = [x, y, at];
    pilot.played = Math.min(played, this.log.length);
    const caughtUp = pilot.played >= pilot.resumedAtTurn && !this.isBehind(pilot);
    if (pilot.state === "catching" && caughtUp) pilot.state = "flying";
  }

  private isBehind({ played }: Pilot): boolean {
    return this.log.length - played > MAX_LAG_TURNS;
  }

  /**
   * Once all who are still in the run ask for it, at the lowest of their ceilings. The relay cannot tell whether the run
   * is won; if not, every peer refuses the order alike.
   */
  private orderBreach(): void {
    const staying = this.pilots.filter(({ state }) => state !== "gone");
    const ceilings = staying.flatMap(({ ceiling }) => ceiling ?? []);
    if (ceilings.length === 0 || ceilings.length < staying.length) return;
    for (const pilot of staying) pilot.ceiling = undefined;
    // A run that was over refused to let them leave.
    const leaves = this.seats("gone").map((pilot) => ({ type: "leave", pilot }) as const);
    this.orders.push({ type: "breach", enemies: Math.min(...ceilings) }, ...leaves);
  }

  private forgetOldTurns(): void {
    const needed = this.pilots.filter(({ state }) => state !== "gone").map(({ played }) => played);
    const checkpointTurn = this.checkpoint?.turn ?? 0;
    if (this.log.length - checkpointTurn <= MAX_CHECKPOINT_AGE_TURNS) needed.push(checkpointTurn);
    this.log.forgetBefore(Math.min(...needed));
  }

  /** A stick stays as it was last heard, so late movement repeats. An order goes into one turn. */
  private closeTurn(): void {
    const sticks = this.pilots.map(({ state, stick }) => (state === "flying" ? stick : STILL));
    const [away, orders] = [this.seats("away", "wanting", "catching"), this.orders];
    this.orders = [];
    const turn = this.log.close({ sticks, ...(away.length > 0 && { away }), ...(orders.length > 0 && { orders }) });
    this.players.send(this.seats("flying", "catching"), turn);
  }

  private watch(pilot: Pilot, nowMs: number): void {
    const { seat, state } = pilot;
    const absentMs = nowMs - pilot.flewUntilMs;
    if (state === "flying") {
      pilot.flewUntilMs = nowMs;
      if (this.isBehind(pilot)) this.players.drop(seat, "behind");
    } else if (absentMs > RETURN_MS + (state === "away" ? 0 : CATCH_UP_MS)) this.release(seat, "too-late");
    else if (state === "catching" && nowMs - pilot.resumedMs > CATCH_UP_MS) this.players.drop(seat, "behind");
  }

  private judge(): void {
    const notice = this.desyncs.notice(this.seats("flying"), this.log.length);
    if (!notice) return;
    this.players.send(this.seats("flying"), notice);
    for (const pilot of this.pilots.filter(({ seat, state }) => notice.strayed.includes(seat) && state === "flying")) {
      if (++pilot.desyncs > MAX_DESYNCS) this.release(pilot.seat, "desync");
      else this.wantCopy(pilot.seat);
    }
  }

  private wantCopy(seat: number): void {
    const pilot = this.pilots[seat];
    if (pilot) Object.assign(pilot, { state: "wanting", stick: STILL } satisfies Partial<Pilot>);
  }

  /** Without a fresh copy, each who wanted one goes on from its own run or the checkpoint, with the turns since. */
  private endSearch(copy: Copy | undefined, nowMs: number): void {
    const { log } = this;
    this.snapshots.rest();
    this.checkpoint = copy ?? this.checkpoint;
    this.checkpointDueTurn = log.length + CHECKPOINT_TURNS;
    const from = copy?.turn ?? log.first;
    const checkpoint = !copy && this.checkpoint && this.checkpoint.turn >= from ? this.checkpoint : undefined;
    for (const pilot of this.pilots.filter(({ state }) => state === "wanting")) {
      const resumed = { state: "catching", played: from, resumedAtTurn: log.length, resumedMs: nowMs } as const;
      Object.assign(pilot, resumed satisfies Partial<Pilot>);
      this.players.send([pilot.seat], { type: "resume", from, copy, checkpoint, turns: log.since(from) });
    }
  }
}
