// The one log of a run, which replays, resume and telemetry all read.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { REROLL, SKIP } from "../command-types.ts";
import type { Command, TimelineRow } from "../api.ts";
import type { AnsweredOffer } from "../telemetry.ts";
import { InputLog } from "./input-log.ts";

export const CHECKPOINT_TICKS = TICKS_PER_SECOND;

/** A command that was accepted when the run stood at `tick`. */
export type LoggedCommand = Command & { tick: number };

export interface RunLog {
  inputs: InputLog;
  commands: LoggedCommand[];
  /** The full checksum as each second ended, before any command at that tick. */
  checkpoints: string[];
  /** Playing the rest again would give these, but a snapshot must restore at once. */
  answers: AnsweredOffer[];
}

export function newLog(): RunLog {
  return { inputs: new InputLog(), commands: [], checkpoints: [], answers: [] };
}

export function isAction(id: string): boolean {
  return id === REROLL || id === SKIP;
}

export function timelineOf({ answers }: RunLog): TimelineRow[] {
  return answers.map(({ level, pilot, offered, picked }) => ({ level, pilot, offered: [...offered], picked }));
}

/** The cards that the pilot in a seat has taken, since it joined or its upgrades were last reset. */
export function takenBy({ commands }: RunLog, seat: number): string[] {
  let taken: string[] = [];
  for (const command of commands) {
    if (command.type === "resetUpgrades" || (command.type === "leave" && command.pilot === seat)) taken = [];
    const isCard = (command.type === "choose" || command.type === "grant") && !isAction(command.id);
    if (isCard && command.pilot === seat) taken.push(command.id);
  }
  return taken;
}
