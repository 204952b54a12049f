// One stay in a room: its lobby, and each run that is launched from it.
import { ownedShips, shopLevels } from "../../../host/career/shop.ts";
import { loaderOf, loadCoreWithoutMods } from "../../../host/core.ts";
import { MAX_MOD_LETTERS, type Profile } from "../../../host/net/client-messages.ts";
import { dialRelay } from "../../../host/net/dial.ts";
import { Link, type LinkOptions, type Ticket } from "../../../host/net/link.ts";
import { overlayOf } from "../../../host/net/peer/start.ts";
import type { Reason } from "../../../host/net/reasons.ts";
import type { Lobby, RunMessage } from "../../../host/net/relay-messages.ts";
import { LOBBY } from "../../messages/lobby.ts";
import { MODS } from "../../messages/mods.ts";
import { ONLINE_MENU } from "../../messages/online-menu.ts";
import { REASONS } from "../../messages/online-reasons.ts";
import { ONLINE_RUN } from "../../messages/online-run.ts";
import { UPDATE } from "../../messages/update.ts";
import { offeredDepths, offeredMaps } from "../../ui/game/field.ts";
import { type LobbyOutcome, LobbyScreen } from "../../ui/screens/online/lobby.ts";
import type { LobbyModel } from "../../ui/screens/online/model.ts";
import { currentChoice, rulesets } from "../run/next-setup.ts";
import type { Services } from "../services.ts";
import { askToReload } from "../stack/ask-to-reload.ts";
import { explainFailure } from "../stack/dialogs.ts";
import { CALL_SIGNS, callSign, freeCallSign, rememberCallSign } from "./call-signs.ts";
import { OnlineRun } from "./online-run.ts";
import { leaveRoomMods, ownPackedMods, sharedMods, takeRoomMods } from "./room-mods.ts";
import { dropTicket, keepShip, keepTicket, keptShip, linkTo, showInAddress } from "./tickets.ts";
import { bankOwnRun } from "./gold-notes.ts";

const WATCH_MS = 250;
const VERSION_REASONS: readonly Reason[] = ["protocol", "rules", "content"];

class RoomSession {
  readonly link: Link;
  /** Resolves when the link has closed and no run is on screen. */
  readonly over: Promise<void>;
  private end: () => void = () => undefined;
  private run: OnlineRun | undefined;
  /** What the relay has said of a run while the room's mods are not yet in force. */
  private waiting: RunMessage[] | undefined;
  private wasWelcomed = false;

  constructor(
    private readonly services: Services,
    private readonly options: Pick<LinkOptions, "ticket" | "game" | "mods">,
  ) {
    this.over = new Promise((resolve) => (this.end = resolve));
    this.link = new Link({
      ...options,
      dial: dialRelay(new URL(".", location.href).href),
      profile: { name: callSign(), ...this.equipment(keptShip(options.ticket)), ready: false },
      onWelcome: (ticket) => void this.arrive(ticket),
      onLobby: (lobby, before) => this.followLobby(lobby, before),
      onRunMessage: (message) => this.hear(message),
    });
  }

  model(): LobbyModel {
    const { bible } = this.services.content;
    const { lobby, ticket, state, profile } = this.link;
    const { code } = ticket;
    const { save } = this.services.storage;
    const owned = ownedShips(save, bible);
    return {
      bible,
      room: lobby && code !== undefined ? { code, link: linkTo(code), lobby } : undefined,
      busy: state === "returning" ? "reconnecting" : this.run?.started === false ? "launching" : undefined,
      profile,
      callSigns: CALL_SIGNS,
      ships: bible.ships.filter(({ id }) => owned.includes(id)),
      rulesets: rulesets(),
      maps: offeredMaps(save, bible),
      depths: offeredDepths(save, bible, lobby?.depth),
      mods: sharedMods(this.services).map(({ name }) => name),
      // Absent over plain HTTP.
      canCopy: "clipboard" in navigator,
    };
  }

  answer(outcome: LobbyOutcome): void {
    const { link, services } = this;
    if (outcome === "leave") link.leave();
    else if (this.waiting) return;
    else if (outcome === "copy") this.copyLink();
    else if (outcome === "launch")
      link.send({ type: "launch", overlay: overlayOf(services.content.bible, services.mods.content?.bible) });
    else if ("rules" in outcome) link.send({ type: "rules", ...outcome.rules });
    else link.changeProfile(outcome.profile);
  }

  /** Call it when the save has changed, so that the next launch has what was bought, in any tab. */
  refit(wantedShip?: string): void {
    const { ship, shop } = this.link.profile;
    const now = this.equipment(wantedShip ?? ship);
    if (JSON.stringify(now) !== JSON.stringify({ ship, shop })) this.link.changeProfile(now);
  }

  private async arrive(ticket: Ticket): Promise<void> {
    keepTicket(ticket);
    const isSettled = this.wasWelcomed || this.link.mods === this.options.mods;
    this.wasWelcomed = true;
    if (isSettled) return;
    const ship = keptShip(ticket);
    const waiting: RunMessage[] = (this.waiting = []);
    const isTaken = await takeRoomMods(this.services, this.link.mods, ticket.code).catch(() => false);
    this.waiting = undefined;
    if (!isTaken) return this.link.leave();
    this.refit(ship);
    for (const message of waiting) this.hear(message);
  }

  /** @param wantedShip It is flown if it is owned. */
  private equipment(wantedShip: string | undefined): Pick<Profile, "ship" | "shop"> {
    const { save } = this.services.storage;
    const { bible } = this.services.content;
    const owned = ownedShips(save, bible);
    const ship = owned.find((id) => id === wantedShip) ?? currentChoice(save, bible, {}).ship ?? owned[0] ?? "";
    return { ship, shop: shopLevels(save, bible) };
  }

  private followLobby({ members, you }: Lobby, before: Lobby | undefined): void {
    const { link } = this;
    const earlier = members.slice(0, you).map(({ name }) => name);
    const isNamesake = !before && !this.run && earlier.includes(link.profile.name);
    if (isNamesake) link.changeProfile({ name: freeCallSign(members.map(({ name }) => name)) });
    rememberCallSign(link.profile.name);
    keepShip(link.ticket, link.profile.ship);
    // A player who is still at the results cannot see the lobby.
    if (!this.run || members[you]?.state === "flying") return;
    const wasReady = (name: string): boolean => before?.members.some((old) => old.name === name && old.ready) ?? true;
    for (const { name, ready } of members) {
      if (ready && !wasReady(name)) this.services.notify(ONLINE_RUN.waitsInLobby({ name }), "good");
    }
  }

  private copyLink(): void {
    navigator.clipboard.writeText(linkTo(this.link.ticket.code ?? "")).then(
      () => this.services.notify(LOBBY.copied(), "good"),
      () => this.services.notify(LOBBY.notCopied(), "warn"),
    );
  }

  private hear(message: RunMessage): void {
    if (this.waiting && this.link.state !== "closed") return void this.waiting.push(message);
    if (message.type === "launch" && this.link.state === "closed") return;
    if (message.type !== "launch") this.run?.pass(message);
    // A player who is still at the last run's results cannot fly the next.
    else if (this.run) this.link.send({ type: "done" });
    else void this.fly(new OnlineRun(this.services, this.link, message));
    if (message.type === "out" && !this.run) this.bankWhatIsLeft();
    this.endIfClosed();
  }

  private async fly(run: OnlineRun): Promise<void> {
    this.run = run;
    await run.play();
    this.run = undefined;
    this.bankWhatIsLeft();
    // It tells the relay that this player is not idle.
    this.link.changeProfile({});
    this.endIfClosed();
  }

  /** A window that has taken over the seat has also taken over its gold. */
  private bankWhatIsLeft(): void {
    if (this.link.reason !== "replaced") void bankOwnRun(this.services, this.link.ticket.token);
  }

  private endIfClosed(): void {
    if (this.link.state === "closed" && !this.run) this.end();
  }
}

/** An update keeps the room in the address, so that the new version goes straight in. */
async function explainEnd(services: Services, { lobby, ticket }: Link, reason: Reason): Promise<void> {
  const title = lobby ? ONLINE_MENU.outOfRoom() : ONLINE_MENU.couldNotJoin();
  if (!VERSION_REASONS.includes(reason)) return explainFailure(services, title, REASONS[reason]());
  showInAddress(ticket.code);
  await askToReload(services, { title, text: REASONS[reason](), label: UPDATE.update() });
  showInAddress(undefined);
}

/** Without a code it opens a room. Resolves when the player has left, to whether they ever got in. */
export async function enterRoom(services: Services, ticket: Partial<Ticket>): Promise<boolean> {
  const mods = ownPackedMods(services);
  if (ticket.code === undefined && mods.length > MAX_MOD_LETTERS) {
    return explainFailure(services, MODS.tooLargeForRoomTitle(), MODS.tooLargeForRoom()).then(() => false);
  }
  // Peers agree on the game as it was built. Mods come from the room's opener, and what is tuned from the host.
  const game = loaderOf(await loadCoreWithoutMods()).own.origin;
  const session = new RoomSession(services, { ticket, game, mods });
  const { link } = session;
  const watch = setInterval(() => link.advance(performance.now()), WATCH_MS);
  const shown = services.screens.open(new LobbyScreen(() => session.model()), (outcome) => session.answer(outcome));
  const stopRefitting = services.storage.onChange(() => session.refit());
  await session.over;
  stopRefitting();
  clearInterval(watch);
  shown.unwind();
  dropTicket(link.ticket);
  await leaveRoomMods(services);
  if (link.reason) await explainEnd(services, link, link.reason);
  return link.lobby !== undefined;
}
