// The one log of a run, which replays, resume and telemetry all read.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { isAction } from "../../content/card-id.ts";
import type { Command } from "../commands.ts";
import { InputLog } from "./input-log.ts";

export const CHECKPOINT_TICKS = TICKS_PER_SECOND;

/** A command that was accepted when the run stood at `tick`. */
export type LoggedCommand = Command & { tick: number };

/** One offer and its answer. */
export interface TimelineRow {
  /** The level that earned the offer; for a boss's, the last level that the pilot had answered. */
  level: number;
  /** Only a boss's offer has it. */
  source?: "boss";
  pilot: number;
  offered: string[];
  /** A card's id, `#reroll` or `#skip`. */
  picked: string;
}

/** A timeline row with what telemetry adds to it. */
export interface AnsweredOffer extends TimelineRow {
  tick: number;
  rerollsLeft: number;
  xpRefund: number;
}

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

/** How much of a log there was at some moment. */
export type LogLength = Record<keyof RunLog, number>;

export function lengthOf({ inputs, commands, checkpoints, answers }: RunLog): LogLength {
  return { inputs: inputs.ticks, commands: commands.length, checkpoints: checkpoints.length, answers: answers.length };
}

export function cutBack(log: RunLog, length: LogLength): void {
  log.inputs.cutBack(length.inputs);
  for (const list of ["commands", "checkpoints", "answers"] as const) log[list].splice(length[list]);
}

/** Entries never change, so the two share them. */
export function copyLog({ inputs, commands, checkpoints, answers }: RunLog): RunLog {
  return {
    inputs: inputs.prefix(inputs.ticks),
    commands: [...commands],
    checkpoints: [...checkpoints],
    answers: [...answers],
  };
}

export function timelineOf({ answers }: RunLog): TimelineRow[] {
  return answers.map(({ level, source, pilot, offered, picked }) => ({
    level,
    ...(source && { source }),
    pilot,
    offered: [...offered],
    picked,
  }));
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
