import { ShardwakeError } from "../../../host/base/error.ts";
import { percent } from "../../language/format.ts";
import { COMMON } from "../../messages/common.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import { bar, text } from "../../ui/widgets.ts";
import type { OpenScreen } from "../stack/screen-stack.ts";
import type { Services } from "../services.ts";

/** Work that is quicker than this shows nothing, and so does not flicker. */
const QUIET_MS = 200;

export interface Progress {
  /** From 0 to 1. */
  report(fraction: number): void;
  readonly signal: AbortSignal;
}

/** Stops waiting for work that cannot itself be stopped. What it gives or throws later is dropped. */
export function untilCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(new ShardwakeError("CANCELLED", "The player cancelled it."));
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject);
  });
}

/** Shows the work's progress, with a button to cancel it. Gives nothing when it was cancelled. */
export async function withProgress<T>(
  { screens }: Services,
  title: string,
  work: (progress: Progress) => Promise<T>,
): Promise<T | undefined> {
  const controller = new AbortController();
  let done = 0;
  const screen = new QuestionScreen({ title, buttons: [{ id: "cancel", label: COMMON.cancel() }] }, () => [
    bar(done, { name: title, tone: "accent" }),
    text(percent(done), { style: "label", align: "center" }),
  ]);
  let shown: OpenScreen | undefined;
  const timer = setTimeout(() => (shown = screens.open(screen, () => controller.abort(), { over: true })), QUIET_MS);
  try {
    const result = await work({ report: (part) => (done = Math.floor(part * 100) / 100), signal: controller.signal });
    return controller.signal.aborted ? undefined : result;
  } catch (error) {
    if (error instanceof ShardwakeError && error.code === "CANCELLED") return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    shown?.close();
  }
}
