import type { Run, TelemetryEvent } from "../../host/run/api.ts";
import { runEndEvent } from "../../host/run/telemetry.ts";
import { isOver, type WorkerState } from "./protocol.ts";

/**
 * The telemetry that this device keeps of a run. One that has not ended counts as given up. Online it holds only this
 * device's pilot: the other players decide for themselves whether to share, and their offers must not count twice.
 */
export function playDataOf(run: Run, { source, status, pilots }: WorkerState): TelemetryEvent[] {
  const isOwn = (seat: number): boolean => source.kind !== "online" || seat === source.seat;
  const actions = run.telemetry().filter((event) => event.event === "levelup_action" && isOwn(event.pilot));
  const whole = run.summary();
  const summary = { ...whole, timeline: whole.timeline.filter(({ pilot }) => isOwn(pilot)) };
  const first = pilots.find(({ seat }) => isOwn(seat));
  const rerollsOwned = first ? run.actionState(first.seat).rerollsMax : 0;
  const outcome = isOver(status) ? status : "quit";
  return [...actions, runEndEvent({ outcome, setup: run.setup, summary, rerollsOwned })];
}
