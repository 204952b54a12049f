// One stay in a room: its lobby, and each run that is launched from it.
import { ownedShips, shopLevels } from "../../../host/career/shop.ts";
import { engineOf, loadCore } from "../../../host/core.ts";
import { dialRelay } from "../../../host/net/dial.ts";
import { Link, type LinkOptions, type Ticket } from "../../../host/net/link.ts";
import { overlayOf } from "../../../host/net/peer/start.ts";
import { REASONS } from "../../../host/net/reasons.ts";
import type { RunMessage } from "../../../host/net/relay-messages.ts";
import { type LobbyOutcome, LobbyScreen } from "../../ui/screens/online/lobby.ts";
import type { LobbyModel } from "../../ui/screens/online/model.ts";
import { explainFailure } from "../career/files.ts";
import { currentChoice, RULESETS } from "../run/next-setup.ts";
import type { Services } from "../services.ts";
import { CALL_SIGNS, callSign, rememberCallSign } from "./call-signs.ts";
import { OnlineRun } from "./online-run.ts";
import { dropTicket, keepTicket, linkTo } from "./tickets.ts";

const WATCH_MS = 250;

class RoomSession {
  readonly link: Link;
  /** Resolves when the link has closed and no run is on screen. */
  readonly over: Promise<void>;
  private end: () => void = () => undefined;
  private run: OnlineRun | undefined;

  constructor(
    private readonly services: Services,
    options: Pick<LinkOptions, "ticket" | "game">,
  ) {
    const { save } = services.storage;
    const { bible } = services.content;
    const ship = currentChoice(save, bible, {}).ship ?? ownedShips(save, bible)[0] ?? "";
    this.over = new Promise((resolve) => (this.end = resolve));
    this.link = new Link({
      ...options,
      dial: dialRelay(new URL(".", location.href).href),
      profile: { name: callSign(), ship, shop: shopLevels(save, bible), ready: false },
      onWelcome: keepTicket,
      onRunMessage: (message) => this.hear(message),
    });
  }

  model(): LobbyModel {
    const { bible } = this.services.content;
    const { lobby, ticket, state, profile } = this.link;
    const { code } = ticket;
    const owned = ownedShips(this.services.storage.save, bible);
    return {
      bible,
      room: lobby && code !== undefined ? { code, link: linkTo(code), lobby } : undefined,
      busy: state === "returning" ? "reconnecting" : this.run?.started === false ? "launching" : undefined,
      profile,
      callSigns: CALL_SIGNS,
      ships: bible.ships.filter(({ id }) => owned.includes(id)),
      rulesets: RULESETS,
      // Absent over plain HTTP.
      canCopy: "clipboard" in navigator,
    };
  }

  answer(outcome: LobbyOutcome): void {
    const { link, services } = this;
    if (outcome === "leave") link.leave();
    else if (outcome === "copy") this.copyLink();
    else if (outcome === "launch") link.send({ type: "launch", overlay: overlayOf(services.content.bible) });
    else if ("rules" in outcome) link.send({ type: "rules", ...outcome.rules });
    else link.changeProfile(outcome.profile);
    rememberCallSign(link.profile.name);
  }

  private copyLink(): void {
    navigator.clipboard.writeText(linkTo(this.link.ticket.code ?? "")).then(
      () => this.services.notify("The link is on your clipboard.", "good"),
      () => this.services.notify("This browser did not allow copying. The link is also its address.", "warn"),
    );
  }

  private hear(message: RunMessage): void {
    if (message.type !== "launch") this.run?.pass(message);
    // A player who is still at the last run's results cannot fly the next.
    else if (this.run) this.link.send({ type: "done" });
    else void this.fly(new OnlineRun(this.services, this.link, message));
    this.endIfClosed();
  }

  private async fly(run: OnlineRun): Promise<void> {
    this.run = run;
    await run.play();
    this.run = undefined;
    this.endIfClosed();
  }

  private endIfClosed(): void {
    if (this.link.state === "closed" && !this.run) this.end();
  }
}

/** Without a code it opens a room. Resolves when the player has left, to whether they ever got in. */
export async function enterRoom(services: Services, ticket: Partial<Ticket>): Promise<boolean> {
  // Peers agree on the game as it was built. What is tuned comes from the host.
  const game = engineOf(await loadCore()).idle.origin;
  const session = new RoomSession(services, { ticket, game });
  const { link } = session;
  const watch = setInterval(() => link.advance(performance.now()), WATCH_MS);
  const shown = services.screens.open(new LobbyScreen(() => session.model()), (outcome) => session.answer(outcome));
  await session.over;
  clearInterval(watch);
  shown.close();
  dropTicket(link.ticket);
  const gotIn = link.lobby !== undefined;
  if (link.reason)
    await explainFailure(services, gotIn ? "You are out of the room" : "Could not join", REASONS[link.reason]);
  return gotIn;
}
