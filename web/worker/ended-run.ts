// What the worker does with a run that is over: loop its last moments, and start practice or the Breach from it.
import { EventType, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { loaderOf } from "../../host/core.ts";
import { Excerpt } from "../../host/replay/excerpt.ts";
import type { PlayOptions } from "../../host/replay/playback.ts";
import type { Core, Run } from "../../host/run/api.ts";
import { readReplay, type Replay } from "../../host/run/record/replay-file.ts";
import { PRACTICE_TICKS, type RecentMarks } from "./recent-marks.ts";
import type { Picture } from "./protocol.ts";
import type { SequelRequest } from "./turn-source.ts";
import { pictureOf, type PictureSource } from "./window-player.ts";

const LAST_MOMENTS_TICKS = 8 * TICKS_PER_SECOND;
/** The loop rests on the last tick for this long, while the wreck comes apart. */
const REST_TICKS = 1.5 * TICKS_PER_SECOND;
/** The loop is there to show what came for the ship, which the glare of its own weapons would hide. */
const OWN_FIRE: readonly number[] = [EventType.Fire, EventType.Hit, EventType.Burst, EventType.Arc, EventType.Reaction];

/** The run that the results are about. */
export interface EndedRun {
  readonly run: Run;
  readonly replay: string;
  readonly marks: RecentMarks;
  lastMoments?: Promise<PictureSource>;
}

/** Practice never goes back to before its own start, or the Breach's: the second try is the same as the first. */
function practiceTick({ commands, end }: Replay): number {
  const beginnings = commands.filter(({ type }) => type === "reseed" || type === "breach").map(({ tick }) => tick);
  return Math.max(0, end.tick - PRACTICE_TICKS, ...beginnings.slice(-1));
}

export async function startSequel(
  core: Core,
  { text, command }: SequelRequest,
  ended: EndedRun | undefined,
  options: PlayOptions,
): Promise<Run> {
  const replay = readReplay(text);
  const tick = command.type === "breach" ? replay.end.tick : practiceTick(replay);
  const from = ended?.replay === text ? await ended.marks.upTo(tick) : undefined;
  const { run } = await Excerpt.at(loaderOf(core), replay, tick, { ...options, from });
  run.apply(command);
  return run;
}

export async function loopLastMoments(core: Core, ended: EndedRun, options: PlayOptions): Promise<PictureSource> {
  const tick = Math.max(0, ended.run.tick - LAST_MOMENTS_TICKS);
  const from = await ended.marks.upTo(tick);
  const excerpt = await Excerpt.at(loaderOf(core), readReplay(ended.replay), tick, { ...options, from });
  let restedTicks = 0;
  return (dueTicks): Picture | undefined => {
    if (excerpt.finished) {
      if ((restedTicks += dueTicks) < REST_TICKS) return undefined;
      restedTicks = 0;
      excerpt.restart();
    }
    excerpt.advance(dueTicks);
    const picture = pictureOf(excerpt.run);
    return { ...picture, events: picture.events.filter(({ type }) => !OWN_FIRE.includes(type)) };
  };
}
