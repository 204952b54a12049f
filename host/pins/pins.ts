// The pins: recorded runs that every engine must play to the same checksums. `data/pins.json` holds them.

export const PINS_FORMAT = 1;
/** A section's hash only says where a difference lies, so a pin keeps no more of it than this. */
export const SECTION_DIGITS = 4;
/** What an engine without a JIT gets through in about a minute. */
const QUICK_ENEMY_TICKS = 5_000_000;

export interface Checkpoint {
  tick: number;
  kills: number;
  /** Of the pilot in seat 0. */
  level: number;
  checksum: string;
  fullChecksum: string;
  /** The first digits of each `Section`'s hash. */
  sections: string[];
}

export interface Pin {
  id: string;
  about: string;
  /** The enemies on the field, summed over the ticks: a measure of what the pin costs to play. */
  enemyTicks: number;
  /** Lines of the flat form, and between them what the state must be. */
  steps: (string | Checkpoint)[];
}

export interface Pins {
  format: number;
  rulesVersion: number;
  contentHash: string;
  /** The cheapest first. */
  pins: Pin[];
}

export function checkpointsOf({ steps }: Pin): Checkpoint[] {
  return steps.filter((step) => typeof step !== "string");
}

export function ticksOf(pin: Pin): number {
  return checkpointsOf(pin).pop()?.tick ?? 0;
}

/** The same, with only the pins that a slow engine is asked to play. */
export function quickPins(all: Pins): Pins {
  let enemyTicks = 0;
  return { ...all, pins: all.pins.filter((pin) => (enemyTicks += pin.enemyTicks) <= QUICK_ENEMY_TICKS) };
}

/** The pins as lines of words, for a host that has no JSON parser. */
export function flatForm(all: Pins): string {
  const quick = quickPins(all).pins;
  const line = (step: string | Checkpoint): string =>
    typeof step === "string"
      ? step
      : `check ${step.tick} ${step.kills} ${step.level} ${step.checksum} ${step.fullChecksum}`;
  return [
    `pins ${all.format} ${all.rulesVersion} ${all.contentHash}`,
    ...all.pins.flatMap((pin) => [`pin ${pin.id} ${quick.includes(pin) ? "quick" : "long"}`, ...pin.steps.map(line)]),
  ].join("\n");
}
