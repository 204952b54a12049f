// Plays minutes of a run through the page's own mixer, offline, for scripts/music.ts.
import { defaultBible } from "../../../host/content/default-bible.ts";
import { loudnessOf, SAMPLE_RATE } from "../../../scripts/music/loudness.ts";
import { Spectrogram } from "../../../scripts/music/spectrogram.ts";
import type { Moment } from "../../../scripts/music/whole-run.ts";
import { Cues } from "../../../web/audio/cues.ts";
import { beforeLimiter, Mixer } from "../../../web/audio/mixer.ts";
import { Conductor, type Players } from "../../../web/audio/music/conductor.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";

const FRAME_S = 0.1;

export interface Plan {
  moments: Moment[];
  /** Those of each frame, over and over. */
  events?: WorldEvent[][];
}

export interface Measures {
  minutes: number;
  bars: string[][];
  melodyBars: string[][];
  /** By part. */
  loudness: Record<string, number>;
  /** Full scale is 1. */
  peakBeforeLimiter: number;
  spectrogram: string;
}

/** The mixer, and a note of all that it is given. */
function noting(mixer: Mixer): Players & Pick<Measures, "bars" | "melodyBars"> {
  const [bars, melodyBars]: [string[][], string[][]] = [[], []];
  return {
    ...{ bars, melodyBars },
    beginBar(bar, atS) {
      for (const list of [bars, melodyBars]) list.push([]);
      mixer.beginBar(bar, atS);
    },
    strike(stroke, atS) {
      const { part, step, pitch } = stroke;
      if (pitch !== undefined) bars.at(-1)!.push(`${step} ${pitch}`);
      if (part === "lead") melodyBars.at(-1)!.push(`${step} ${pitch}`);
      mixer.strike(stroke, atS);
    },
  };
}

function loudnessByPart(frames: readonly Moment[], channels: Float32Array[]): Measures["loudness"] {
  const parts = frames.map(({ part }) => part);
  const sampleAt = (frame: number): number => Math.round(frame * FRAME_S * SAMPLE_RATE);
  const within = (part: string): Float32Array[] =>
    channels.map((samples) => samples.subarray(sampleAt(parts.indexOf(part)), sampleAt(parts.lastIndexOf(part) + 1)));
  return Object.fromEntries([...new Set(parts)].map((part) => [part, loudnessOf(within(part))]));
}

export async function record({ moments, events = [[]] }: Plan): Promise<Measures> {
  const frames = moments.flatMap((moment) => Array<Moment>(Math.round(moment.lengthS / FRAME_S)).fill(moment));
  const lengthS = (frames.length + 1) * FRAME_S;
  const context = new OfflineAudioContext(2, Math.round(lengthS * SAMPLE_RATE), SAMPLE_RATE);
  const analyser = context.createAnalyser();
  analyser.connect(context.destination);
  const [mixer, cues, conductor] = [new Mixer(context, analyser), new Cues(defaultBible), new Conductor(defaultBible)];
  const [players, spectrogram] = [noting(mixer), new Spectrogram(analyser, lengthS)];
  const labelOf = (moment?: Moment): string | undefined => moment?.mood.boss ?? moment?.part;
  frames.forEach((moment, frame) => {
    void context.suspend((frame + 0.5) * FRAME_S).then(() => {
      const nowS = context.currentTime;
      for (const cue of cues.from(events[frame % events.length]!, 0, nowS)) mixer.play(cue);
      conductor.advance(nowS, moment.mood, players);
      if (frame % 2 === 0) spectrogram.draw(nowS);
      if (labelOf(moment) !== labelOf(frames[frame - 1])) spectrogram.label(labelOf(moment)!, nowS);
      return context.resume();
    });
  });
  const sound = await context.startRendering();
  const channels = [sound.getChannelData(0), sound.getChannelData(1)];
  const peaks = channels.map((samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
  return {
    minutes: lengthS / 60,
    bars: players.bars,
    melodyBars: players.melodyBars,
    loudness: loudnessByPart(frames, channels),
    peakBeforeLimiter: beforeLimiter(Math.max(...peaks)),
    spectrogram: spectrogram.png,
  };
}
