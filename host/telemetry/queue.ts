// The events that a device keeps, as the JSON Lines that it exports and delivers.

export const TELEMETRY_VERSION = 1;
/** About 150 full runs. Past it, the oldest events go. */
export const MAX_QUEUE_CHARS = 1_000_000;
/** Below the 64 kB that small collectors accept. A longer event travels alone. */
export const MAX_BATCH_CHARS = 60_000;

export interface TelemetryQueue {
  /** Oldest first. Delivered lines stay, so that an export shows all that was sent. */
  readonly lines: readonly string[];
  /** How many older lines have gone. So `lines[i]` has the position `dropped + i` for good. */
  readonly dropped: number;
  /** The position of the first line that is still to deliver. */
  readonly delivered: number;
}

export interface Batch {
  readonly body: string;
  /** The position after its last line. */
  readonly end: number;
}

export const EMPTY_QUEUE: TelemetryQueue = { lines: [], dropped: 0, delivered: 0 };

const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

/** How many lines from the start fit in `maxChars`. */
function countFitting(lines: readonly string[], maxChars: number): number {
  let chars = 0;
  const overflow = lines.findIndex((line) => (chars += line.length + 1) > maxChars);
  return overflow < 0 ? lines.length : overflow;
}

/** Stamps each event with its run and its number in it, by which a reader drops one that was delivered twice. */
export function enqueueRun(queue: TelemetryQueue, runId: string, events: readonly object[]): TelemetryQueue {
  const added = events.map((event, seq) => JSON.stringify({ version: TELEMETRY_VERSION, run: runId, seq, ...event }));
  const lines = [...queue.lines, ...added.filter((line) => line.length < MAX_QUEUE_CHARS)];
  const excess = lines.length - countFitting([...lines].reverse(), MAX_QUEUE_CHARS);
  return { ...queue, lines: lines.slice(excess), dropped: queue.dropped + excess };
}

export function clearQueue(queue: TelemetryQueue): TelemetryQueue {
  return { ...queue, lines: [], dropped: queue.dropped + queue.lines.length };
}

export function exportQueue(queue: TelemetryQueue): string {
  return asText(queue.lines);
}

export function nextBatch(queue: TelemetryQueue): Batch | undefined {
  const start = Math.max(queue.delivered, queue.dropped);
  const waiting = queue.lines.slice(start - queue.dropped);
  if (waiting.length === 0) return undefined;
  const count = Math.max(1, countFitting(waiting, MAX_BATCH_CHARS));
  return { body: asText(waiting.slice(0, count)), end: start + count };
}

export function markDelivered(queue: TelemetryQueue, batch: Batch): TelemetryQueue {
  return { ...queue, delivered: Math.max(queue.delivered, batch.end) };
}
