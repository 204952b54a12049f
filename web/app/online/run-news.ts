// What the player is told during an online run: notices of the others, and the banner.
import type { Link } from "../../../host/net/link.ts";
import type { DesyncNotice, Terms, Turn } from "../../../host/net/relay-messages.ts";
import { TURNS_PER_SECOND } from "../../../host/net/timing.ts";
import { ONLINE_RUN } from "../../messages/online-run.ts";
import { rowOf } from "../../ui/game/names.ts";
import type { RunBanner } from "../../ui/screens/online/run-banner.ts";
import { isOver, type RunState } from "../../worker/protocol.ts";
import type { Services } from "../services.ts";

/** How long a pilot who takes the controls is told which one it is. */
const INTRODUCTION_TURNS = 4 * TURNS_PER_SECOND;

const without = (seats: readonly number[], others: readonly number[]): number[] =>
  seats.filter((seat) => !others.includes(seat));

export class RunNews {
  private away: readonly number[] = [];
  private turnsFlown = 0;

  constructor(
    private readonly notify: Services["notify"],
    private readonly terms: Terms,
    private readonly seat: number,
  ) {}

  /** @param state Absent until the run is on screen. */
  hearTurn({ away = [], orders = [] }: Turn, state: RunState | undefined): void {
    const left = orders.flatMap((order) => (order.type === "leave" ? [order.pilot] : []));
    const before = this.away;
    this.away = away;
    if (!state || isOver(state.status)) return;
    this.turnsFlown = away.includes(this.seat) ? 0 : this.turnsFlown + 1;
    for (const name of this.others(without(away, before))) this.notify(ONLINE_RUN.dropped({ name }), "warn");
    for (const name of this.others(without(before, [...away, ...left]))) this.notify(ONLINE_RUN.back({ name }), "good");
    for (const name of this.others(left)) this.notify(ONLINE_RUN.left({ name }), "warn");
  }

  hearDesync({ strayed }: DesyncNotice): void {
    if (strayed.includes(this.seat)) this.notify(ONLINE_RUN.ownDesync(), "danger");
    for (const name of this.others(strayed)) this.notify(ONLINE_RUN.otherDesync({ name }), "danger");
  }

  banner(state: RunState | null, link: Pick<Link, "state" | "reason">): RunBanner | undefined {
    if (state?.source.kind !== "online" || isOver(state.status)) return undefined;
    const { seat } = this;
    const { source, offer, paused, pilots } = state;
    if (link.state === "returning") return { kind: link.reason === "behind" ? "behind" : "reconnecting" };
    if (this.away.includes(seat)) return { kind: "catchingUp" };
    if (paused && offer?.pilot === seat) return { kind: "offerWaits", seconds: source.offerSecondsLeft };
    const own = pilots.find((pilot) => pilot.seat === seat);
    if (!own || pilots.length === 1 || paused || offer || this.turnsFlown >= INTRODUCTION_TURNS) return undefined;
    return { kind: "youAre", name: source.names[seat] ?? "", seat, shipIcon: rowOf(state.bible.ships, own.ship).shape };
  }

  private others(seats: readonly number[]): string[] {
    return this.terms.pilots.filter((_, seat) => seat !== this.seat && seats.includes(seat)).map(({ name }) => name);
  }
}
