import { defaultBible } from "../../../host/content/default-bible.ts";
import { createAudio, type AudioState } from "../../../web/audio/audio.ts";
import { Conductor, type Mood } from "../../../web/audio/conductor.ts";
import { Cues } from "../../../web/audio/cues.ts";
import { Mixer, type Volumes } from "../../../web/audio/mixer.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";
import { Rank } from "../../../web/audio/voices.ts";

const SAMPLE_RATE = 44_100;
const FRAME_S = 0.05;

export interface Recording {
  seconds: number;
  /** Played in the first frame, or in every frame with `repeat`. */
  events?: WorldEvent[];
  repeat?: boolean;
  mood?: Mood;
  volumes?: Volumes;
}

/** Watches the context's sources from outside, and returns a count of those that are started and not yet over. */
function countVoices(context: OfflineAudioContext): () => number {
  const endsS = new Map<AudioScheduledSourceNode, number>();
  const watched = <Source extends AudioScheduledSourceNode>(source: Source): Source => {
    const stop = source.stop.bind(source);
    source.stop = (atS = 0) => {
      endsS.set(source, atS);
      stop(atS);
    };
    return source;
  };
  const [oscillator, buffer] = [context.createOscillator.bind(context), context.createBufferSource.bind(context)];
  context.createOscillator = () => watched(oscillator());
  context.createBufferSource = () => watched(buffer());
  return () => [...endsS.values()].filter((endS) => endS > context.currentTime).length;
}

export async function record({ seconds, events = [], repeat, mood, volumes }: Recording) {
  const context = new OfflineAudioContext(2, SAMPLE_RATE * seconds, SAMPLE_RATE);
  const voicesInUse = countVoices(context);
  const [mixer, cues, conductor] = [new Mixer(context), new Cues(defaultBible), new Conductor()];
  if (volumes) mixer.setVolumes(volumes);
  let mostVoices = 0;
  for (let frame = 1; frame * FRAME_S < seconds - FRAME_S; frame++) {
    void context.suspend(frame * FRAME_S).then(() => {
      const nowS = context.currentTime;
      if (frame === 1 || repeat) for (const cue of cues.from(events, 0, nowS)) mixer.play(cue);
      if (mood) conductor.advance(nowS, mood, (sound, atS) => mixer.play({ sound, rank: Rank.Music }, atS));
      mostVoices = Math.max(mostVoices, voicesInUse());
      return context.resume();
    });
  }
  const sound = await context.startRendering();
  const samples = [...sound.getChannelData(0), ...sound.getChannelData(1)];
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const rms = Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  return { peak, rms, mostVoices };
}

const audio = createAudio();
window.addEventListener("keydown", () => audio.unlock());

export function service(action?: "suspend" | "resume"): AudioState {
  if (action) audio[action]();
  return audio.state;
}
