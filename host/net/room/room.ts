// A room at the relay, as a state machine: connections, their messages and the time go in, and messages come out.
import type { ClientMessage, FromClient, RoomRules } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import { PULSE_MS, RETURN_MS, TURN_MS } from "../timing.ts";
import { Lines, type Outlet } from "./lines.ts";
import { type Member, Roster, viewOf } from "./roster.ts";
import { type Crew, Sortie } from "./sortie.ts";

/** A connection has this long to say hello, and a new room to get its first member. */
const GREETING_MS = 15_000;
const IDLE_MS = 30 * 60_000;
const LOBBY_WAKE_MS = 2 * TURN_MS;
const MIN_PILOTS = 2;

export interface RoomOptions {
  readonly code: string;
  readonly outlet: Outlet;
  /** So many bytes that nobody can guess, as hex digits. */
  randomHex(bytes: number): string;
}

export class Room {
  /** Once it is set, the room has closed every connection and can be thrown away. */
  spent = false;
  private readonly lines: Lines;
  private readonly roster: Roster;
  private rules: RoomRules = { ruleset: "crystals", difficulty: "normal" };
  private sortie: Sortie | undefined;
  private activeMs: number;
  private pulsedMs: number;

  constructor(
    private readonly options: RoomOptions,
    /** The latest time that the room has been told. */
    private nowMs: number,
  ) {
    this.lines = new Lines(options.outlet);
    this.roster = new Roster(() => options.randomHex(16));
    this.activeMs = this.pulsedMs = nowMs;
  }

  /** When `advance` should next be called. */
  get wakeMs(): number {
    return this.sortie?.nextTurnMs ?? this.nowMs + LOBBY_WAKE_MS;
  }

  connect(line: string, nowMs: number): void {
    this.lines.add(line, nowMs);
    if (this.spent) this.lines.dismiss(line, "no-room");
  }

  receive(line: string, text: string, nowMs: number): void {
    this.nowMs = nowMs;
    const message = this.lines.read(line, text, nowMs);
    if (message === undefined) return;
    if (typeof message === "string") return this.expel(line, message);
    const member = this.roster.onLine(line);
    if (member && message.type !== "hello") this.hear(member, line, message);
    else if (!member && message.type === "hello") this.greet(line, message);
    else this.expel(line, "malformed");
  }

  /** The member keeps its place for a minute. */
  disconnect(line: string, nowMs: number): void {
    this.lines.remove(line);
    const member = this.roster.onLine(line);
    if (!member) return;
    member.line = undefined;
    member.lostMs = nowMs;
    if (member.seat !== undefined) this.sortie?.disconnected(member.seat);
    this.announce();
  }

  /** Closes a connection, and keeps no place for it. */
  expel(line: string, reason: Reason): void {
    this.lines.dismiss(line, reason);
    const member = this.roster.onLine(line);
    if (!member) return;
    member.line = undefined;
    this.forget(member);
  }

  advance(nowMs: number): void {
    this.nowMs = nowMs;
    this.sortie?.advance(nowMs);
    if (this.sortie?.over) this.sortie = undefined;
    if (this.sortie) this.activeMs = nowMs;
    if (nowMs - this.pulsedMs >= PULSE_MS) this.pulse();
  }

  close(reason: Reason): void {
    for (const line of this.lines.openedBefore(Infinity)) this.lines.dismiss(line, reason);
    this.spent = true;
  }

  private pulse(): void {
    const { nowMs, roster, lines } = this;
    this.pulsedMs = nowMs;
    lines.send(
      roster.present.map(({ line }) => line),
      { type: "pulse" },
    );
    for (const line of lines.openedBefore(nowMs - GREETING_MS)) if (!roster.onLine(line)) lines.dismiss(line, "lost");
    for (const member of roster.members) {
      if (member.line === undefined && nowMs - member.lostMs > RETURN_MS) this.forget(member);
    }
    const quietMs = nowMs - this.activeMs;
    if (roster.members.length === 0 && (roster.wasEntered || quietMs > GREETING_MS)) this.close("no-room");
    else if (quietMs > IDLE_MS) this.close("idle");
  }

  private greet(line: string, hello: FromClient<"hello">): void {
    const member = this.roster.admit(hello);
    if (typeof member === "string") return this.lines.dismiss(line, member);
    if (member.line !== undefined) this.lines.dismiss(member.line, "replaced");
    member.line = line;
    this.lines.send([line], { type: "welcome", code: this.options.code, token: member.token });
    if (member.seat !== undefined) this.sortie?.returned(member.seat, this.nowMs);
    else if (hello.token !== undefined) this.lines.send([line], { type: "out", reason: "too-late" });
    this.announce();
  }

  /** What only the host may say is ignored from others, not refused: the host may have changed on the way. */
  private hear(member: Member, line: string, message: Exclude<ClientMessage, { type: "hello" }>): void {
    const { seat } = member;
    if (["rules", "launch", "tune"].includes(message.type) && member !== this.roster.host) return;
    switch (message.type) {
      case "profile":
        member.profile = { name: message.name, ship: message.ship, ready: message.ready };
        return this.announce();
      case "rules":
        this.rules = { ruleset: message.ruleset, difficulty: message.difficulty };
        return this.announce();
      case "launch":
        return this.launch(member, message);
      case "leave":
        return this.expel(line, "no-room");
      case "done":
        return seat === undefined ? undefined : this.sortie?.release(seat);
      default:
        if (seat !== undefined) this.sortie?.hear(seat, message);
    }
  }

  /** Takes the host and all who are ready. Anyone else waits for the next run, so nobody can hold this one up. */
  private launch(host: Member, { overlay }: FromClient<"launch">): void {
    const { present, members } = this.roster;
    const entrants = present.filter((member) => member === host || member.profile.ready);
    if (entrants.length < MIN_PILOTS || present.some(({ seat }) => seat !== undefined)) return;
    for (const member of members) {
      member.seat = entrants.includes(member) ? entrants.indexOf(member) : undefined;
      member.profile = { ...member.profile, ready: false };
    }
    const { randomHex } = this.options;
    const pilots = entrants.map(({ profile: { name, ship }, shop }) => ({ name, ship, shop }));
    const terms = { id: randomHex(8), seed: parseInt(randomHex(4), 16), ...this.rules, overlay, pilots };
    this.sortie = new Sortie(terms, this.crew(), this.nowMs);
    this.announce();
  }

  private crew(): Crew {
    const { roster, lines } = this;
    const lineOf = (seat: number): string | undefined => roster.inSeat(seat)?.line;
    return {
      send: (seats, message) => lines.send(seats.map(lineOf), message),
      drop: (seat, reason) => {
        const line = lineOf(seat);
        if (line === undefined) return;
        lines.dismiss(line, reason);
        this.disconnect(line, this.nowMs);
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
    else this.sortie?.release(member.seat);
  }

  private announce(): void {
    const { members, host } = this.roster;
    const shared = { ...this.rules, members: members.map(viewOf), host: members.findIndex((one) => one === host) };
    members.forEach(({ line }, you) => this.lines.send([line], { type: "lobby", lobby: { ...shared, you } }));
  }
}
