// Reads the lines that the music is written in. host/content/art/music.ts has checked them.
import { DEGREES, STEPS_PER_BAR } from "../../../host/content/art/music.ts";

export interface Note {
  /** Both in sixteenths. */
  readonly step: number;
  readonly length: number;
  /** Steps of the scale above the written `1`. */
  readonly degree: number;
}

export type Bar = readonly Note[];

export const cycle = <Item>(items: ArrayLike<Item>, index: number): Item => items[index % items.length] as Item;

/** The characters of one bar of a line that repeats, and how many steps each stands for. */
function charactersOf(line: string, bar: number): [characters: string[], steps: number] {
  const text = cycle(line.split(/ +/), bar);
  return [[...text], STEPS_PER_BAR / text.length];
}

export function notesOf(line: string, bar: number): Bar {
  const [characters, steps] = charactersOf(line, bar);
  return characters.flatMap((character, at) => {
    if (character === "." || character === "-") return [];
    let held = 1;
    while (characters[at + held] === "-") held++;
    return { step: at * steps, length: held * steps, degree: DEGREES.indexOf(character) - DEGREES.indexOf("1") };
  });
}

export function hitsOf(line: string, bar: number): { step: number; soft: boolean }[] {
  const [characters, steps] = charactersOf(line, bar);
  return characters.flatMap((character, at) =>
    character === "." ? [] : { step: at * steps, soft: character === "o" },
  );
}

/** The degree that a bar's chord is built on. */
export const rootOf = (chords: string, bar: number): number => Number(cycle(chords, bar)) - 1;
