import { isRecord } from "../base/is-record.ts";
import { refusal } from "../base/refusal.ts";
import type { BlastOptions, Command, DropOptions, SpawnOptions } from "./commands.ts";

/** Only a sandbox run accepts these. A pilot defaults to the offer's, else the first. Places default to the origin. */
export interface Sandbox {
  grant(cardId: string, pilot?: number): void;
  grantXp(amount: number, pilot?: number): void;
  setNoXp(on: boolean): void;
  setInvulnerable(on: boolean): void;
  resetUpgrades(): void;
  spawn(enemyId: string, options?: SpawnOptions): void;
  drop(pickupId: string, options?: DropOptions): void;
  /** Every enemy within the circle dies on the next tick. */
  blast(options: BlastOptions): void;
  /** Stops or restarts the director's spawning. */
  setWaves(on: boolean): void;
}

/** Spreading anything else into a command would drop it without a word. */
export function checkOptions<Options>(options: Options, place: string): Options {
  if (isRecord(options)) return options;
  throw refusal("BAD_ARGUMENT", `${place}: options`, options, "an object");
}

/** `run.dev`: each member is one command. */
export function createSandbox(apply: (command: Command) => void, seatOf: (pilot?: number) => number): Sandbox {
  return {
    grant: (id, pilot) => apply({ type: "grant", pilot: seatOf(pilot), id }),
    grantXp: (amount, pilot) => apply({ type: "grantXp", pilot: seatOf(pilot), amount }),
    setNoXp: (on) => apply({ type: "setNoXp", on }),
    setInvulnerable: (on) => apply({ type: "setInvulnerable", on }),
    setWaves: (on) => apply({ type: "setWaves", on }),
    resetUpgrades: () => apply({ type: "resetUpgrades" }),
    spawn: (id, options = {}) => apply({ ...checkOptions(options, "spawn"), type: "spawn", id }),
    drop: (id, options = {}) => apply({ ...checkOptions(options, "drop"), type: "drop", id }),
    blast: (options) => apply({ ...checkOptions(options, "blast"), type: "blast" }),
  };
}
