// A room and its players on a simulated network. All chance comes from one seed, and time is only a number.
import { expect } from "vitest";
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { Overlay } from "../../../host/content/overlay.ts";
import type { Dial, SocketEvents } from "../../../host/net/link.ts";
import { Room } from "../../../host/net/room/room.ts";
import { core, Player, type PlayerOptions } from "./player.ts";

const CODE = "48210937";

/** mulberry32: numbers from 0 up to 1. */
function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** One direction of a TCP connection: late, but in order. */
type Pipe = { dueMs: number; deliver(): void }[];

/** One player's way to the relay. */
export class Route {
  /** Each way. */
  latencyMs = 20;
  jitterMs = 0;
  /** What opening a connection takes, as over TCP and TLS. */
  openingRoundTrips = 0;
  /** Nothing moves until then, and then all of it does. */
  stalledUntilMs = 0;
  /** Until then, dialling fails. */
  downUntilMs = 0;
  /** Of the messages, both ways. */
  bytes = 0;
  /** Changes what the player sends. */
  tamper = (text: string): string => text;
  private readonly up: Pipe = [];
  private readonly down: Pipe = [];
  private current: { line: string; events: SocketEvents } | undefined;

  constructor(private readonly net: Network) {}

  readonly dial: Dial = (_code, events) => {
    const { net } = this;
    const line = net.register(this, events);
    this.current = { line, events };
    const isUp = net.nowMs >= this.downUntilMs;
    if (isUp) this.toRelay(() => net.room.connect(line, net.nowMs));
    if (isUp) this.up.at(-1)!.dueMs += 2 * this.latencyMs * this.openingRoundTrips;
    this.toPlayer(() => (isUp ? events.opened() : events.closed("unreachable")));
    this.down.at(-1)!.dueMs += 2 * this.latencyMs * this.openingRoundTrips;
    return {
      send: (text) => {
        this.bytes += text.length;
        const sent = this.tamper(text);
        this.toRelay(() => net.room.receive(line, sent, net.nowMs));
      },
      close: () => this.toRelay(() => net.room.disconnect(line, net.nowMs)),
    };
  };

  /** Both ends learn of it, and whatever was on its way is lost. */
  cut(seconds: number): void {
    this.up.length = this.down.length = 0;
    this.downUntilMs = this.net.nowMs + seconds * 1000;
    this.net.room.disconnect(this.current!.line, this.net.nowMs);
    this.current!.events.closed("lost");
  }

  stall(seconds: number): void {
    this.stalledUntilMs = this.net.nowMs + seconds * 1000;
  }

  toPlayer(deliver: () => void): void {
    this.down.push({ dueMs: this.arrival(), deliver });
  }

  flush(): void {
    const { nowMs } = this.net;
    if (nowMs < this.stalledUntilMs) return;
    for (const pipe of [this.up, this.down]) while (pipe[0] && pipe[0].dueMs <= nowMs) pipe.shift()!.deliver();
  }

  private toRelay(deliver: () => void): void {
    this.up.push({ dueMs: this.arrival(), deliver });
  }

  private arrival(): number {
    return this.net.nowMs + this.latencyMs + this.net.random() * this.jitterMs;
  }
}

export type SimPlayer = Player & { readonly route: Route };

export class Network {
  nowMs = 0;
  readonly random: () => number;
  readonly room: Room;
  players: SimPlayer[] = [];
  private readonly lines: { route: Route; events: SocketEvents }[] = [];

  constructor(seed = 1) {
    this.random = seeded(seed);
    const sockets = {
      send: (line: string, text: string): void => {
        const { route, events } = this.lines[Number(line)]!;
        route.bytes += text.length;
        route.toPlayer(() => events.heard(text));
      },
      close: (line: string): void => {
        const { route, events } = this.lines[Number(line)]!;
        route.toPlayer(() => events.closed("lost"));
      },
    };
    const digit = (): string => Math.floor(this.random() * 16).toString(16);
    const randomHex = (bytes: number): string => Array.from({ length: 2 * bytes }, digit).join("");
    this.room = new Room({ code: CODE, sockets, randomHex }, 0);
  }

  register(route: Route, events: SocketEvents): string {
    return String(this.lines.push({ route, events }) - 1);
  }

  /** @param downS For how long its dialling fails. */
  async join(options: PlayerOptions = {}, downS = 0): Promise<SimPlayer> {
    const route = new Route(this);
    route.downUntilMs = this.nowMs + downS * 1000;
    const player = Object.assign(new Player(route.dial, options), { route });
    this.players.push(player);
    await this.run(0.2);
    return player;
  }

  /** The player's page is gone without a word. */
  kill(player: SimPlayer): void {
    player.route.cut(Infinity);
    this.players = this.players.filter((other) => other !== player);
  }

  async run(seconds: number): Promise<void> {
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) await this.tick();
  }

  /** Returns the seconds that it took. Not getting there is a hang. */
  async until(reached: () => unknown, maxSeconds = 120): Promise<number> {
    for (let tick = 0; tick <= maxSeconds * TICKS_PER_SECOND; tick++) {
      if (reached()) return tick / TICKS_PER_SECOND;
      await this.tick();
    }
    throw new Error(`Not reached within ${maxSeconds} s: ${String(reached)}`);
  }

  private async tick(): Promise<void> {
    this.nowMs += 1000 / TICKS_PER_SECOND;
    if (!this.room.spent && this.nowMs >= this.room.wakeMs) this.room.advance(this.nowMs);
    for (const player of this.players) {
      player.route.flush();
      if (player.peer?.loading) await player.peer.loading;
      player.tick(this.nowMs);
    }
  }
}

export interface Launch {
  readonly seed?: number;
  readonly overlay?: Overlay;
  readonly ruleset?: "crystals" | "reactions";
}

/** A room whose players have all begun a run. */
export async function launched(pilots: number | PlayerOptions[], launch: Launch = {}) {
  const { seed, overlay = {}, ruleset = "crystals" } = launch;
  const net = new Network(seed);
  for (const options of typeof pilots === "number" ? Array<PlayerOptions>(pilots).fill({}) : pilots) {
    await net.join(options);
  }
  const players = [...net.players] as [SimPlayer, SimPlayer, SimPlayer, SimPlayer];
  players[0].link.send({ type: "rules", ruleset, difficulty: "normal" });
  players[0].link.send({ type: "launch", overlay });
  await net.until(() => players.every(({ peer }) => peer?.match), 1);
  return { net, players };
}

/** None was ever told of a desync, all have the same checksum for a recent second, and their replays verify. */
export async function expectAgreement(net: Network, players: readonly Player[]): Promise<void> {
  await net.run(3);
  expect(players.flatMap(({ reports }) => reports)).toEqual([]);
  await expectSameRun(players);
}

export async function expectSameRun(players: readonly Player[]): Promise<void> {
  const latest = players.map(({ checks }) => Math.max(...checks.keys()));
  const sums = players.map(({ checks }) => checks.get(Math.min(...latest)));
  expect(sums[0]).toMatch(/^[0-9a-f]{16}$/);
  expect(new Set(sums).size).toBe(1);
  expect((await core.playReplay(players.at(-1)!.run.replay())).mismatches).toEqual([]);
}
