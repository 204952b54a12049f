// The tables of art, which a bible may have and data/art/ is made of. None of it reaches the core or a hash.
import { z } from "zod";
import { color, shown, word } from "../layout/fields.ts";
import { between, flag, hertz, id, nameOf, wave } from "./fields.ts";
import { BEAT, INSTRUMENT, MOTIF, RIFF, SCORE } from "./music.ts";
import { MAX_REACH } from "./outline.ts";

const radius = between(0, MAX_REACH);
const offset = between(-2 * MAX_REACH, 2 * MAX_REACH);
const degrees = between(-360, 360);
const copies = between(2, 64).int();
const spin = between(-1000, 1000).optional();

const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)`;
const POINT = `${NUMBER},${NUMBER}`;
const points = z
  .string()
  .max(4000)
  .regex(new RegExp(`^ *${POINT}(?: +${POINT})* *$`), 'points such as "1,0 -.5,.8"');

const FIGURE = z.strictObject({
  points: points.optional().describe('Its corners, as "x,y x,y".'),
  polygon: z
    .tuple([copies.min(3), radius])
    .optional()
    .describe("A regular polygon: sides, radius."),
  star: z.tuple([copies, radius, radius]).optional().describe("A star: tips, outer radius, inner radius."),
  arc: z
    .tuple([copies, radius, degrees, degrees])
    .optional()
    .describe("An arc: steps, radius, from and to in degrees."),
  mirror: flag("The points are one side of a hull, from nose to tail, and the other side is added."),
  rosette: copies.optional().describe("The points are one sector of a figure that has this many."),
  closed: flag("A line ends where it began."),
  turn_deg: degrees.optional().describe("Turns it about the centre."),
  move: z.tuple([offset, offset]).optional().describe("Then moves it by x and y."),
  pair: flag("Adds its twin on the other side."),
  around: copies.optional().describe("Makes this many of it, evenly about the centre."),
});

const figures = (about: string): z.ZodOptional<z.ZodArray<typeof FIGURE>> =>
  z.array(FIGURE).max(32).optional().describe(about);

const SHAPE = z.strictObject({
  id,
  body: figures("Filled, and edged with neon. Where two overlap there is a hole."),
  lines: figures("Neon strokes."),
  core: figures("Filled white-hot."),
  spin_deg_per_s: spin.describe("An enemy spins. Without it, it faces the nearest pilot."),
  sway_deg: between(0, 90).optional().describe("How far an enemy that does not spin rocks from side to side."),
  crest: nameOf("The shape that turns behind a boss or an elite."),
  larger: z.array(word).max(2).optional().describe("The shapes of a gem's greater sizes."),
});

const pathData = z
  .string()
  .max(4000)
  .regex(/^\s*[Mm][MmLlHhVvCcSsQqTtAaZz\d\s.,eE+-]*$/, 'SVG path data such as "M4 12h16"')
  .optional();

const ICON = z.strictObject({
  id,
  body: pathData.describe("Outlined, and faintly filled. SVG path data on a grid of 24 by 24."),
  lines: pathData.describe("Outlined."),
  solid: pathData.describe("Filled."),
});

const WEAPON_LOOK = z.strictObject({
  id,
  shape: nameOf("The shape of its shots. Without one, each form has its own."),
  evolved_shape: nameOf("The same, once it has evolved."),
  evolved_color: color.optional().describe("Of its evolution's tails and rims."),
  second_evolved_shape: nameOf("The shape of its second evolution's shots. By default, the first's."),
  second_evolved_color: color.optional().describe("Of its second evolution. By default, the first's."),
  jagged: flag("A beam is drawn as a crack, not as a ray."),
  swirls: flag("A field is drawn as a vortex of its shape, not as a pool."),
  sound: nameOf("The sound of a weapon that names none."),
});

const REACTION_LOOK = z.strictObject({
  id,
  shape: word.describe("The emblem that it stamps on the field."),
  inward: flag("It closes in on the centre instead of bursting from it."),
  cloud: flag("It leaves a puff of gas."),
  spin_deg_per_s: spin.describe("How fast the emblem turns."),
});

const TONE = z.strictObject({
  wave,
  hz: hertz.describe("Its pitch. For noise, the middle of the band."),
  to_hz: hertz.optional().describe("The pitch that it glides to."),
  length_s: between(0.02, 3).describe("It fades away over this time."),
  gain: between(0.001, 1).describe("How loud it is."),
  delay_s: between(0, 2).optional().describe("How long after the sound's start it begins."),
  attack_s: between(0.001, 2).optional().describe("How long it takes to swell."),
  cutoff_hz: z.tuple([hertz, hertz]).optional().describe("A low-pass filter that glides between these two."),
});

/** A reaction plays two sounds as one, and the two must fit the page's voices. */
const tones = z.array(TONE).min(1).max(12);

const SOUND = z.strictObject({
  id,
  tones: tones.describe("Played together."),
  evolved_tones: tones.optional().describe("Played instead by a weapon that has evolved."),
  second_evolved_tones: tones.optional().describe("Played instead of those with its second evolution."),
  climbs: flag("Played in quick succession, it climbs a scale."),
});

const table = <Entry extends z.ZodType>(entry: Entry, max: number, about: string): z.ZodOptional<z.ZodArray<Entry>> =>
  z.array(entry).max(max).optional().describe(about);

/** The limits are on one bible's own art, and the bundled art keeps them too. */
export const ART = z.strictObject({
  shapes: table(SHAPE, 512, "What is drawn in the field. A shape has radius 1 and faces +x."),
  icons: table(ICON, 512, "What is drawn in menus and on cards."),
  weapon_looks: table(WEAPON_LOOK, 128, "How a weapon's shots are dressed."),
  reaction_looks: table(REACTION_LOOK, 128, "How a reaction shows."),
  sounds: table(SOUND, 512, "Every sound effect, and the music's drums."),
  instruments: table(INSTRUMENT, 128, "What the music's notes are played on."),
  beats: table(BEAT, 64, "What the music's drums play."),
  scores: table(SCORE, 32, "The music of a map, and of the menus, the Breach and a victory."),
  motifs: table(MOTIF, 128, "The music of a boss."),
  riffs: table(RIFF, 128, "What an evolution adds to the music while it is held."),
});

export const ART_FIELDS = {
  shapes: shown(ART.shape.shapes),
  icons: shown(ART.shape.icons),
  weapon_looks: shown(ART.shape.weapon_looks),
  reaction_looks: shown(ART.shape.reaction_looks),
  sounds: shown(ART.shape.sounds),
  instruments: shown(ART.shape.instruments),
  beats: shown(ART.shape.beats),
  scores: shown(ART.shape.scores),
  motifs: shown(ART.shape.motifs),
  riffs: shown(ART.shape.riffs),
};

export type Art = z.output<typeof ART>;
export type ArtTable = keyof Art;
export type ArtEntry<Table extends ArtTable> = NonNullable<Art[Table]>[number];
export type Figure = z.output<typeof FIGURE>;

export const ART_TABLES = ART.keyof().options;
