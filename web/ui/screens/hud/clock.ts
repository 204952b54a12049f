// The run's clock, and what it is counting towards.
import { TICKS_PER_SECOND } from "../../../../assembly/abi.ts";
import { clock } from "../../../language/format.ts";
import { HUD } from "../../../messages/hud.ts";
import type { RunState } from "../../../worker/protocol.ts";
import { stagesOf } from "../../game/names.ts";
import { column, text, type Tone, type Widget } from "../../widgets.ts";

type Phase =
  | { readonly kind: "bossAt" | "bossIn" | "overtimeIn"; readonly seconds: number }
  | { readonly kind: "overtime" }
  | { readonly kind: "breach"; readonly horde: number };

export interface ClockFace {
  readonly seconds: number;
  readonly phase: Phase | undefined;
  readonly practice: boolean;
}

/** Until then the line gives the boss's time, and so is not painted again each second. */
const COUNTDOWN_S = 60;
/** It stays the same as the words change, so that only they are painted again. */
const PHASE_WIDTH = 216;

/** Only in a run of one stage is the run's time the stage's. */
function phaseOf({ bible, setup, info }: RunState, seconds: number): Phase | undefined {
  if (info.breach) return { kind: "breach", horde: info.breach.horde };
  const [stage, next] = stagesOf(bible, setup.mode);
  if (stage?.boss === undefined || stage.objective !== "survive" || next) return undefined;
  if (seconds < stage.goal - COUNTDOWN_S) return { kind: "bossAt", seconds: stage.goal };
  if (seconds < stage.goal) return { kind: "bossIn", seconds: stage.goal - seconds };
  if (stage.overtime_s === 0) return undefined;
  return seconds < stage.overtime_s
    ? { kind: "overtimeIn", seconds: stage.overtime_s - seconds }
    : { kind: "overtime" };
}

/** In the Breach it shows the Breach's own time, which is the score. @param tallied The state that the counters show. */
export function clockFace({ tick, info }: RunState, tallied: RunState): ClockFace {
  const seconds = Math.floor((info.breach?.ticks ?? tick) / TICKS_PER_SECOND);
  return { seconds, phase: phaseOf(tallied, seconds), practice: info.practice };
}

function worded(phase: Phase): [words: string, tone: Tone] {
  switch (phase.kind) {
    case "bossAt":
      return [HUD.finalBossAt({ time: clock(phase.seconds) }), "muted"];
    case "bossIn":
      return [HUD.finalBossIn({ time: clock(phase.seconds) }), "warn"];
    case "overtimeIn":
      return [HUD.overtimeIn({ time: clock(phase.seconds) }), "warn"];
    case "overtime":
      return [HUD.overtime(), "danger"];
    case "breach":
      return [HUD.breach(phase), "gold"];
  }
}

/** An upright phone has no room beside the pilot for more than the time, and shows the rest under it. */
export function clockOf({ seconds, phase, practice, id }: Partial<ClockFace> & { id: "timer" | "phase" }): Widget {
  const [words, tone] = phase ? worded(phase) : [];
  const line = { style: "label", align: "center" } as const;
  return column(
    { id, surface: "glass", pad: [5, 12], width: phase && PHASE_WIDTH, island: true },
    seconds !== undefined && text(clock(seconds), { style: "heading", align: "center", role: "timer" }),
    words !== undefined && text(words, { ...line, tone }),
    practice && text(HUD.practice(), { ...line, tone: "accent" }),
  );
}
