export const MAX_VOICES = 32;

/** When all voices are busy, a sound can only take them from a lower rank. */
export enum Rank {
  Chatter,
  Action,
  Music,
  Vital,
}

export interface Voice {
  readonly rank: Rank;
  readonly endS: number;
  stop(): void;
}

/** Keeps count of the voices in use. One counts from when it is scheduled, so the limit holds at every moment. */
export class Voices {
  private busy: Voice[] = [];

  /** Frees `count` voices if it can, by stopping the least important. A sound is played whole or not at all. */
  makeRoom(count: number, rank: Rank, nowS: number): boolean {
    this.busy = this.busy.filter(({ endS }) => endS > nowS);
    const lacking = this.busy.length + count - MAX_VOICES;
    if (lacking <= 0) return true;
    const weaker = this.busy.filter((voice) => voice.rank < rank).sort((a, b) => a.rank - b.rank || a.endS - b.endS);
    if (weaker.length < lacking) return false;
    const stopped = weaker.slice(0, lacking);
    for (const voice of stopped) voice.stop();
    this.busy = this.busy.filter((voice) => !stopped.includes(voice));
    return true;
  }

  add(voice: Voice): void {
    this.busy.push(voice);
  }
}
