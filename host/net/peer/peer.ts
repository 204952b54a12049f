// The lockstep client, as a state machine: the relay's messages, the stick and the time go in, and messages come out.
import type { Overlay } from "../../content/overlay.ts";
import { bibleOf } from "../../core.ts";
import { quantizeAxis } from "../../run/inputs.ts";
import type { Choice, Core, Input } from "../../run/api.ts";
import { readReplay, writeReplay } from "../../run/record/replay-file.ts";
import { type ClientMessage, PIECE_LETTERS } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import type { Copy, Resume, RunMessage, Terms, Turn, DesyncNotice } from "../relay-messages.ts";
import { BREACH_TURNS, CHECK_TURNS, TICKS_PER_TURN, TURNS_PER_SECOND } from "../timing.ts";
import { Lead } from "./lead.ts";
import { Match } from "./match.ts";
import { JitterBuffer } from "./jitter-buffer.ts";
import { restoreRun, splitOverlay, startRun } from "./start.ts";

/** A stick that has not moved is sent this often, to say how far the peer has played. */
const HEARTBEAT_TICKS = 12;

export interface PeerOptions {
  readonly terms: Terms;
  readonly seat: number;
  loadCore(options: { overlay?: Overlay }): Promise<Core>;
  send(message: ClientMessage): void;
  /** The peers have disagreed. The report is this peer's replay, with everyone's checksums. */
  onDesync(report: string): void;
}

export class Peer {
  /** A return to the run replaces it. */
  match: Match | undefined;
  /** Why this peer is out of a run that has not ended. */
  out: Reason | undefined;
  /** What was thrown, when the run could not start. */
  fault: unknown;
  /** Settles when the latest start or restore has. */
  loading: Promise<void> | undefined;
  /** Whether the last call to `advance` had no turn to play. */
  starved = true;
  readonly lead = new Lead();
  private readonly buffer = new JitterBuffer();
  private core: Promise<Core> | undefined;
  /** The first is the one that the match is in. */
  private turns: Turn[] = [];
  private donation: number | undefined;
  private sent = { x: 0, y: 0, at: -Infinity };
  private done = false;
  /** How many turns have passed since the run was won, while this pilot has not asked for the Breach. */
  private undecidedTurns = 0;
  private ceiling: number | undefined;

  constructor(private readonly options: PeerOptions) {}

  get backlogTicks(): number {
    return this.match && !this.loading ? this.turns.length * TICKS_PER_TURN - this.match.phase : 0;
  }

  /** Set while the run is won, and this pilot can still go on into the Breach. */
  get breachSecondsLeft(): number | undefined {
    const isOpen =
      !this.done && this.undecidedTurns < BREACH_TURNS && this.match?.over && this.match.run.info().canBreach;
    return isOpen ? Math.ceil((BREACH_TURNS - this.undecidedTurns) / TURNS_PER_SECOND) : undefined;
  }

  receive(message: RunMessage): void {
    if (this.done) return;
    switch (message.type) {
      case "resume":
        return this.resume(message);
      case "turn":
        return void this.turns.push(message);
      case "donate":
        this.donation = message.request;
        return;
      case "desync":
        return this.report(message);
      case "out":
        return this.giveUp(message.reason);
    }
  }

  /** @param dueTicks How many ticks of local time have passed. */
  advance(dueTicks: number, stick: Input): void {
    const { match, lead } = this;
    if (!match || this.done) return;
    for (let tick = 0; tick < dueTicks; tick++) lead.hold(match.moving ? stick : { x: 0, y: 0 });
    const ticks = this.buffer.ticksToPlay(dueTicks, this.backlogTicks);
    this.starved = ticks === 0;
    for (let tick = 0; tick < ticks; tick++) this.playTick(match);
    if (!this.loading) this.steer(stick, match.turn);
  }

  /** It takes effect when it comes back in a turn. */
  choose({ pilot, id, serial = this.match?.run.offer()?.serial }: Choice): void {
    if (pilot === this.options.seat && serial !== undefined) this.send({ type: "choose", id, serial });
  }

  /** For this peer's own pilot. It too takes effect in a later turn. */
  aim(id: string): void {
    this.send({ type: "aim", id });
  }

  /** The relay takes it from the room's host only. */
  tune(key: string, value: number | boolean): void {
    this.send({ type: "tune", key, value });
  }

  /** It opens in a later turn, once every pilot has asked or left. @param enemies What this device holds. */
  askForBreach(enemies = this.ceiling): void {
    if (enemies === undefined || this.breachSecondsLeft === undefined) return;
    this.ceiling = enemies;
    this.send({ type: "breach", enemies });
  }

  /** Leaves the run. */
  finish(): void {
    this.send({ type: "done" });
    this.done = true;
  }

  private send(message: ClientMessage): void {
    if (!this.done) this.options.send(message);
  }

  private giveUp(why: Reason): void {
    if (!this.match?.over) this.out = why;
    this.finish();
  }

  private playTick(match: Match): void {
    const [turn] = this.turns;
    if (!turn || this.done) return;
    if (match.phase === 0) this.lead.echo(turn.sticks[this.options.seat]?.[2] ?? 0);
    match.playTick(turn);
    if (match.phase > 0) return;
    this.turns.shift();
    if (match.over && this.ceiling === undefined) this.undecidedTurns++;
    if (this.donation !== undefined) this.donate(this.donation, match.copy());
    if (match.turn % CHECK_TURNS !== 0) return;
    this.send({ type: "check", turn: match.turn, check: match.check() });
    // Not before, so that the ending is compared too.
    if (match.over && this.breachSecondsLeft === undefined) this.finish();
  }

  private steer(stick: Input, played: number): void {
    const now = { x: quantizeAxis(stick.x), y: quantizeAxis(stick.y), at: this.lead.ticks };
    const moved = now.x !== this.sent.x || now.y !== this.sent.y;
    if (now.at - this.sent.at < (moved ? TICKS_PER_TURN : HEARTBEAT_TICKS)) return;
    this.sent = now;
    this.send({ type: "stick", ...now, played });
  }

  private donate(request: number, { text, ...handover }: Copy): void {
    this.donation = undefined;
    for (let at = 0; at < text.length; at += PIECE_LETTERS) {
      const isLast = at + PIECE_LETTERS >= text.length;
      this.send({ type: "piece", request, text: text.slice(at, at + PIECE_LETTERS), ...(isLast && { handover }) });
    }
  }

  private report({ turn, checks }: DesyncNotice): void {
    if (!this.match) return;
    const desync = { pilot: this.options.seat, turn, checks: [...checks] };
    this.options.onDesync(writeReplay({ ...readReplay(this.match.run.replay()), desync }));
  }

  private resume({ from, copy, checkpoint, turns }: Resume): void {
    // The relay has forgotten what this pilot asked for before the line dropped.
    this.askForBreach();
    const own = !copy && this.match && this.match.turn >= from ? this.match : undefined;
    const given = copy ?? checkpoint;
    const missed = turns.filter(({ turn }) => turn >= ((own ?? given)?.turn ?? 0));
    this.turns = own ? missed : [];
    if (own) this.loading = undefined;
    else if (given || from === 0) this.load(given, missed);
    else this.giveUp("no-copy");
  }

  /** Turns gather meanwhile. After a bad copy it stays loading, until the relay gives up on it and it comes back. */
  private load(copy: Copy | undefined, missed: readonly Turn[]): void {
    const loading: Promise<void> = this.newMatch(copy).then(
      (match) => {
        if (this.loading !== loading || this.done) return;
        // Out of sight, or the player would be shown offers that were answered long ago.
        for (const turn of missed) match.playTurn(turn);
        this.match = match;
        this.loading = undefined;
      },
      (thrown: unknown) => {
        if (copy) return;
        this.fault = thrown;
        this.giveUp("no-start");
      },
    );
    this.loading = loading;
  }

  private async newMatch(copy: Copy | undefined): Promise<Match> {
    const { terms, loadCore } = this.options;
    const { loaded } = splitOverlay(terms.overlay);
    const core = await (this.core ??= loadCore(Object.keys(loaded).length > 0 ? { overlay: loaded } : {}));
    const run = await (copy ? restoreRun(core, terms, copy) : startRun(core, terms));
    return new Match(run, bibleOf(core).tunables["LevelUpPanel.RESUME_HOLD_S"], copy);
  }
}
