// The figures that can change in mid-run. They are state, so a change to one is a command.
import { MAX_RESUME_INVULN_TICKS, Tunable } from "../abi";
import { bible } from "../content/bible";
import { levelup } from "../world/state";

export function resetTunables(): void {
  levelup.skipXpRefundFrac = bible().tunables.skipXpRefundFrac;
  levelup.rerollExcludeShown = bible().tunables.rerollExcludeShown;
  levelup.resumeInvulnTicks = bible().tunables.resumeInvulnTicks;
}

export function isTunable(tunable: i32): bool {
  return <u32>tunable <= <u32>Tunable.ResumeInvulnTicks;
}

/** Written so that NaN fails every test. */
export function allowsValue(tunable: Tunable, value: f32): bool {
  if (tunable == Tunable.SkipXpRefundFrac) return value >= 0 && value <= 1;
  const most = tunable == Tunable.RerollExcludeShown ? 1 : MAX_RESUME_INVULN_TICKS;
  return value >= 0 && value <= <f32>most && value == floor<f32>(value);
}

export function tunableValue(tunable: Tunable): f32 {
  if (tunable == Tunable.SkipXpRefundFrac) return levelup.skipXpRefundFrac;
  return <f32>(tunable == Tunable.RerollExcludeShown ? levelup.rerollExcludeShown : levelup.resumeInvulnTicks);
}

export function setTunable(tunable: Tunable, value: f32): void {
  if (tunable == Tunable.SkipXpRefundFrac) levelup.skipXpRefundFrac = abs<f32>(value);
  else if (tunable == Tunable.RerollExcludeShown) levelup.rerollExcludeShown = <i32>value;
  else levelup.resumeInvulnTicks = <i32>value;
}
