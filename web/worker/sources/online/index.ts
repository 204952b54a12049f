import { loadCoreWithoutMods } from "../../../../host/core.ts";
import { ShardwakeError } from "../../../../host/base/error.ts";
import type { Choice, Input, LoadOptions, Run } from "../../../../host/run/api.ts";
import type { Match } from "../../../../host/net/peer/match.ts";
import { Peer } from "../../../../host/net/peer/peer.ts";
import type { RunMessage } from "../../../../host/net/relay-messages.ts";
import type { TurnSource } from "../../turn-source.ts";
import { drawAhead } from "./draw-ahead.ts";
import type { FromWorker, OnlineRequest, OnlineStatus } from "./protocol.ts";

const STILL: Input = { x: 0, y: 0 };

/** The turns come from the relay, through a port to the page, which holds the connection. */
export class OnlineSource implements TurnSource {
  readonly holdable = false;

  private constructor(
    private readonly peer: Peer,
    private readonly first: Match,
    private readonly seat: number,
    private readonly names: readonly string[],
  ) {}

  /** Resolves once there is a run: a new one, or a copy. Put out before that, it rejects with the `Reason` as its message. */
  static open(game: Pick<LoadOptions, "build" | "bible">, { port, terms, seat }: OnlineRequest): Promise<OnlineSource> {
    const post = (message: FromWorker): void => port.postMessage(message);
    const names = terms.pilots.map(({ name }) => name);
    const peer = new Peer({
      terms,
      seat,
      loadCore: (options) => loadCoreWithoutMods({ ...options, ...game }),
      send: post,
      onDesync: (text) => post({ type: "report", text }),
    });
    return new Promise((resolve, reject) => {
      const settle = (): void => {
        if (peer.match) resolve(new OnlineSource(peer, peer.match, seat, names));
        else if (peer.out) reject(peer.fault ?? new ShardwakeError("RUN_OVER", peer.out));
      };
      port.onmessage = ({ data }: MessageEvent<RunMessage>) => {
        peer.receive(data);
        if (!peer.match) void Promise.resolve(peer.out ?? peer.loading).then(settle);
      };
    });
  }

  get run(): Run {
    return this.match.run;
  }

  get still(): boolean {
    return this.peer.starved || !this.match.moving;
  }

  get status(): OnlineStatus {
    const { seat, names, peer } = this;
    const { turn, offerSecondsLeft } = this.match;
    const dropped = peer.out !== undefined;
    const waits = { offerSecondsLeft, breachSecondsLeft: peer.breachSecondsLeft };
    return { kind: "online", seat, dropped, why: peer.out, names, turn, ...waits, lead: this.leadPx(0) };
  }

  advance(dueTicks: number, inputs: readonly Input[]): void {
    this.peer.advance(dueTicks, inputs[this.seat] ?? STILL);
  }

  retouch(frame: ArrayBuffer): void {
    drawAhead(frame, this.seat, { now: this.leadPx(0), before: this.leadPx(1), stick: this.peer.lead.stick });
  }

  choose(choice: Choice): void {
    this.peer.choose(choice);
  }

  aim(seat: number, id: string): void {
    if (seat === this.seat) this.peer.aim(id);
  }

  tune(key: string, value: number | boolean): void {
    this.peer.tune(key, value);
  }

  breach(enemies: number): void {
    this.peer.askForBreach(enemies);
  }

  close(): void {
    this.peer.finish();
  }

  private get match(): Match {
    return this.peer.match ?? this.first;
  }

  private leadPx(ticksAgo: number): Input {
    const { run, seat } = this;
    const pilot = run.pilotIndexes.includes(seat) ? run.pilot(seat) : undefined;
    if (!pilot || pilot.hp === 0) return STILL;
    const { x, y } = this.peer.lead.offset(ticksAgo);
    return { x: x * pilot.topSpeed, y: y * pilot.topSpeed };
  }
}
