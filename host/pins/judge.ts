// Says whether what an engine found is what a pin holds, and if not, where they part.
import { Section } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import { checkpointsOf, type Checkpoint, type Pin } from "./pins.ts";

export type Verdict = "pass" | "fail" | "not-run";

export const VERDICT_LABELS: Record<Verdict, string> = { pass: "PASS", fail: "FAIL", "not-run": "NOT RUN" };

export interface PinResult {
  pin: string;
  verdict: Verdict;
  /** Why it is not a pass. */
  cause?: string;
  /** The first checkpoint that differs, counted from 1, and the sections of the state that differ there. */
  mismatch?: { checkpoint: number; tick: number; sections: string[] };
}

const READABLE_FIELDS = ["tick", "kills", "level", "checksum", "fullChecksum"] as const;

function compare(pinned: Checkpoint, found: Checkpoint): { sections: string[]; fields: string[] } {
  return {
    sections: pinned.sections.flatMap((hash, at) => (hash === found.sections[at] ? [] : [memberName(Section, at)])),
    fields: READABLE_FIELDS.filter((field) => pinned[field] !== found[field]).map(
      (field) => `${field} ${found[field]}, pinned ${pinned[field]}`,
    ),
  };
}

export function judgePin(pin: Pin, found: readonly Checkpoint[]): PinResult {
  const pinned = checkpointsOf(pin);
  for (const [index, expected] of pinned.slice(0, found.length).entries()) {
    const { sections, fields } = compare(expected, found[index] as Checkpoint);
    if (sections.length + fields.length === 0) continue;
    const mismatch = { checkpoint: index + 1, tick: expected.tick, sections };
    const place = `checkpoint ${mismatch.checkpoint} of ${pinned.length} (tick ${expected.tick})`;
    const within = sections.length > 0 ? ` in ${sections.join(", ")}` : "";
    const cause = [`${place} differs${within}`, ...fields.slice(0, 1)].join(": ");
    return { pin: pin.id, verdict: "fail", cause, mismatch };
  }
  if (found.length === pinned.length) return { pin: pin.id, verdict: "pass" };
  if (found.length === 0) return { pin: pin.id, verdict: "not-run", cause: "no checkpoint was reported" };
  return { pin: pin.id, verdict: "fail", cause: `${found.length} checkpoints were reported, not ${pinned.length}` };
}

/** Only passes make a pass: nothing, or a pin that was not run, does not. */
export function overallVerdict(results: readonly { verdict: Verdict }[]): Verdict {
  if (results.some(({ verdict }) => verdict === "fail")) return "fail";
  return results.length > 0 && results.every(({ verdict }) => verdict === "pass") ? "pass" : "not-run";
}
