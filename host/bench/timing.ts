// Timing several things against each other on a machine that is doing other work too.

/** Milliseconds from any origin: CPU time where the platform has it. */
export type Clock = () => number;

export interface Subject {
  /** Called before each batch, and not timed. */
  prepare?(): void;
  /** Does one batch of work, and returns how many units (ticks, calls) that was. */
  runBatch(): number;
}

/** Milliseconds per unit: the median batch, and the quartiles around it. */
export interface Timing {
  medianMs: number;
  lowMs: number;
  highMs: number;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below = NaN, above = NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place - Math.floor(place));
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function timingOf(samplesMs: readonly number[]): Timing {
  return { medianMs: median(samplesMs), lowMs: quantile(samplesMs, 0.25), highMs: quantile(samplesMs, 0.75) };
}

/** Half the distance between the quartiles, as a share of the median. */
export const spreadOf = ({ medianMs, lowMs, highMs }: Timing): number => (highMs - lowMs) / 2 / medianMs;

/** Whether the middle halves of two timings overlap, in which case their difference says nothing. */
export const isNoise = (a: Timing, b: Timing): boolean => a.lowMs <= b.highMs && b.lowMs <= a.highMs;

export interface Schedule {
  clock: Clock;
  rounds: number;
  /** Called after each round. A page can draw here, or throw to stop. */
  onRound?: (done: number) => void | Promise<void>;
}

/** Rounds that are run but not counted, while compilers and caches settle. */
const WARM_UP_ROUNDS = 2;

/** Every round runs a batch of each subject, so that a slow spell of the machine falls on all of them alike. */
export async function interleave(subjects: readonly Subject[], schedule: Schedule): Promise<Timing[]> {
  const { clock, rounds, onRound } = schedule;
  const samples = subjects.map((): number[] => []);
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) {
      subject.prepare?.();
      const began = clock();
      const units = subject.runBatch();
      if (round >= 0) samples[index]?.push((clock() - began) / units);
    }
    await onRound?.(Math.max(round + 1, 0));
  }
  return samples.map(timingOf);
}
