// Finds a bible's modes by what they are for.
import type { Save } from "../../../host/career/save.ts";
import type { Bible } from "../../../host/content/schema.ts";

export type Mode = Bible["modes"][number];

export function modeOf(bible: Bible, id: string | undefined): Mode {
  const mode = bible.modes.find((row) => row.id === id) ?? bible.modes[0];
  if (!mode) throw new Error("The bible has no modes.");
  return mode;
}

/** The id of the first mode with this switch on. */
export function modeThat(bible: Bible, trait: "teaches" | "showcase"): string | undefined {
  return bible.modes.find((mode) => mode[trait])?.id;
}

/** A mode with scripted offers is an introduction. Once it is won, it leads on to the bible's first mode. */
export function modeAfter(bible: Bible, played: string, won: boolean): string | undefined {
  return won && modeOf(bible, played).offers.length > 0 ? modeOf(bible, undefined).id : undefined;
}

/** Until the tutorial has been won, or a run of another mode has been played. */
export function needsTutorial({ bests }: Save, bible: Bible): boolean {
  const tutorial = modeThat(bible, "teaches");
  return tutorial !== undefined && Object.entries(bests).every(([mode, { won }]) => mode === tutorial && !won);
}
