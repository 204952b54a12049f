// Some drivers list one pad twice, and some also type a key for each of its buttons. This makes one press of the two.
import { type Control, type DeviceId, LOCAL_DEVICE } from "./intents.ts";

/** The second report of a press comes within this long of the first. */
export const ECHO_S = 0.08;
/** How far the evidence can pile up either way, and so how many presses it takes to overturn it. */
const MAX_EVIDENCE = 2;

interface Pair {
  readonly devices: readonly [DeviceId, DeviceId];
  /** Goes up with each press that both report, and down with each that one makes alone. Above 0, they are one. */
  evidence: number;
  /** The one that was heard first when they were found to be one. */
  original?: DeviceId;
  /** Presses that the other may yet report. */
  unanswered: { readonly id: DeviceId; readonly controls: readonly Control[]; readonly atS: number }[];
}

const isOne = ({ evidence }: Pair): boolean => evidence > 0;

/** Two players also press together now and then. They have pressed apart before, and that tells them from one pad. */
export class Duplicates {
  private pairs: Pair[] = [];

  add(id: DeviceId, others: readonly DeviceId[]): void {
    // Keys that echo a pad are the rarer case, so it takes a second press to believe in them.
    const pairWith = (other: DeviceId): Pair => ({
      devices: [other, id],
      evidence: other === LOCAL_DEVICE ? -1 : 0,
      unanswered: [],
    });
    this.pairs.push(...others.map(pairWith));
  }

  remove(id: DeviceId): void {
    this.pairs = this.pairs.filter(({ devices }) => !devices.includes(id));
  }

  /** The pad that this one is a second listing of, or else itself. */
  originalOf(id: DeviceId): DeviceId {
    const pair = this.pairsOf(id).find((each) => isOne(each) && !each.devices.includes(LOCAL_DEVICE));
    return pair?.original ?? id;
  }

  /** Notes a fresh press or step, and says whether another device has just reported the same one. */
  isEcho(id: DeviceId, controls: readonly Control[], nowS: number): boolean {
    let echo = false;
    for (const pair of this.pairsOf(id)) {
      const recent = pair.unanswered.filter(({ atS }) => nowS - atS <= ECHO_S);
      const first = recent.find((press) => press.id !== id && press.controls.some((each) => controls.includes(each)));
      pair.evidence = Math.max(-MAX_EVIDENCE, pair.evidence - (pair.unanswered.length - recent.length));
      pair.unanswered = first ? recent.filter((press) => press !== first) : [...recent, { id, controls, atS: nowS }];
      if (!first) continue;
      if (!isOne(pair)) pair.original = this.originalOf(first.id);
      pair.evidence = Math.min(MAX_EVIDENCE, pair.evidence + 1);
      echo ||= isOne(pair);
    }
    return echo;
  }

  private pairsOf(id: DeviceId): Pair[] {
    return this.pairs.filter(({ devices }) => devices.includes(id));
  }
}
