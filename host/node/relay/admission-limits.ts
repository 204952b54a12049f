import type { IncomingMessage } from "node:http";
import { readCode } from "../../net/code.ts";
import type { Reason } from "../../net/reasons.ts";
import { type Rate, TokenBucket } from "../../net/token-bucket.ts";
import { ROOM_NAME } from "../../net/transport.ts";

/** What one client address may do. */
export interface AddressRates {
  readonly newRooms: Rate;
  readonly joins: Rate;
  readonly wrongCodes: Rate;
}

export const ADDRESS_RATES: AddressRates = {
  newRooms: { burst: 10, perSecond: 1 / 15 },
  joins: { burst: 60, perSecond: 2 },
  wrongCodes: { burst: 10, perSecond: 1 / 6 },
};

/** The client sends `{}`. All that it has to say comes later, over the socket. */
const MAX_BODY_BYTES = 64;
const SWEEP_MS = 60_000;

export interface AdmissionOptions {
  readonly limits: AddressRates;
  /** Whether a proxy in front says who the client is. Without one, the client could say anything. */
  readonly trustProxy: boolean;
  roomExists(code: string): Promise<boolean>;
  nowMs(): number;
}

/** Lets two kinds of request through to Colyseus's matchmaker: for a new room, and for a room by its code. */
export class AdmissionLimits {
  private readonly buckets = new Map<string, TokenBucket>();
  private sweptMs = 0;

  constructor(private readonly options: AdmissionOptions) {}

  /** Nothing when the request may pass. */
  async refusal(request: IncomingMessage): Promise<Reason | undefined> {
    const [, method, name = ""] = /^\/matchmake\/(create|joinById)\/(\w+)$/.exec(request.url ?? "") ?? [];
    const isSmall = Number(request.headers["content-length"]) <= MAX_BODY_BYTES;
    if (request.method !== "POST" || !method || !isSmall || (method === "create" && name !== ROOM_NAME))
      return "malformed";
    const nowMs = this.options.nowMs();
    this.sweep(nowMs);
    const bucket = (kind: keyof AddressRates): TokenBucket => this.bucket(kind, this.addressOf(request), nowMs);
    if (method === "create") return bucket("newRooms").take(1, nowMs) ? undefined : "too-often";
    // Paid before the look-up, so that guesses sent all at once are counted too.
    const guesses = bucket("wrongCodes");
    if (!bucket("joins").take(1, nowMs) || !guesses.take(1, nowMs)) return "too-often";
    if (readCode(name) === undefined || !(await this.options.roomExists(name))) return "no-room";
    guesses.giveBack(1);
    return undefined;
  }

  /** A proxy adds the address that it saw at the end of the list. What comes before is the client's own word. */
  private addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.options.trustProxy ? headers["x-forwarded-for"]?.toString().split(",").pop() : undefined;
    return forwarded?.trim() ?? socket.remoteAddress ?? "";
  }

  private bucket(kind: keyof AddressRates, address: string, nowMs: number): TokenBucket {
    const key = `${kind} ${address}`;
    const bucket = this.buckets.get(key) ?? new TokenBucket(this.options.limits[kind], nowMs);
    this.buckets.set(key, bucket);
    return bucket;
  }

  private sweep(nowMs: number): void {
    if (nowMs - this.sweptMs < SWEEP_MS) return;
    this.sweptMs = nowMs;
    for (const [key, bucket] of this.buckets) if (bucket.isFull(nowMs)) this.buckets.delete(key);
  }
}
