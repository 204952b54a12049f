// What the music is told of a run.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { Mood } from "../../audio/music/mood.ts";
import { rowOf, stagesOf } from "../../ui/game/names.ts";
import type { RunState } from "../../worker/protocol.ts";

export type HeardRun = Pick<RunState, "serial" | "bible" | "setup" | "tick" | "info" | "pilots">;

/** The acts share the time until Survival's final boss. */
const ACTS_TICKS = 14 * 60 * TICKS_PER_SECOND;

/** A mode that is a journey through stages moves on with them. The tutorial's are only lessons. */
function progressOf({ bible, setup, tick, info }: HeardRun): number {
  const stages = stagesOf(bible, setup.mode);
  if (stages.length < 2 || rowOf(bible.modes, setup.mode).teaches) return tick / ACTS_TICKS;
  return (stages.findIndex(({ id }) => id === info.stage) + 0.5) / stages.length;
}

function placeOf({ bible, info }: HeardRun): Pick<Mood, "score" | "inBreach"> {
  const map = bible.maps.find(({ id }) => id === info.map);
  return { score: map?.music ?? map?.id, inBreach: info.breach !== null };
}

export function moodOf(scene: Mood["scene"], run: HeardRun): Mood {
  const evolutions: string[] = [];
  for (const { weapons } of run.pilots) {
    for (const { evolution } of weapons) if (evolution && !evolutions.includes(evolution)) evolutions.push(evolution);
  }
  const { pressure, boss } = run.info;
  const { score, inBreach } = placeOf(run);
  const name = `${run.serial}/${run.setup.seed}`;
  return { scene, run: name, score, progress: progressOf(run), pressure, boss: boss?.id, evolutions, inBreach };
}
