// How often a stretch of music comes again.

/** The notes of a bar, each as a text that is the same for the same pitch on the same step. */
export type HeardBar = readonly string[];

const STRETCH_BARS = 16;
/** Two stretches are the same music when they share this much of their notes, whatever plays them and however loud. */
const ALIKE = 0.75;

/** The most times that any 16 bars, beginning at any bar line, are heard without overlapping. */
export function mostOccurrences(heard: readonly HeardBar[]): number {
  const bars = heard.map((notes) => new Set(notes));
  const shared = bars.map((one) => bars.map((other) => [...one].filter((note) => other.has(note)).length));
  const inCommon = (first: number, second: number): number => {
    let notes = 0;
    for (let bar = 0; bar < STRETCH_BARS; bar++) notes += shared[first + bar]?.[second + bar] ?? 0;
    return notes;
  };
  let most = 0;
  for (let first = 0; first + STRETCH_BARS <= bars.length; first++) {
    let count = 0;
    for (let other = 0; other + STRETCH_BARS <= bars.length; other++) {
      if (inCommon(first, other) < ALIKE * Math.max(inCommon(first, first), inCommon(other, other))) continue;
      count++;
      other += STRETCH_BARS - 1;
    }
    most = Math.max(most, count);
  }
  return most;
}
