// Tells what moved between two recordings.
import { runTime, table } from "../../host/node/cli/output.ts";
import { judgePin } from "../../host/pins/judge.ts";
import { checkpointsOf, type Checkpoint, type Pin } from "../../host/pins/pins.ts";

function standing(before: Pin | undefined, after: Pin | undefined): string {
  if (!before || !after) return after ? "new" : "removed";
  const { verdict, mismatch } = judgePin(before, checkpointsOf(after));
  if (mismatch) return `moved by tick ${mismatch.tick}: ${mismatch.sections.join(", ")}`;
  return verdict === "pass" ? "same" : "same start, other length";
}

/** A row for each pin, with its last checkpoint's numbers as `before -> after` where they differ. */
export function changeLines(before: readonly Pin[], after: readonly Pin[]): string[] {
  const row = (id: string): string[] => {
    const [old, now] = [before, after].map((pins) => pins.find((pin) => pin.id === id));
    const ends = [old, now].flatMap((pin) => (pin ? checkpointsOf(pin).slice(-1) : []));
    const cell = (read: (end: Checkpoint) => unknown): string => [...new Set(ends.map(read))].join(" -> ");
    const numbers = [cell(({ tick }) => runTime(tick)), cell(({ kills }) => kills), cell(({ level }) => level)];
    return [id, ...numbers, String(now?.enemyTicks ?? 0), standing(old, now)];
  };
  const ids = new Set([...after, ...before].map(({ id }) => id));
  return table([["pin", "time", "kills", "level", "enemy-ticks", ""], ...[...ids].map(row)]);
}
