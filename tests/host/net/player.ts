// A player without a page: a link and a peer, wired as the page and the worker socket them, with a bot at the stick.
import { loaderOf } from "../../../host/core.ts";
import type { Core, Input, Offer, Run, ShopLevels } from "../../../host/run/api.ts";
import { loadCore } from "../../../host/index.ts";
import { type Dial, Link, type LinkOptions } from "../../../host/net/link.ts";
import { unpackMods } from "../../../host/net/packed-mods.ts";
import type { Match } from "../../../host/net/peer/match.ts";
import { Peer } from "../../../host/net/peer/peer.ts";
import type { RunMessage } from "../../../host/net/relay-messages.ts";

export const core: Core = await loadCore();
export const GAME = loaderOf(core).own.origin;

export interface PlayerOptions extends Partial<Pick<LinkOptions, "ticket" | "game" | "mods">> {
  readonly name?: string;
  readonly ship?: string;
  readonly shop?: ShopLevels;
}

export class Player {
  readonly link: Link;
  peer: Peer | undefined;
  seat = -1;
  readonly heard: RunMessage[] = [];
  readonly reports: string[] = [];
  /** The full checksum that it reported for each turn. */
  readonly checks = new Map<number, string>();
  /** A frozen device hears the relay and plays nothing. */
  frozen = false;
  /** The autopilot's by default. */
  stick: Input | undefined;
  /** What to do with its own offers. Without it they are left open. */
  answer: ((offer: Offer, run: Run) => string) | undefined = (offer) => offer.ids[0]!;
  private answered: number | undefined;

  constructor(
    dial: Dial,
    { ticket = {}, game = GAME, name = "Vega", ship = "kestrel", shop = {}, mods }: PlayerOptions = {},
  ) {
    const profile = { name, ship, shop, ready: true };
    this.link = new Link({ dial, ticket, game, mods, profile, onRunMessage: (message) => this.hear(message) });
  }

  get match(): Match {
    return this.peer!.match!;
  }

  get run(): Run {
    return this.match.run;
  }

  /** One tick of its own time. */
  tick(nowMs: number): void {
    this.link.advance(nowMs);
    const run = this.peer?.match?.run;
    if (!run || this.frozen) return;
    const flies = run.pilotIndexes.includes(this.seat);
    this.peer!.advance(1, this.stick ?? (flies ? run.autopilotInput(this.seat) : { x: 0, y: 0 }));
    const offer = run.offer();
    if (offer?.pilot !== this.seat || offer.serial === this.answered || !this.answer) return;
    this.answered = offer.serial;
    this.choose(this.answer(offer, run));
  }

  choose(id: string, serial = this.run.offer()!.serial): void {
    this.peer!.choose({ type: "choose", pilot: this.seat, id, serial });
  }

  private hear(message: RunMessage): void {
    if (message.type !== "turn") this.heard.push(message);
    if (message.type !== "launch") return this.peer?.receive(message);
    this.seat = message.seat;
    this.checks.clear();
    this.peer = new Peer({
      ...message,
      loadCore: async (options) => {
        const mods = unpackMods(this.link.mods).map(({ json }) => json);
        return options.overlay || mods.length > 0 ? loadCore({ ...options, mods }) : core;
      },
      onDesync: (report) => this.reports.push(report),
      send: (sent) => {
        if (sent.type === "check") this.checks.set(sent.turn, sent.check.fullChecksum);
        this.link.send(sent);
      },
    });
  }
}
