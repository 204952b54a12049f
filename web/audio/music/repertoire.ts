// Finds the music for a mood in a bible's art, and makes some up for an id that has none.
import { diceFor, oneOf } from "../../../host/base/dice.ts";
import { artOf } from "../../../host/content/art/bundled.ts";
import { type ArtLibrary, PLAIN, stock } from "../../../host/content/art/library.ts";
import { KEYS } from "../../../host/content/art/music.ts";
import type { Art, ArtEntry } from "../../../host/content/art/tables.ts";
import { toneOf } from "../sounds.ts";
import type { Sound } from "../tone.ts";
import { minorKeyOf, type Scale } from "./harmony.ts";
import type { Mood } from "./mood.ts";

type Act = ArtEntry<"scores">["acts"][number];
export type Instrument = ArtEntry<"instruments">;

export interface Drum extends Omit<ArtEntry<"beats">["drums"][number], "sound"> {
  readonly sound: Sound;
}

export interface Riff {
  readonly instrument: Instrument;
  readonly line: string;
}

export interface Section extends Readonly<Act["sections"][number]> {
  /** Moves it to another key, by semitones. */
  readonly shift?: number;
  /** In place of a melody: its theme is made up from this, and is the same each time. */
  readonly themeSeed?: string;
}

/** An act, or a boss's music, with all its names looked up. */
export interface Piece extends Scale, Pick<Act, "bpm" | "climbs" | "basslines" | "arpeggios"> {
  readonly band: Readonly<Record<"lead" | "pad" | "bass" | "pluck", Instrument>>;
  readonly drums: readonly Drum[];
  readonly sections: readonly Section[];
}

/** Which piece a mood calls for. Two with the same `name` are the same piece. */
export interface Choice {
  readonly kind: "menu" | "act" | "boss" | "breach" | "victory";
  readonly name: string;
  open(): Piece;
}

/** For a run that has no map. */
const FIRST_SCORE = "drift";
/** What music is made from for an id that has none. */
const MODELS = {
  scores: [FIRST_SCORE, "belt", "glacier", "forge"],
  motifs: ["ram", "matriarch", "prism", "bastion"],
  instruments: ["harp", "chime", "marimba", "chip", "twang", "zap"],
  rhythms: ["x.x.xx.. x...x...", "x..x..x. x..x....", ".x.x.xx. .x.x....", "xx..x.x. ..x.x...", "x...xxx. x.x....."],
};
const BOSS_TEMPO_TIMES = 1.12;
/** A boss's chorus is its motif again, a fourth higher. */
const BOSS_CHORUS_SHIFT = 5;

const keyOf = ({ key }: Act): number => KEYS.indexOf(key) - KEYS.indexOf("A");

export class Repertoire {
  private readonly art: ArtLibrary;

  constructor(bible: Art) {
    this.art = artOf(bible);
  }

  choose({ scene, score = FIRST_SCORE, progress = 0, boss, inBreach }: Mood): Choice {
    if (scene === "menu") return { kind: "menu", name: "menu", open: () => this.actOf("menu", 0) };
    const act = (): Piece => this.actOf(score, progress);
    if (scene === "victory" || inBreach) {
      const kind = scene === "victory" ? "victory" : "breach";
      // Like the sounds, these are written as if the run were in A minor, and follow the key that it is in.
      return { kind, name: kind, open: () => this.actOf(kind, 0, minorKeyOf(act())) };
    }
    if (boss !== undefined) return { kind: "boss", name: `boss:${boss}`, open: () => this.bossPiece(boss, act()) };
    return { kind: "act", name: `act:${score}:${this.placeIn(score, progress)}`, open: act };
  }

  riffOf(evolution: string): Riff {
    const riff = this.art.riffs.get(evolution);
    if (riff) return { instrument: this.instrument(riff.instrument, "pluck"), line: riff.line };
    const dice = diceFor(evolution);
    const line = oneOf(MODELS.rhythms, dice).replace(/x/g, () => oneOf([..."135AC"], dice));
    return { instrument: stock(this.art.instruments, oneOf(MODELS.instruments, dice)), line };
  }

  /** An unknown score is a known one in other keys. */
  private scoreOf(id: string): { acts: readonly Act[]; shift: number } {
    const own = this.art.scores.get(id === PLAIN ? FIRST_SCORE : id);
    if (own) return { acts: own.acts, shift: 0 };
    const dice = diceFor(id);
    return { acts: stock(this.art.scores, oneOf(MODELS.scores, dice)).acts, shift: 1 + dice(11) };
  }

  private placeIn(score: string, progress: number): number {
    const { length } = this.scoreOf(score).acts;
    return Math.min(Math.floor(progress * length), length - 1);
  }

  private actOf(score: string, progress: number, semitones = 0): Piece {
    const { acts, shift } = this.scoreOf(score);
    const act = acts[this.placeIn(score, progress)] as Act;
    const band = {
      lead: this.instrument(act.lead, "lead"),
      pad: this.instrument(act.pad, "pad"),
      bass: this.instrument(act.bass, "bass"),
      pluck: this.instrument(act.pluck, "pluck"),
    };
    return { ...act, key: keyOf(act) + shift + semitones, band, drums: this.drumsOf(act.beat) };
  }

  /** A boss with no motif borrows a known one's band and chords, under a line that is made up from its id. */
  private bossPiece(boss: string, act: Piece): Piece {
    const own = this.art.motifs.get(boss);
    const { mode, lead, beat, chords, melody, bassline } =
      own ?? stock(this.art.motifs, oneOf(MODELS.motifs, diceFor(boss)));
    const theme = own ? { chords, melody } : { chords, themeSeed: boss };
    return {
      key: minorKeyOf(act),
      mode,
      bpm: act.bpm * BOSS_TEMPO_TIMES,
      climbs: true,
      band: { ...act.band, lead: this.instrument(lead, "lead") },
      drums: this.drumsOf(beat),
      basslines: [bassline],
      arpeggios: act.arpeggios,
      sections: [theme, { ...theme, shift: BOSS_CHORUS_SHIFT }, { chords: [...chords].reverse().join("") }],
    };
  }

  private instrument(name: string | undefined, part: keyof Piece["band"]): Instrument {
    return this.art.instruments.get(name ?? PLAIN) ?? stock(this.art.instruments, `plain-${part}`);
  }

  private drumsOf(beat: string | undefined): Drum[] {
    const { beats, sounds } = this.art;
    return (beats.get(beat ?? PLAIN) ?? stock(beats, "plain-beat")).drums.map((drum) => {
      const { tones } = sounds.get(drum.sound) ?? stock(sounds, "drum-rim");
      return { ...drum, sound: tones.map(toneOf) };
    });
  }
}
