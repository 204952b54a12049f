import { Fault, MAX_PILOTS } from "../../assembly/abi.ts";
import { ShardwakeError, type ErrorCode } from "../base/error.ts";

const FAULTS: Record<Exclude<Fault, Fault.None>, [ErrorCode, string]> = {
  [Fault.NoRun]: ["NOT_ALLOWED", "no run has been started"],
  [Fault.RunInProgress]: ["NOT_ALLOWED", "content cannot change during a run"],
  [Fault.RunOver]: ["RUN_OVER", "the run is over"],
  [Fault.BadLength]: ["BAD_ARGUMENT", "it has the wrong length"],
  [Fault.BadMagic]: ["BAD_ARGUMENT", "it is another kind of data"],
  [Fault.BadVersion]: ["BAD_ARGUMENT", "it was made for another version of the core"],
  [Fault.BadHash]: ["BAD_ARGUMENT", "it is damaged: its hash does not match"],
  [Fault.BadValue]: ["BAD_ARGUMENT", "it holds a value that is out of range"],
  [Fault.WrongContent]: ["BAD_ARGUMENT", "it was made with other content"],
  [Fault.OutOfMemory]: ["OUT_OF_MEMORY", "there is not enough memory"],
  [Fault.BadMode]: ["BAD_SETUP", "the core refused the mode"],
  [Fault.BadRuleset]: ["BAD_SETUP", "the core refused the ruleset"],
  [Fault.BadDifficulty]: ["BAD_SETUP", "the core refused the difficulty"],
  [Fault.BadShip]: ["BAD_SETUP", "the core refused the ship"],
  [Fault.BadShop]: ["BAD_SETUP", "a shop item's level is above its max_level"],
  [Fault.BadEnemyCount]: ["BAD_SETUP", "the core refused the number of enemies"],
  [Fault.BadCommand]: ["BAD_ARGUMENT", "this core has no such command"],
  [Fault.BadPilot]: ["BAD_PILOT", "there is no such pilot"],
  [Fault.BadInput]: ["BAD_ARGUMENT", "an input is out of range"],
  [Fault.BadCard]: ["BAD_CARD", "there is no such card"],
  [Fault.BadTunable]: ["BAD_TUNABLE", "the core refused the tunable"],
  [Fault.BadArgument]: ["BAD_ARGUMENT", "an argument is out of range"],
  [Fault.NoOffer]: ["NO_OFFER", "no offer is open"],
  [Fault.StaleOffer]: ["STALE_OFFER", "that offer is another pilot's, or is no longer open"],
  [Fault.NotAllowed]: ["NOT_ALLOWED", "the mode forbids it, or no reroll is left"],
  [Fault.NotSandbox]: ["NOT_SANDBOX", "only a run started with sandbox: true allows it"],
  [Fault.NoFreeSeat]: ["NOT_ALLOWED", `a run has at most ${MAX_PILOTS} pilots`],
  [Fault.LastPilot]: ["NOT_ALLOWED", "the last pilot cannot leave"],
  [Fault.NoTrial]: ["NOT_ALLOWED", "no trial has been begun"],
  [Fault.OnRange]: ["NOT_ALLOWED", "this instance holds a trial, and not a run"],
  [Fault.BadMap]: ["BAD_SETUP", "the core refused the map"],
  [Fault.BadDepth]: ["BAD_SETUP", "the core refused the depth"],
  [Fault.NoBreach]: ["NOT_ALLOWED", "only a run that has just been won, in a mode with a Breach, can fly on"],
};

/** `code` replaces the fault's own, for a caller that knows which file is to blame. */
function faultError(fault: Fault, place: string, code?: ErrorCode): ShardwakeError {
  const [own, cause] = FAULTS[fault as keyof typeof FAULTS] ?? ["NOT_ALLOWED", `the core answered with fault ${fault}`];
  return new ShardwakeError(fault === Fault.OutOfMemory ? own : (code ?? own), `${place}: ${cause}`);
}

/** What a core function returned, unless that is a refusal. */
export function accepted(result: number, place: string, code?: ErrorCode): number {
  if (result < 0) throw faultError(-result, place, code);
  return result;
}
