import type { PilotCheck } from "../../run/record/desync.ts";
import type { DesyncNotice } from "../relay-messages.ts";
import { CHECK_TURNS, MAX_LAG_TURNS, TURNS_PER_SECOND } from "../timing.ts";

/** Once two checks differ, the rest get this long to arrive and make a majority. */
const GRACE_TURNS = TURNS_PER_SECOND / 2;
const KEPT_TURNS = 2 * MAX_LAG_TURNS;

interface Round {
  readonly checks: PilotCheck[];
  /** The seats that a notice has named already. */
  readonly strayed: number[];
  /** When a difference was first seen that no notice has covered. */
  disputedAtTurn?: number;
}

/** The checksum that most peers have. Of equal camps, the one with the lowest seat wins. */
function prevailing(checks: readonly PilotCheck[]): string | undefined {
  const votes = (check: PilotCheck): number =>
    checks.filter((other) => other.fullChecksum === check.fullChecksum).length;
  return [...checks].sort((a, b) => votes(b) - votes(a) || a.pilot - b.pilot)[0]?.fullChecksum;
}

function outvoted({ checks, strayed }: Round): number[] {
  const standing = checks.filter(({ pilot }) => !strayed.includes(pilot));
  const right = prevailing(standing);
  return standing.filter(({ fullChecksum }) => fullChecksum !== right).map(({ pilot }) => pilot);
}

/** Lays the peers' checksums of each second side by side. It has no run of its own, so the majority is right. */
export class DesyncDetector {
  private readonly rounds = new Map<number, Round>();

  /** Only a peer's first word on a recent second counts. */
  hear(turn: number, check: PilotCheck, nowTurn: number): void {
    if (turn % CHECK_TURNS !== 0 || turn > nowTurn || turn < nowTurn - KEPT_TURNS) return;
    const round = this.rounds.get(turn) ?? { checks: [], strayed: [] };
    if (round.checks.some(({ pilot }) => pilot === check.pilot)) return;
    this.rounds.set(turn, round);
    round.checks.push(check);
    if (outvoted(round).length > 0) round.disputedAtTurn ??= nowTurn;
  }

  /** @param voters The seats whose checks are worth waiting for. */
  notice(voters: readonly number[], nowTurn: number): DesyncNotice | undefined {
    for (const [turn, round] of this.rounds) {
      if (turn < nowTurn - KEPT_TURNS) this.rounds.delete(turn);
      if (round.disputedAtTurn === undefined) continue;
      const complete = voters.every((seat) => round.checks.some(({ pilot }) => pilot === seat));
      if (!complete && nowTurn - round.disputedAtTurn < GRACE_TURNS) continue;
      const strayed = outvoted(round);
      round.disputedAtTurn = undefined;
      if (strayed.length === 0) continue;
      this.discount(strayed);
      return { type: "desync", turn, checks: [...round.checks].sort((a, b) => a.pilot - b.pilot), strayed };
    }
    return undefined;
  }

  /** A peer that has strayed is wrong in the seconds after too, and that is no news. */
  private discount(seats: readonly number[]): void {
    for (const round of this.rounds.values()) round.strayed.push(...seats);
  }
}
