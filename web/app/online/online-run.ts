import { messageOf } from "../../../host/base/error.ts";
import type { Link } from "../../../host/net/link.ts";
import { isReason } from "../../../host/net/reasons.ts";
import type { RunMessage } from "../../../host/net/relay-messages.ts";
import { REASONS } from "../../messages/online-reasons.ts";
import { ONLINE_RUN } from "../../messages/online-run.ts";
import { ownGold } from "../../ui/game/own-gold.ts";
import { RunBannerScreen } from "../../ui/screens/online/run-banner.ts";
import type { RunState, Standing } from "../../worker/protocol.ts";
import type { FromWorker } from "../../worker/sources/online/protocol.ts";
import { factsOf } from "../run/facts.ts";
import type { Services } from "../services.ts";
import { explainFailure } from "../stack/dialogs.ts";
import { keepReport, offerReport } from "./desync-report.ts";
import { RunNews } from "./run-news.ts";
import { noteRun } from "./gold-notes.ts";

type Launch = Extract<RunMessage, { type: "launch" }>;

/** The run is noted whenever its gold changes, and this often to show that a page still has it. */
const NOTE_MS = 5000;

/** The page's part in one online run: it carries messages between the link and the worker, and follows the run. */
export class OnlineRun {
  private readonly channel = new MessageChannel();
  /** The same after a reload, so that the gold is banked once, and another for each pilot of the run. */
  private readonly id: string;
  private readonly news: RunNews;
  private state: RunState | undefined;
  /** The worker's last word on the feats. */
  private standing: Standing | undefined;
  /** The first desync's. Any later one follows from it. */
  private report: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly link: Link,
    private readonly launch: Launch,
  ) {
    this.id = `${launch.terms.id}-${launch.seat}`;
    this.news = new RunNews(services.notify, launch.terms, launch.seat);
    this.channel.port1.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      data.type === "report" ? this.keep(data.text) : link.send(data);
  }

  get started(): boolean {
    return this.state !== undefined;
  }

  pass(message: RunMessage): void {
    this.channel.port1.postMessage(message);
    if (message.type === "turn") this.news.hearTurn(message, this.state);
    if (message.type === "desync") this.news.hearDesync(message);
  }

  /** Resolves after the results. It never rejects. */
  async play(): Promise<void> {
    const { services, link } = this;
    const { terms, seat } = this.launch;
    const { port1, port2: port } = this.channel;
    // The relay also serves the game, so the results could not be fetched after it has gone.
    import("../career/results.ts").catch(() => undefined);
    const stop = services.currentRun.onState((state) => this.follow(state));
    const noting = setInterval(() => void this.noteFeats(), NOTE_MS);
    const screen = new RunBannerScreen(() => this.news.banner(services.currentRun.state, link));
    const banner = services.screens.open(screen, () => undefined, { passive: true });
    const played = services.play({ kind: "online", port, terms, seat }, { id: this.id, transfer: [port] });
    const failure = await played.catch((error: unknown) => error);
    stop();
    clearInterval(noting);
    banner.close();
    port1.close();
    link.send({ type: "done" });
    if (failure && link.state !== "closed") {
      const cause = messageOf(failure);
      await explainFailure(services, ONLINE_RUN.couldNotJoin(), isReason(cause) ? REASONS[cause]() : cause);
    }
    if (this.report) await offerReport(services, this.report);
  }

  private follow(state: RunState): void {
    const { source, offer } = state;
    if (source.kind !== "online") return;
    const before = this.state;
    this.state = state;
    const knewWhy = before?.source.kind === "online" && before.source.dropped;
    if (source.why && !knewWhy) this.services.notify(REASONS[source.why](), "warn");
    if (!before || ownGold(before) !== ownGold(state)) this.note();
    // An offer's time runs whatever this page shows, so a menu gives way to it.
    const isNewOwnOffer = offer?.pilot === source.seat && offer.serial !== before?.offer?.serial;
    if (isNewOwnOffer && state.paused) void this.services.currentRun.setPaused(false);
  }

  private async noteFeats(): Promise<void> {
    // The worker may have no run by now, or a replay.
    const standing = await this.services.currentRun.standing().catch(() => undefined);
    if (standing?.state.source.kind === "online") this.standing = standing;
    this.note();
  }

  private note(): void {
    const { state, link, standing } = this;
    if (!state || !link.ticket.token || link.reason === "replaced") return;
    // What was marked before the Breach has been banked with the win.
    const credit = standing && !standing.state.info.breach === !state.info.breach ? standing.credit : undefined;
    noteRun(factsOf(this.id, state, state.bible, credit), link.ticket.token, this.services.storage.isModded);
  }

  private keep(report: string): void {
    if (this.report !== undefined) return;
    this.report = report;
    if (this.state) void keepReport(this.services, `${this.id}-desync`, this.state, report);
  }
}
