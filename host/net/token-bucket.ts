export interface Rate {
  /** How much may be taken at once. */
  readonly burst: number;
  readonly perSecond: number;
}

export class TokenBucket {
  private tokens: number;

  constructor(
    private readonly rate: Rate,
    private filledMs: number,
  ) {
    this.tokens = rate.burst;
  }

  /** False, and takes nothing, when there is not enough. */
  take(cost: number, nowMs: number): boolean {
    this.fill(nowMs);
    if (this.tokens < cost) return false;
    this.tokens -= cost;
    return true;
  }

  giveBack(cost: number): void {
    this.tokens += cost;
  }

  isFull(nowMs: number): boolean {
    this.fill(nowMs);
    return this.tokens === this.rate.burst;
  }

  private fill(nowMs: number): void {
    this.tokens = Math.min(this.rate.burst, this.tokens + ((nowMs - this.filledMs) / 1000) * this.rate.perSecond);
    this.filledMs = nowMs;
  }
}
