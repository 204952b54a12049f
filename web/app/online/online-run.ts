import { messageOf } from "../../../host/base/error.ts";
import type { Link } from "../../../host/net/link.ts";
import { isReason, REASONS } from "../../../host/net/reasons.ts";
import type { RunMessage, Turn, DesyncNotice } from "../../../host/net/relay-messages.ts";
import { ConnectionStatusScreen } from "../../ui/screens/online/connection-status.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { FromWorker } from "../../worker/sources/online/protocol.ts";
import { explainFailure } from "../career/files.ts";
import type { Services } from "../services.ts";
import { keepReport, offerReport } from "./desync-report.ts";

type Launch = Extract<RunMessage, { type: "launch" }>;

/** The page's part in one online run: it carries messages between the link and the worker, and tells the news. */
export class OnlineRun {
  private readonly channel = new MessageChannel();
  /** The same after a reload, so that the gold is banked once, and another for each pilot of the run. */
  private readonly id: string;
  private state: RunState | undefined;
  private away: readonly number[] = [];
  /** The first desync's. Any later one follows from it. */
  private report: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly link: Link,
    private readonly launch: Launch,
  ) {
    this.id = `${launch.terms.id}-${launch.seat}`;
    this.channel.port1.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      data.type === "report" ? this.keep(data.text) : link.send(data);
  }

  get started(): boolean {
    return this.state !== undefined;
  }

  pass(message: RunMessage): void {
    this.channel.port1.postMessage(message);
    if (message.type === "turn") this.tellOfPilots(message);
    if (message.type === "desync") this.tellOfDesync(message);
  }

  /** Resolves after the results. It never rejects. */
  async play(): Promise<void> {
    const { services, link } = this;
    const { terms, seat } = this.launch;
    const { port1, port2: port } = this.channel;
    // The relay also serves the game, so the results could not be fetched after it has gone.
    import("../career/results.ts").catch(() => undefined);
    const stop = services.currentRun.onState((state) => this.follow(state));
    const status = services.screens.open(new ConnectionStatusScreen(() => this.trouble()), () => undefined, {
      passive: true,
    });
    const played = services.play({ kind: "online", port, terms, seat }, { id: this.id, transfer: [port] });
    const failure = await played.catch((error: unknown) => error);
    stop();
    status.close();
    port1.close();
    link.send({ type: "done" });
    if (failure && link.state !== "closed")
      await explainFailure(
        services,
        "Could not join the run",
        isReason(messageOf(failure)) ? REASONS["no-copy"] : failure,
      );
    if (this.report) await offerReport(services, this.report);
  }

  private trouble(): string | undefined {
    const { state, reason = "lost" } = this.link;
    return state === "returning" && this.started ? `${REASONS[reason]} Reconnecting…` : undefined;
  }

  private follow(state: RunState): void {
    const [before, now] = [this.state?.source, state.source];
    if (now.kind !== "online") return;
    const knew = before?.kind === "online" && before.dropped;
    if (now.why && !knew) this.services.notify(REASONS[now.why], "warn");
    this.state = state;
  }

  private nameOf(seat: number): string {
    return this.launch.terms.pilots[seat]?.name ?? "A pilot";
  }

  private tellOfPilots({ away = [], orders = [] }: Turn): void {
    const left = orders.flatMap((order) => (order.type === "leave" ? [order.pilot] : []));
    const before = this.away;
    this.away = away;
    if (!this.state || this.state.status === "won" || this.state.status === "lost") return;
    const tell = (seats: readonly number[], words: string, tone: "warn" | "good"): void => {
      for (const seat of seats)
        if (seat !== this.launch.seat) this.services.notify(`${this.nameOf(seat)} ${words}`, tone);
    };
    tell(without(away, before), "has dropped out, and has a minute to come back.", "warn");
    tell(without(before, [...away, ...left]), "is back.", "good");
    tell(left, "has left the run.", "warn");
  }

  private tellOfDesync({ strayed }: DesyncNotice): void {
    const who = strayed.includes(this.launch.seat)
      ? "This device"
      : strayed.map((seat) => this.nameOf(seat)).join(" and ");
    this.services.notify(`Desync: ${who} got other results, and takes a copy of the run from the rest.`, "danger");
  }

  private keep(report: string): void {
    if (this.report !== undefined) return;
    this.report = report;
    if (this.state) void keepReport(this.services, `${this.id}-desync`, this.state, report);
  }
}

const without = (seats: readonly number[], others: readonly number[]): number[] =>
  seats.filter((seat) => !others.includes(seat));
