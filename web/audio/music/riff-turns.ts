const TURN_BARS = 2;
/** With fewer evolutions than this, some turns are rests, so that one alone does not wear thin. */
const LEAST_PLACES = 4;
/** A new evolution's riff plays alone for this long. */
const DEBUT_BARS = 4;

/** Says whose riffs are heard: two at a time, since a full build's all at once would be a smear. */
export class RiffTurns {
  /** One for each of the coming bars. */
  private readonly debuts: string[] = [];

  /** @param held What a run holds from its start, as when it is resumed, is not new. */
  constructor(private held: readonly string[] = []) {}

  /** Call it once for each bar. Gives the evolution on the left and the one on the right. */
  next(held: readonly string[], bar: number): (string | undefined)[] {
    for (const id of held) if (!this.held.includes(id)) this.debuts.push(...Array<string>(DEBUT_BARS).fill(id));
    this.held = held;
    if (this.debuts.length > 0) return [this.debuts.shift()];
    const first = 2 * Math.floor(bar / TURN_BARS);
    return [first, first + 1].map((turn) => held[turn % Math.max(held.length, LEAST_PLACES)]);
  }
}
