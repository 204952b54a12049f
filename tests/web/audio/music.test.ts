import { describe, expect, it } from "vitest";
import { bundledArt } from "../../../host/content/art/bundled.ts";
import { BARS_PER_PHRASE } from "../../../host/content/art/music.ts";
import type { Art } from "../../../host/content/art/tables.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { loadCore } from "../../../host/index.ts";
import { mostOccurrences } from "../../../scripts/music/repeats.ts";
import { moodOf } from "../../../web/app/run/mood.ts";
import type { ArrangedBar, Part, Stroke } from "../../../web/audio/music/arranger.ts";
import { Conductor, MAX_MUSIC_VOICES } from "../../../web/audio/music/conductor.ts";
import { inOctave, isInChord, semitonesUp } from "../../../web/audio/music/harmony.ts";
import type { Mood } from "../../../web/audio/music/mood.ts";
import { notesOf, rootOf } from "../../../web/audio/music/notation.ts";
import { Repertoire } from "../../../web/audio/music/repertoire.ts";
import { readRun } from "../../../web/worker/read-state.ts";
import { times } from "../render/support.ts";

const MAPS = ["drift", "belt", "glacier", "forge"];
const EVOLUTIONS = defaultBible.weapons.flatMap(({ evolution, second_evolution }) =>
  [evolution, second_evolution].flatMap((each) => each?.id ?? []),
);
const BOSSES = defaultBible.enemies.filter(({ boss }) => boss).map(({ id }) => id);

type Heard = Stroke & { handedS: number; atS: number };
type HeardBar = Omit<ArrangedBar, "strokes"> & { atS: number; strokes: Heard[] };

/** Calls a conductor frame by frame, and keeps what it plays. */
class Listener {
  nowS = 0;
  private readonly conductor: Conductor;
  private readonly heard: HeardBar[] = [];

  constructor(
    art: Art = {},
    private readonly hz = 10,
  ) {
    this.conductor = new Conductor(art);
  }

  frame(mood: Partial<Mood>): void {
    this.conductor.advance(
      this.nowS,
      { scene: "flight", run: "run", ...mood },
      {
        beginBar: (bar, atS) => this.heard.push({ ...bar, atS, strokes: [] }),
        strike: (stroke, atS) => this.heard.at(-1)!.strokes.push({ ...stroke, atS, handedS: this.nowS }),
      },
    );
    this.nowS += 1 / this.hz;
  }

  /** The next bars to begin. The last is not over yet, and fills up as the listening goes on. */
  bars(count: number, mood: Partial<Mood> = {}): HeardBar[] {
    const from = this.heard.length;
    while (this.heard.length < from + count) this.frame(mood);
    return this.heard.slice(from);
  }
}

const played = (count: number, mood: Partial<Mood>, art?: Art): HeardBar[] =>
  new Listener(art).bars(count + 1, mood).slice(0, count);
const strokesIn = (bars: HeardBar[]): Heard[] => bars.flatMap(({ strokes }) => strokes);
const notesIn = ({ strokes }: HeardBar, only?: Part): string[] =>
  strokes
    .filter(({ part }) => part === (only ?? part) && part !== "drums")
    .map(({ step, pitch }) => `${step} ${pitch}`);
const lineOf = (bars: HeardBar[], part: Part): string => bars.map((bar) => notesIn(bar, part)).join("|");

describe("a line", () => {
  it("cuts a bar evenly among its characters, holds and rests, and repeats", () => {
    expect(notesOf("1... g--.A.5-", 3)).toEqual([
      { step: 0, length: 6, degree: -1 },
      { step: 8, length: 2, degree: 7 },
      { step: 12, length: 4, degree: 4 },
    ]);
  });
});

describe("the bundled music", () => {
  it.each(MAPS)("gives %s three acts in different keys", (score) => {
    const keys = [0, 0.5, 1].map((progress) => inOctave(played(1, { score, progress })[0]!.minorKey, 0));
    expect(new Set(keys).size).toBe(3);
  });

  it("has a motif for every boss, a riff for every evolution, and no theme twice", () => {
    const { scores = [], motifs = [], riffs = [] } = bundledArt;
    expect(motifs.map(({ id }) => id)).toEqual(expect.arrayContaining(BOSSES));
    expect(riffs.map(({ id }) => id)).toEqual(expect.arrayContaining(EVOLUTIONS));
    const sections = scores.flatMap(({ acts }) => acts).flatMap((act) => act.sections);
    const lines = [...[...sections, ...motifs].flatMap(({ melody }) => melody ?? []), ...riffs.map(({ line }) => line)];
    expect(new Set(lines).size).toBe(lines.length);
  });

  it("begins each bar of a theme on its chord, and has no diminished or augmented one", () => {
    const acts = bundledArt.scores!.flatMap((score) => score.acts);
    const sections = acts.flatMap(({ mode, sections }) => sections.map((section) => ({ ...section, mode })));
    const faults = [...sections, ...bundledArt.motifs!].flatMap(({ mode, chords, melody }) =>
      times(BARS_PER_PHRASE, (bar) => {
        const [root, scale] = [rootOf(chords, bar), { key: 0, mode }];
        const isPerfect = semitonesUp(scale, root + 4) - semitonesUp(scale, root) === 7;
        const isOnChord = !melody || isInChord(notesOf(melody, bar)[0]!.degree, root);
        return isPerfect && isOnChord ? [] : [`${mode} ${chords}, bar ${bar + 1}`];
      }).flat(),
    );
    expect(faults).toEqual([]);
  });

  it.each<Partial<Mood>>([{ pressure: 0.5 }, { boss: "ram" }, { inBreach: true }])(
    "plays no 16 bars more than twice in 200 of %j",
    (mood) => expect(mostOccurrences(played(200, mood).map((bar) => notesIn(bar)))).toBeLessThanOrEqual(2),
  );

  it("would be found out if it went round and round", () => {
    const loop = played(16, {}).map((bar) => notesIn(bar));
    expect(mostOccurrences([...loop, ["0 0"], ...loop, ...loop.map((notes) => notes.slice(1))])).toBe(3);
  });
});

describe("an id with no music of its own", () => {
  it("gets some that is the same each time, and is not another's", () => {
    const cases: [Part, (id: string) => Partial<Mood>, string][] = [
      ["lead", (score) => ({ score }), "drift"],
      ["lead", (boss) => ({ boss }), "ram"],
      ["riff", (id) => ({ evolutions: [id] }), "hydra"],
    ];
    for (const [part, mood, known] of cases) {
      const line = (id: string, run = "run"): string => lineOf(played(8, { ...mood(id), run }), part);
      expect(line("stranger")).toMatch(/\d/);
      expect(line("stranger", "another run")).toBe(line("stranger"));
      expect(new Set(["stranger", "newcomer", known].map((id) => line(id))).size).toBe(3);
    }
  });

  it("gets the bible's own, with plain instruments for any that are unknown", () => {
    const act = { key: "A", mode: "minor", bpm: 120, lead: "kazoo", beat: "none" } as const;
    const lines = { basslines: ["1..."], arpeggios: ["...."], sections: [{ chords: "1", melody: "1.3." }] };
    const [bar] = played(1, { score: "mine" }, { scores: [{ id: "mine", acts: [{ ...act, ...lines }] }] });
    const lead = bar!.strokes.filter(({ part }) => part === "lead");
    expect(lead.map(({ sound, atS }) => [Math.round(sound[0]!.hz), atS - bar!.atS])).toEqual([
      [440, 0],
      [523, expect.closeTo(1)],
    ]);
  });
});

describe("the conductor", () => {
  it("follows the pressure up and down", () => {
    const listener = new Listener();
    const [before, flood, after] = [0, 1, 0].map((pressure) => listener.bars(32, { pressure }));
    const count = (bars: HeardBar[]): number => strokesIn(bars.slice(8)).length;
    expect(count(flood!)).toBeGreaterThan(count(before!) * 1.3);
    expect(count(after!)).toBeLessThan(count(flood!) * 0.8);
  });

  it("changes act only after four bars, gives a boss the next bar, and then goes on with the act", () => {
    const listener = new Listener();
    const [first, second] = [0, 0.5].map((progress) => played(1, { progress })[0]!.stepS);
    listener.bars(1);
    expect(listener.bars(5, { progress: 0.5 }).map(({ stepS }) => stepS)).toEqual([
      first,
      first,
      first,
      second,
      second,
    ]);
    listener.bars(8, { progress: 0.5 });
    const fight = listener.bars(4, { progress: 0.5, boss: "prism" });
    const after = listener.bars(9, { progress: 0.5 }).slice(0, 8);
    expect(lineOf(fight, "lead")).toBe(lineOf(played(4, { progress: 0.5, boss: "prism" }), "lead"));
    expect(lineOf(after, "lead")).toBe(lineOf(played(24, { progress: 0.5 }).slice(16), "lead"));
  });

  it("begins again for another run", () => {
    const listener = new Listener();
    const opening = listener.bars(20).slice(0, 8);
    expect(lineOf(listener.bars(9, { run: "next" }).slice(0, 8), "lead")).toBe(lineOf(opening, "lead"));
  });

  it("sounds a victory within a beat, in the major of the key that the run ended in", () => {
    const listener = new Listener();
    const [last] = listener.bars(1, { progress: 1, boss: "eclipse" });
    const [fanfare] = listener.bars(1, { progress: 1, scene: "victory" });
    expect(fanfare!.atS - last!.atS).toBeCloseTo(4 * last!.stepS);
    expect(inOctave(fanfare!.minorKey + 3, 0)).toBe(inOctave(last!.minorKey, 0));
  });

  it("climbs in key and speed through the Breach, whatever boss comes", () => {
    const bars = played(33, { inBreach: true, boss: "ram" });
    expect([16, 32].map((bar) => bars[bar]!.minorKey - bars[0]!.minorKey)).toEqual([1, 2]);
    expect(bars[32]!.stepS).toBeLessThan(bars[0]!.stepS);
  });

  it("plays every evolution of a full build in each phrase, and a new one at once and alone", () => {
    const held = ["starfall", "sunspear", "aegis", "hydra", "plague", "escort"];
    const voiceOf = (wave: string, gain: number): string => `${wave} ${gain}`;
    const voicesOf = (ids: string[]): Set<string> =>
      new Set(ids.map((id) => new Repertoire({}).riffOf(id).instrument.layers[0]!).map((l) => voiceOf(l.wave, l.gain)));
    const voicesIn = (bars: HeardBar[]): Set<string> =>
      new Set(
        strokesIn(bars).flatMap(({ part, sound: [tone] }) => (part === "riff" ? voiceOf(tone!.wave, tone!.gain) : [])),
      );
    const listener = new Listener();
    const phrases = listener.bars(24, { pressure: 1, evolutions: held });
    const debut = listener.bars(4, { pressure: 1, evolutions: [...held, "riptide"] });
    expect(voicesOf(held).size).toBe(6);
    for (const from of [0, 8, 16]) expect(voicesIn(phrases.slice(from, from + 8))).toEqual(voicesOf(held));
    expect(voicesIn(debut)).toEqual(voicesOf(["riptide"]));
  });

  it("keeps the same beat at any frame rate", () => {
    const [slow, fast] = [10, 144].map((hz) => new Listener({}, hz).bars(5, { scene: "menu" }).map(({ atS }) => atS));
    expect(slow).toEqual(fast);
  });

  it("does not rush through what it missed in a stall", () => {
    const listener = new Listener();
    const [bar] = listener.bars(1, { inBreach: true });
    listener.nowS = 70;
    listener.frame({ inBreach: true });
    const late = bar!.strokes.filter(({ handedS }) => handedS === 70);
    expect(late.length).toBeGreaterThan(0);
    expect(late.every(({ atS }) => atS >= 70 && atS < 70.2)).toBe(true);
  });

  it("leaves voices for the effects, even when a bible's instruments ring on and on", () => {
    const layers = times(3, () => ({ wave: "sine" as const, gain: 0.1, fade_s: 2 }));
    const instruments = bundledArt.instruments!.map(({ id }) => ({ id, layers }));
    const strokes = strokesIn(played(16, { inBreach: true, evolutions: EVOLUTIONS }, { instruments }));
    const tones = strokes.flatMap(({ sound, handedS, atS }) => sound.map(({ lengthS }) => [handedS, atS + lengthS]));
    const busy = tones.map(([nowS]) => tones.filter(([fromS, toS]) => fromS! <= nowS! && toS! > nowS!).length);
    expect(Math.max(...busy)).toBeGreaterThan(MAX_MUSIC_VOICES - 4);
    expect(Math.max(...busy)).toBeLessThanOrEqual(MAX_MUSIC_VOICES);
  });
});

describe("a run's mood", () => {
  const stateOf = async (mode: string) => {
    const run = await (await loadCore()).start({ seed: 1, mode });
    return { ...readRun(run), serial: 1, bible: defaultBible };
  };

  it("reaches the last act's end at 14:00 in Survival, and goes by the stage in Ascent", async () => {
    expect(moodOf("flight", { ...(await stateOf("survival")), tick: 7 * 3600 }).progress).toBe(0.5);
    const state = await stateOf("story");
    const { stages } = defaultBible.modes.find(({ id }) => id === "story")!;
    const acts = stages!.map(({ id }) => moodOf("flight", { ...state, info: { ...state.info, stage: id } }).progress!);
    expect(new Set(acts.map((progress) => Math.floor(progress * 3)))).toEqual(new Set([0, 1, 2]));
  });

  it("names each evolution of a crew once", async () => {
    const state = await stateOf("survival");
    const [pilot] = state.pilots;
    const holding = (...ids: (string | null)[]) => ({
      ...pilot!,
      weapons: ids.map((evolution) => ({ ...pilot!.weapons[0]!, evolution })),
    });
    const pilots = [holding("hydra", null), holding("aegis", "hydra")];
    expect(moodOf("flight", { ...state, pilots }).evolutions).toEqual(["hydra", "aegis"]);
  });
});
