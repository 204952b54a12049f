// What the processes on one Redis know of each other. Redis holds only a copy of it, which each process keeps true.
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import type { RoomContext } from "./colyseus-room.ts";
import type { SharedRedis } from "./redis.ts";

/** A hash, by process, of how many more rooms it can hold. */
const SPACE_KEY = "shardwake:space";
/** Mends what no reconnection announces: a flush, or being struck off by a process that took this one for dead. */
const RELIST_MS = 10_000;
/** Each process dials Redis again within 2 s, so after this long all have listed their rooms. */
const SETTLE_MS = 3000;

export class RoomDirectory {
  private settled: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly redis: SharedRedis,
    private readonly context: RoomContext,
  ) {}

  async open(): Promise<void> {
    this.timer = setInterval(() => void this.relist(), RELIST_MS);
    this.redis.onReturn(() => (this.settled = Promise.all([this.relist(), sleep(SETTLE_MS)])));
    await this.relist();
  }

  close(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    void this.redis.presence.hdel(SPACE_KEY, matchMaker.processId).catch(() => undefined);
  }

  /** A room is not denied while Redis may be filling again, and not promised when its process has died. */
  async has(code: string): Promise<boolean> {
    if (await this.isListed(code)) return true;
    await this.settled;
    return this.isListed(code);
  }

  /** The process with space for the most rooms. */
  async roomiest(): Promise<string> {
    const [space, alive] = await Promise.all([this.redis.presence.hgetall(SPACE_KEY), this.liveProcesses()]);
    const spaceAt = (id: string): number => Number(space[id] ?? 0);
    return alive.reduce((best, id) => (spaceAt(id) > spaceAt(best) ? id : best), matchMaker.processId);
  }

  /** If Redis refuses, the next listing makes up for it. */
  async publishSpace(): Promise<void> {
    if (!this.timer) return;
    const space = String(this.context.maxRooms - this.context.rooms.size);
    await this.redis.presence.hset(SPACE_KEY, matchMaker.processId, space).catch(() => undefined);
  }

  private async isListed(code: string): Promise<boolean> {
    const listing = await matchMaker.getRoomById(code);
    return Boolean(listing) && (await this.liveProcesses()).includes(listing.processId);
  }

  /** A process that is killed leaves its channel at once. One that hangs is taken out of Colyseus's statistics. */
  private async liveProcesses(): Promise<string[]> {
    const [channels, counted] = await Promise.all([this.redis.presence.channels("p:*"), matchMaker.stats.fetchAll()]);
    return counted.map(({ processId }) => processId).filter((id) => channels.includes(`p:${id}`));
  }

  /** A Redis that refuses, as when it is full or still loading, is asked again the next time. */
  private async relist(): Promise<void> {
    if (!this.timer || !this.redis.isUp()) return;
    const listings = [...this.context.rooms.values()].map((listing) => listing.save());
    await Promise.allSettled([...listings, this.publishSpace(), matchMaker.stats.persist(true)]);
  }
}
