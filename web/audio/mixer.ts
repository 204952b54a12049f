import { Channels } from "./channels.ts";
import type { Cue } from "./cues.ts";
import type { ArrangedBar, Stroke } from "./music/arranger.ts";
import type { Players } from "./music/conductor.ts";
import { inOctave } from "./music/harmony.ts";
import type { Tone } from "./tone.ts";
import { Rank, Voices } from "./voices.ts";

/** Each from 0 to 1. */
export interface Volumes {
  readonly master: number;
  readonly effects: number;
  readonly music: number;
}

type Glide = readonly [fromHz: number, toHz: number];

const CEILING = 0.95;
/** The limiter's curve covers signals up to this many times full scale, and holds louder ones at its ends. */
const HEADROOM = 4;
const PEAKS = { fromDb: -4, ratio: 20 };
const GLIDE_S = 0.06;
/** The echo is a dotted eighth, so it falls between the notes. */
const ECHO_STEPS = 3;
const MAX_ECHO_S = 1;
/** What a held tone has sunk to when its fade begins. */
const SAG = 0.6;

/** A tone that keeps its pitch is a note, and has to be in key. Sweeps and noise do not. */
const isNote = ({ wave, hz, toHz }: Tone): boolean => wave !== "noise" && Math.abs(toHz / hz - 1) < 0.03;

/** Straight for quiet signals, and never beyond CEILING: whatever the compressor lets through cannot clip. */
export function limiterCurve(): Float32Array<ArrayBuffer> {
  const points = 2049;
  return Float32Array.from({ length: points }, (_, index) => {
    const signal = ((2 * index) / (points - 1) - 1) * HEADROOM;
    return CEILING * Math.tanh(signal / CEILING);
  });
}

/** What a sample that left the limiter was as it went in. */
export const beforeLimiter = (sample: number): number => CEILING * Math.atanh(Math.min(1, sample / CEILING));

function shape(level: AudioParam, { attackS = 0.004, holdS, lengthS }: Tone, peak: number, startS: number): void {
  level.setValueAtTime(0, startS);
  level.linearRampToValueAtTime(peak, startS + attackS);
  if (holdS) level.linearRampToValueAtTime(peak * SAG, startS + attackS + holdS);
  level.exponentialRampToValueAtTime(peak * 0.02, startS + lengthS - 0.01);
  level.linearRampToValueAtTime(0, startS + lengthS);
}

/** The Web Audio graph. It takes any context, so it can also be rendered offline. */
export class Mixer implements Players {
  private readonly voices = new Voices();
  private readonly master: GainNode;
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly channels: Readonly<Record<"effects" | "music", Channels>>;
  private readonly muffler: BiquadFilterNode;
  private readonly hiss: AudioBuffer;
  /** The highest pitch that is played, and where a filter lets everything through. */
  private readonly openHz: number;
  private readonly echo: DelayNode;
  private muffled = false;
  /** Moves the effects' notes from A minor to the music's key. */
  private keyTimes = 1;

  constructor(
    private readonly context: BaseAudioContext,
    output: AudioNode = context.destination,
  ) {
    this.openHz = Math.min(16_000, context.sampleRate * 0.45);
    this.master = this.gain(1 / HEADROOM);
    this.effects = this.gain(1);
    this.music = this.gain(1);
    this.channels = { effects: new Channels(this.effects), music: new Channels(this.music) };
    this.muffler = context.createBiquadFilter();
    this.muffler.frequency.value = this.openHz;
    const compressor = context.createDynamicsCompressor();
    compressor.threshold.value = -14;
    compressor.ratio.value = 6;
    compressor.release.value = 0.18;
    const limiter = context.createWaveShaper();
    limiter.curve = limiterCurve();
    this.effects.connect(compressor);
    this.music.connect(this.muffler).connect(compressor);
    this.echo = this.addEcho(compressor);
    this.holdPeaks(compressor).connect(this.master).connect(limiter).connect(output);
    this.hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.hiss.getChannelData(0).set(Float32Array.from({ length: this.hiss.length }, () => Math.random() * 2 - 1));
  }

  /** Squared, so that a slider's travel matches what is heard. */
  setVolumes({ master, effects, music }: Volumes): void {
    this.master.gain.value = master ** 2 / HEADROOM;
    this.effects.gain.value = effects ** 2;
    this.music.gain.value = music ** 2;
  }

  /** Makes the music sound as if from the next room. */
  muffle(muffled: boolean): void {
    if (muffled === this.muffled) return;
    this.muffled = muffled;
    this.muffler.frequency.setTargetAtTime(muffled ? 600 : this.openHz, this.context.currentTime, GLIDE_S);
  }

  beginBar({ stepS, minorKey }: ArrangedBar, atS: number): void {
    this.keyTimes = 2 ** (inOctave(minorKey, -6) / 12);
    this.echo.delayTime.setValueAtTime(ECHO_STEPS * stepS, atS);
  }

  strike({ sound, gain, pan }: Stroke, atS: number): void {
    this.play({ sound, rank: Rank.Music, gain, pan }, atS);
  }

  play({ sound, rank, gain = 1, pitch = 1, pan = 0 }: Cue, atS = this.context.currentTime): void {
    const nowS = this.context.currentTime;
    if (!this.voices.makeRoom(sound.length, rank, nowS)) return;
    const channels = this.channels[rank === Rank.Music ? "music" : "effects"];
    for (const tone of sound) {
      const startS = atS + (tone.delayS ?? 0);
      const endS = startS + tone.lengthS;
      const isNoise = tone.wave === "noise";
      const times = pitch * (rank !== Rank.Music && isNote(tone) ? this.keyTimes : 1);
      const hz = [tone.hz * times, tone.toHz * times] as const;
      const cutoffHz = isNoise ? hz : tone.cutoffHz;
      const filtering = cutoffHz && (isNoise ? "bandpass" : "lowpass");
      const { filter, envelope, panner } = channels.take(filtering, pan !== 0, nowS, endS);
      if (filter && cutoffHz) this.glide(filter.frequency, cutoffHz, startS, endS);
      panner?.pan.setValueAtTime(pan, startS);
      shape(envelope.gain, tone, tone.gain * gain, startS);
      const source = tone.wave === "noise" ? this.noise() : this.oscillator(tone.wave, hz, startS, endS);
      source.connect(filter ?? envelope);
      source.start(startS);
      source.stop(endS);
      this.voices.add({ rank, endS, stop: () => source.stop() });
    }
  }

  private glide(param: AudioParam, [from, to]: Glide, startS: number, endS: number): void {
    param.setValueAtTime(Math.min(from, this.openHz), startS);
    if (to !== from) param.exponentialRampToValueAtTime(Math.min(to, this.openHz), endS);
  }

  private oscillator(wave: OscillatorType, hz: Glide, startS: number, endS: number): OscillatorNode {
    const source = this.context.createOscillator();
    source.type = wave;
    this.glide(source.frequency, hz, startS, endS);
    return source;
  }

  private noise(): AudioBufferSourceNode {
    const source = this.context.createBufferSource();
    source.buffer = this.hiss;
    source.loop = true;
    // Each burst plays the same second of noise, at a rate of its own so that two never comb.
    source.playbackRate.value = 0.8 + Math.random() * 0.2;
    return source;
  }

  /** Turns down the peaks of a pile-up, which the limiter's curve would bend. All else passes unchanged. */
  private holdPeaks(input: AudioNode): AudioNode {
    const holder = this.context.createDynamicsCompressor();
    holder.threshold.value = PEAKS.fromDb;
    holder.ratio.value = PEAKS.ratio;
    holder.knee.value = holder.attack.value = 0;
    holder.release.value = 0.1;
    // Web Audio makes up this much of what a compressor takes from full scale.
    const makeUpDb = -0.6 * PEAKS.fromDb * (1 - 1 / PEAKS.ratio);
    return input.connect(holder).connect(this.gain(10 ** (-makeUpDb / 20)));
  }

  /** Gives the music its space. The lows stay out of it, or the bass would smear. */
  private addEcho(output: AudioNode): DelayNode {
    const band = this.context.createBiquadFilter();
    band.type = "bandpass";
    band.frequency.value = 1100;
    band.Q.value = 0.6;
    const delay = this.context.createDelay(MAX_ECHO_S);
    const feedback = this.muffler.connect(band).connect(delay).connect(this.gain(0.45));
    feedback.connect(band);
    feedback.connect(output);
    return delay;
  }

  private gain(value: number): GainNode {
    const node = this.context.createGain();
    node.gain.value = value;
    return node;
  }
}
