// What the music is told in the course of a run: the autopilot's Survival, then a victory and the Breach.
import { EventFlag, EventType, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { defaultBible as bible } from "../../host/content/default-bible.ts";
import { loadCore } from "../../host/index.ts";
import { autopilotStep, cardFor } from "../../host/run/autoplay.ts";
import { event, times } from "../../tests/web/render/support.ts";
import { moodOf } from "../../web/app/run/mood.ts";
import type { Mood } from "../../web/audio/music/mood.ts";
import type { WorldEvent } from "../../web/render/draw-context.ts";
import { readRun } from "../../web/worker/read-state.ts";

export interface Moment {
  /** What its loudness is counted towards. */
  readonly part: string;
  readonly lengthS: number;
  readonly mood: Mood;
}

export const ACTS = ["act 1", "act 2", "act 3"];
export const BREACH = "Breach";
const RUN_TICKS = 15 * 60 * TICKS_PER_SECOND;
/** The music goes on while an offer is read, so a run's is longer than its clock says. */
const OFFER_S = 3;
const VICTORY_S = 30;
const BREACH_S = 210;

export async function wholeRun(score: string, seed: number): Promise<Moment[]> {
  const run = await (await loadCore()).start({ seed, sandbox: true });
  run.dev.setInvulnerable(true);
  const moments: Moment[] = [];
  const moodNow = (): Mood => ({ ...moodOf("flight", { ...readRun(run), serial: 1, bible }), score });
  const listen = (lengthS: number): void => {
    const mood = moodNow();
    moments.push({ part: ACTS[Math.floor((mood.progress ?? 0) * ACTS.length)] ?? "ending", lengthS, mood });
  };
  while (run.tick < RUN_TICKS) {
    const offer = run.status === "levelup" ? run.offer() : null;
    if (offer) {
      listen(OFFER_S);
      run.pick(cardFor("best", run, offer));
    } else if (autopilotStep(run) === 0) break;
    else if (run.tick % TICKS_PER_SECOND === 0) listen(1);
  }
  return [
    ...moments,
    { part: "victory", lengthS: VICTORY_S, mood: { ...moodNow(), scene: "victory" } },
    { part: BREACH, lengthS: BREACH_S, mood: { ...moodNow(), inBreach: true, pressure: 1 } },
  ];
}

/** The events of successive frames, over and over: all that a flight makes, as often and as loud as it can be heard. */
export function breachEvents(): WorldEvent[][] {
  const { Kill, Hit, Burst, Arc, EnemyBlast, Collect } = EventType;
  const din = [Kill, Hit, Burst, Arc, EnemyBlast, Collect].flatMap((type) => times(256, () => event(type)));
  const everyFrame = [
    ...din,
    ...times(bible.weapons.length, (kind) => event(EventType.Fire, { kind, flags: EventFlag.Evolved })),
    ...times(bible.reactions.length, (kind) => event(EventType.Reaction, { kind })),
  ];
  const blows = [event(EventType.PilotHurt), event(EventType.Kill, { flags: EventFlag.Elite })];
  const climax = [event(EventType.Bomb), event(EventType.Surge), event(EventType.Kill, { flags: EventFlag.Boss })];
  return times(23, (frame) => [...everyFrame, ...(frame % 4 === 0 ? blows : []), ...(frame === 0 ? climax : [])]);
}
