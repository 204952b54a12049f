// The functions that change the state.
import { CommandType, Fault, INPUT_MAX, MAX_PILOTS, Status } from "../abi";
import { runCommand } from "../commands";
import { runStatus } from "../levelup/offers";
import { restoreState } from "../modes/snapshot";
import { startRun } from "../modes/start";
import { tick } from "../tick";
import { world } from "../world/state";
import { cardArgument, commandArgument, hasRun, inputsArgument, setupArgument, shopArgument, staged } from "./mailbox";

function isAxis(value: i32): bool {
  return value >= -INPUT_MAX && value <= INPUT_MAX;
}

/** A new run, or the horde of a Breach, may lie where the inbox was. */
function afterNewRun(fault: Fault): i32 {
  if (fault == Fault.None) staged.at = 0;
  return -fault;
}

/** Starts a run from SETUP_PTR and SHOP_PTR, in place of any other, and rewrites both with what took effect. */
export function start(): i32 {
  return afterNewRun(startRun(setupArgument, shopArgument));
}

/** Replaces the run with the snapshot in the inbox. The content that it was taken with must be loaded. */
export function restore(length: i32): i32 {
  return afterNewRun(staged.holds(length) ? restoreState(staged.at, length) : Fault.BadLength);
}

/** Advances up to `ticks` ticks with the inputs at INPUTS_PTR, while the status is `Running`. Returns how many. */
export function step(ticks: i32): i32 {
  if (!hasRun()) return -Fault.NoRun;
  if (world.onRange) return -Fault.OnRange;
  if (ticks < 0) return -Fault.BadArgument;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    if (!isAxis(inputsArgument[seat].x) || !isAxis(inputsArgument[seat].y)) return -Fault.BadInput;
  }
  let advanced = 0;
  for (; advanced < ticks && runStatus() == Status.Running; advanced++) tick(inputsArgument);
  return advanced;
}

/** Carries out the command at COMMAND_PTR. Returns 0, or for a join the seat. */
export function command(): i32 {
  if (world.onRange) return -Fault.OnRange;
  if (!hasRun()) return -Fault.NoRun;
  const result = runCommand(commandArgument, cardArgument, shopArgument);
  return commandArgument.type == CommandType.Breach ? afterNewRun(-result) : result;
}
