import { defaultBible } from "../../../host/content/default-bible.ts";
import { createAudio, type AudioState } from "../../../web/audio/audio.ts";
import { Cues } from "../../../web/audio/cues.ts";
import { Mixer, type Volumes } from "../../../web/audio/mixer.ts";
import { Conductor } from "../../../web/audio/music/conductor.ts";
import type { Mood } from "../../../web/audio/music/mood.ts";
import { Rank } from "../../../web/audio/voices.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";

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
  const [mixer, cues, conductor] = [new Mixer(context), new Cues(defaultBible), new Conductor(defaultBible)];
  if (volumes) mixer.setVolumes(volumes);
  let mostVoices = 0;
  for (let frame = 1; frame * FRAME_S < seconds - FRAME_S; frame++) {
    void context.suspend(frame * FRAME_S).then(() => {
      const nowS = context.currentTime;
      if (frame === 1 || repeat) for (const cue of cues.from(events, 0, nowS)) mixer.play(cue);
      if (mood) conductor.advance(nowS, mood, mixer);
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

/** The pitch of a sound effect, played while the music is in this key, by its zero crossings. */
export async function pitchIn(minorKey: number, hz: number, toHz: number): Promise<number> {
  const context = new OfflineAudioContext(1, SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(context);
  mixer.beginBar({ stepS: 0.1, minorKey, strokes: [] }, 0);
  mixer.play({ sound: [{ wave: "sine", hz, toHz, lengthS: 2, gain: 0.2 }], rank: Rank.Vital });
  const samples = (await context.startRendering()).getChannelData(0).subarray(SAMPLE_RATE / 2);
  return 2 * samples.filter((sample, at) => sample >= 0 && samples[at - 1]! < 0).length;
}

const audio = createAudio();
window.addEventListener("keydown", () => audio.unlock());

export function service(action?: "suspend" | "resume"): AudioState {
  if (action) audio[action]();
  return audio.state;
}
