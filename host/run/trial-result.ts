/** One measure of a build, without the card and with it. Higher is better. */
export interface TrialFigure {
  before: number;
  after: number;
}

export interface Trial {
  /** The hit points that it takes from a crowd in a second. */
  crowd: TrialFigure;
  /** The hit points that it takes from a lone boss in a second. */
  boss: TrialFigure;
  /** The damage that it can take in half a minute's fight: hull, shield and healing, through its armour. */
  toughness: TrialFigure;
}

export const TRIAL_MEASURES = ["crowd", "boss", "toughness"] as const satisfies readonly (keyof Trial)[];
export type TrialMeasure = (typeof TRIAL_MEASURES)[number];

/** As a share: 0.25 is a quarter better. Infinity for something where there was nothing. */
export function trialChange({ before, after }: TrialFigure): number {
  return after === before ? 0 : after / before - 1;
}
