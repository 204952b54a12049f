/** A lock may be refused or taken back to save the battery. It is asked for again after this long. */
export const RETRY_S = 5;

/** It needs a secure context. */
const requestLock = (): Promise<WakeLockSentinel> | undefined =>
  (navigator as Partial<Navigator>).wakeLock?.request("screen");

type Lock = Pick<WakeLockSentinel, "released" | "release">;

/** Keeps the display awake, which a pad's input does not. */
export class WakeLock {
  private wanted = false;
  private lock: Lock | undefined;
  private asking = false;
  private askAtS = -Infinity;

  constructor(private readonly request: () => Promise<Lock> | undefined = requestLock) {}

  /** Call it in every frame in which the display must stay on. */
  hold(nowS: number): void {
    this.wanted = true;
    if (this.asking || nowS < this.askAtS || this.lock?.released === false) return;
    this.askAtS = nowS + RETRY_S;
    void this.ask();
  }

  release(): void {
    this.wanted = false;
    this.askAtS = -Infinity;
    void this.lock?.release();
    this.lock = undefined;
  }

  private async ask(): Promise<void> {
    this.asking = true;
    this.lock = await this.request()?.catch(() => undefined);
    this.asking = false;
    if (!this.wanted) this.release();
  }
}
