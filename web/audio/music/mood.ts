/** What the music follows. */
export interface Mood {
  /** "held" is a run that is paused or has an offer open. */
  readonly scene: "menu" | "flight" | "held" | "victory";
  /** Tells one run from the next. The music begins again for another, and varies its themes otherwise. */
  readonly run?: string;
  /** The id of the map's score. */
  readonly score?: string;
  /** How far the run has come, from 0 to 1, which picks the act. */
  readonly progress?: number;
  /** How hard the horde presses, from 0 to 1. */
  readonly pressure?: number;
  /** The id of the boss in the field. */
  readonly boss?: string;
  /** The ids of those that any pilot holds. */
  readonly evolutions?: readonly string[];
  readonly inBreach?: boolean;
}
