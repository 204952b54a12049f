// A room at the relay, as a state machine: connections, their messages and the time go in, and messages come out.
import type { ClientMessage, FromClient, RoomRules } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import { HOST_IDLE_MS, MEMBERSHIP_MS, PULSE_MS, TURN_MS } from "../timing.ts";
import { Connections, type Sockets } from "./connections.ts";
import { RoomMods } from "./room-mods.ts";
import { type Member, Roster, viewOf } from "./roster.ts";
import { type SeatConnections, RelayRun } from "./relay-run.ts";

/** A connection has this long to say hello, and a new room to get its first member. */
const GREETING_MS = 15_000;
const IDLE_MS = 30 * 60_000;
const LOBBY_WAKE_MS = 2 * TURN_MS;
const MIN_PILOTS = 2;

export interface RoomOptions {
  readonly code: string;
  readonly sockets: Sockets;
  /** So many bytes that nobody can guess, as hex digits. */
  randomHex(bytes: number): string;
}

export class Room {
  /** Once it is set, the room has closed every connection and can be thrown away. */
  spent = false;
  private readonly connections: Connections;
  private readonly roster: Roster;
  private readonly mods = new RoomMods();
  private rules: RoomRules = { ruleset: "crystals", difficulty: "normal" };
  private run: RelayRun | undefined;
  private activeMs: number;
  private pulsedMs: number;
  /** Since when the host has been silent while others could have launched without it. */
  private awaitedSinceMs: number | undefined;

  constructor(
    private readonly options: RoomOptions,
    /** The latest time that the room has been told. */
    private nowMs: number,
  ) {
    this.connections = new Connections(options.sockets);
    this.roster = new Roster(() => options.randomHex(16));
    this.activeMs = this.pulsedMs = nowMs;
  }

  /** When `advance` should next be called. */
  get wakeMs(): number {
    return this.run?.nextTurnMs ?? this.nowMs + LOBBY_WAKE_MS;
  }

  connect(connection: string, nowMs: number): void {
    this.connections.add(connection, nowMs);
    if (this.spent) this.connections.dismiss(connection, "no-room");
  }

  receive(connection: string, text: string, nowMs: number): void {
    this.nowMs = nowMs;
    const message = this.connections.read(connection, text, nowMs);
    if (message === undefined) return;
    if (typeof message === "string") return this.expel(connection, message);
    const member = this.roster.connectedBy(connection);
    if (member && message.type !== "hello") this.hear(member, connection, message);
    else if (!member && message.type === "hello") this.greet(connection, message);
    else this.expel(connection, "malformed");
  }

  /** The member keeps its place, and its seat in a run, for a while. */
  disconnect(connection: string, nowMs: number): void {
    this.connections.remove(connection);
    const member = this.roster.connectedBy(connection);
    if (!member) return;
    member.connection = undefined;
    member.lostMs = nowMs;
    if (member.seat !== undefined) this.run?.disconnected(member.seat);
    this.announce();
  }

  /** Closes a connection, and keeps no place for it. */
  expel(connection: string, reason: Reason): void {
    this.connections.dismiss(connection, reason);
    const member = this.roster.connectedBy(connection);
    if (!member) return;
    member.connection = undefined;
    this.forget(member);
  }

  advance(nowMs: number): void {
    this.nowMs = nowMs;
    this.run?.advance(nowMs);
    if (this.run?.over) this.run = undefined;
    if (this.run) this.activeMs = nowMs;
    if (nowMs - this.pulsedMs >= PULSE_MS) this.pulse();
  }

  close(reason: Reason): void {
    for (const connection of this.connections.openedBefore(Infinity)) this.connections.dismiss(connection, reason);
    this.spent = true;
  }

  private pulse(): void {
    const { nowMs, roster, connections } = this;
    this.pulsedMs = nowMs;
    connections.send(
      roster.present.map(({ connection }) => connection),
      { type: "pulse" },
    );
    for (const connection of connections.openedBefore(nowMs - GREETING_MS))
      if (!roster.connectedBy(connection)) connections.dismiss(connection, "lost");
    for (const member of roster.members) {
      if (member.connection === undefined && nowMs - member.lostMs > MEMBERSHIP_MS) this.forget(member);
    }
    this.passOverIdleHost();
    const quietMs = nowMs - this.activeMs;
    if (roster.members.length === 0 && (roster.wasEntered || quietMs > GREETING_MS)) this.close("no-room");
    else if (quietMs > IDLE_MS) this.close("idle");
  }

  /** The next host is one who is ready, so those before it in the order are passed over too. */
  private passOverIdleHost(): void {
    const { host, present } = this.roster;
    const ready = present.filter((member) => member !== host && member.profile.ready && !member.idle);
    if (ready.length < MIN_PILOTS || this.isFlying()) this.awaitedSinceMs = undefined;
    else if (this.nowMs - (this.awaitedSinceMs ??= this.nowMs) >= HOST_IDLE_MS) {
      const nextHost = present.findIndex((member) => ready.includes(member));
      for (const member of present.slice(0, nextHost)) {
        Object.assign(member, { idle: true, profile: { ...member.profile, ready: false } });
      }
      this.awaitedSinceMs = undefined;
      this.announce();
    }
  }

  private isFlying(): boolean {
    return this.roster.present.some(({ seat }) => seat !== undefined);
  }

  private greet(connection: string, hello: FromClient<"hello">): void {
    const { mods, roster } = this;
    const isStranger = roster.wasEntered && !roster.members.some(({ token }) => token === hello.token);
    const member = isStranger && !mods.isWhole ? "mods-coming" : roster.admit(hello);
    if (typeof member === "string") return this.connections.dismiss(connection, member);
    if (member.connection !== undefined) this.connections.dismiss(member.connection, "replaced");
    member.connection = connection;
    if (!mods.isWhole) mods.expect(hello.mods ?? 0);
    const lacksMods = mods.isWhole && mods.text.length !== (hello.mods ?? 0);
    const ofMods = { ...(lacksMods && { mods: mods.text }), ...(!mods.isWhole && { wantsMods: true as const }) };
    this.connections.send([connection], { type: "welcome", code: this.options.code, token: member.token, ...ofMods });
    if (member.seat !== undefined) this.run?.returned(member.seat);
    else if (hello.token !== undefined) this.connections.send([connection], { type: "out", reason: "too-late" });
    this.announce();
  }

  /** What only the host may say is ignored from others, not refused: the host may have changed on the way. */
  private hear(member: Member, connection: string, message: Exclude<ClientMessage, { type: "hello" }>): void {
    const { seat } = member;
    if (message.type === "profile") member.idle = false;
    if (member === this.roster.host) this.awaitedSinceMs = undefined;
    else if (["rules", "launch", "tune"].includes(message.type)) return;
    switch (message.type) {
      case "profile":
        member.profile = { name: message.name, ship: message.ship, shop: message.shop, ready: message.ready };
        return this.announce();
      case "rules":
        this.rules = {
          ruleset: message.ruleset,
          difficulty: message.difficulty,
          map: message.map,
          depth: message.depth,
        };
        return this.announce();
      case "launch":
        return this.launch(member, message);
      case "mods":
        return this.mods.add(message.text) ? undefined : this.expel(connection, "malformed");
      case "leave":
        return this.expel(connection, "no-room");
      case "done":
        return seat === undefined ? undefined : this.run?.release(seat);
      default:
        if (seat !== undefined) this.run?.hear(seat, message, this.nowMs);
    }
  }

  /** Takes the host and all who are ready. Anyone else waits for the next run, so nobody can hold this one up. */
  private launch(host: Member, { overlay }: FromClient<"launch">): void {
    const { present, members } = this.roster;
    const launching = present.filter((member) => member === host || member.profile.ready);
    if (launching.length < MIN_PILOTS || this.isFlying()) return;
    for (const member of members) {
      member.seat = launching.includes(member) ? launching.indexOf(member) : undefined;
      member.profile = { ...member.profile, ready: false };
    }
    const { randomHex } = this.options;
    const pilots = launching.map(({ profile: { name, ship, shop } }) => ({ name, ship, shop }));
    const terms = { id: randomHex(8), seed: parseInt(randomHex(4), 16), ...this.rules, overlay, pilots };
    this.run = new RelayRun(terms, this.players(), this.nowMs);
    this.announce();
  }

  private players(): SeatConnections {
    const { roster, connections } = this;
    const connectionOf = (seat: number): string | undefined => roster.inSeat(seat)?.connection;
    return {
      send: (seats, message) => connections.send(seats.map(connectionOf), message),
      drop: (seat, reason) => {
        const connection = connectionOf(seat);
        if (connection === undefined) return;
        connections.dismiss(connection, reason);
        this.disconnect(connection, this.nowMs);
      },
      released: (seat) => {
        const member = roster.inSeat(seat);
        if (member) member.seat = undefined;
        this.announce();
      },
    };
  }

  private forget(member: Member): void {
    this.roster.remove(member);
    if (member.seat === undefined) this.announce();
    else this.run?.release(member.seat);
  }

  private announce(): void {
    const { members, host } = this.roster;
    const shared = { ...this.rules, members: members.map(viewOf), host: members.findIndex((one) => one === host) };
    members.forEach(({ connection }, you) =>
      this.connections.send([connection], { type: "lobby", lobby: { ...shared, you } }),
    );
  }
}
