import { BARS_PER_PHRASE, STEPS_PER_BAR } from "../../../host/content/art/music.ts";
import type { Art } from "../../../host/content/art/tables.ts";
import { arrange, type ArrangedBar, type Part, type Stroke } from "./arranger.ts";
import type { Mood } from "./mood.ts";
import { type Choice, type Piece, Repertoire } from "./repertoire.ts";
import { RiffTurns } from "./riff-turns.ts";

/** What the music is played on. */
export interface Players {
  beginBar(bar: ArrangedBar, atS: number): void;
  strike(stroke: Stroke, atS: number): void;
}

/** Notes are handed over this early, which rides out slow frames. */
const LOOKAHEAD_S = 0.16;
/** In flight the music never drops to the menus' calm. */
const FLIGHT_FLOOR = 0.25;
/** The share of the way to its target that the intensity goes in a step: it swells quickly and ebbs slowly. */
const SWELL = 0.08;
const EBB = 0.02;
/** A fuller band plays this much softer, so that a flood is busier more than it is louder. */
const FULL_BAND_CUT = 0.15;
/** A victory is loud for this long, and then lies back under the results. */
const FANFARE = { bars: 16, intensity: 0.8, intensityAfter: 0.1 };
const STEPS_PER_BEAT = 4;
/** An act gives way to the next only after a whole number of these. */
const ACT_CHANGE_BARS = 4;

export const MAX_MUSIC_VOICES = 20;
/** A part rests where it would take more voices than this, so the effects always have some, whatever the art asks. */
const VOICES_UP_TO: Readonly<Record<Part, number>> = {
  lead: MAX_MUSIC_VOICES,
  bass: MAX_MUSIC_VOICES,
  drums: MAX_MUSIC_VOICES,
  pad: MAX_MUSIC_VOICES,
  riff: MAX_MUSIC_VOICES - 2,
  pluck: MAX_MUSIC_VOICES - 6,
};

interface Playing extends Pick<Choice, "kind" | "name"> {
  readonly piece: Piece;
  readonly seed: string;
  /** The next to begin. */
  bar: number;
}

/** Keeps the beat, leads the intensity after the pressure, and goes from piece to piece. */
export class Conductor {
  private repertoire: Repertoire;
  private run: string | undefined;
  private playing: Playing | undefined;
  /** The last act, which goes on after a boss. */
  private act: Playing | undefined;
  private piecesBegun = 0;
  private bar: ArrangedBar = { stepS: 0, minorKey: 0, strokes: [] };
  private step = 0;
  private nextStepS = 0;
  private intensity = 0;
  private voiceEndsS: number[] = [];
  private turns = new RiffTurns();

  constructor(private bible: Art) {
    this.repertoire = new Repertoire(bible);
  }

  /** The piece that is playing goes on as it is. */
  setContent(bible: Art): void {
    if (bible !== this.bible) this.repertoire = new Repertoire((this.bible = bible));
  }

  advance(nowS: number, mood: Mood, players: Players): void {
    // After a stall the music goes on from here, and does not rush through what it missed.
    if (this.nextStepS < nowS) this.nextStepS = nowS + 0.02;
    for (; this.nextStepS < nowS + LOOKAHEAD_S; this.nextStepS += this.bar.stepS) {
      // All else waits for a bar line.
      const winsNow = mood.scene === "victory" && this.playing?.kind !== "victory";
      if (winsNow && this.step % STEPS_PER_BEAT === 0) this.step = 0;
      if (this.step === 0) players.beginBar((this.bar = this.nextBar(mood)), this.nextStepS);
      const target = this.targetOf(mood);
      this.intensity += (target - this.intensity) * (target > this.intensity || mood.scene === "menu" ? SWELL : EBB);
      this.playStep(players);
      this.step = (this.step + 1) % STEPS_PER_BAR;
    }
  }

  private targetOf({ pressure = 0 }: Mood): number {
    const { kind = "menu", bar = 0 } = this.playing ?? {};
    switch (kind) {
      case "menu":
        return 0;
      case "act":
        return FLIGHT_FLOOR + (1 - FLIGHT_FLOOR) * pressure;
      case "victory":
        return bar <= FANFARE.bars ? FANFARE.intensity : FANFARE.intensityAfter;
      case "boss":
      case "breach":
        return 1;
    }
  }

  private playStep(players: Players): void {
    const atS = this.nextStepS;
    // A voice is taken from when its note is handed over.
    this.voiceEndsS = this.voiceEndsS.filter((endS) => endS > atS - LOOKAHEAD_S);
    for (const stroke of this.bar.strokes) {
      const { step, part, sound, gain } = stroke;
      if (step !== this.step || this.voiceEndsS.length + sound.length > VOICES_UP_TO[part]) continue;
      for (const { delayS = 0, lengthS } of sound) this.voiceEndsS.push(atS + delayS + lengthS);
      players.strike({ ...stroke, gain: gain * (1 - FULL_BAND_CUT * this.intensity) }, atS);
    }
  }

  private nextBar(mood: Mood): ArrangedBar {
    if (mood.scene !== "menu" && mood.run !== this.run) this.beginRun(mood);
    const before = this.playing;
    const playing = (this.playing = this.pieceFor(mood));
    // An act swells and ebbs into its place. The others make an entrance.
    if (playing !== before && playing.kind !== "act") this.intensity = this.targetOf(mood);
    const bar = playing.bar++;
    const heard = playing.kind === "menu" ? [] : this.turns.next(mood.evolutions ?? [], bar);
    const riffs = heard.map((id) => (id === undefined ? undefined : this.repertoire.riffOf(id)));
    return arrange({ ...playing, bar, intensity: this.intensity, riffs });
  }

  private beginRun({ run, evolutions }: Mood): void {
    this.run = run;
    this.playing = this.act = undefined;
    this.turns = new RiffTurns(evolutions);
    this.intensity = FLIGHT_FLOOR;
  }

  private pieceFor(mood: Mood): Playing {
    const { playing, act } = this;
    const { kind, name, open } = this.repertoire.choose(mood);
    if (playing?.name === name) return playing;
    if (kind === "act" && playing?.kind === "act" && playing.bar % ACT_CHANGE_BARS !== 0) return playing;
    if (act?.name === name) return (this.act = { ...act, bar: Math.ceil(act.bar / BARS_PER_PHRASE) * BARS_PER_PHRASE });
    const begun = { kind, name, piece: open(), seed: `${this.run}/${this.piecesBegun++}`, bar: 0 };
    if (kind === "act") this.act = begun;
    return begun;
  }
}
