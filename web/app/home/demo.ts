import { isOver } from "../../worker/protocol.ts";
import type { App } from "../app.ts";
import { wantsStill } from "../platform/system.ts";
import { modeThat } from "../run/modes.ts";

/**
 * Starts the autopilot's run behind the title. It is only decoration, so a failure to start goes unsaid. With `?dev`
 * there is none, which leaves the worker's proxy to the developer.
 */
export function startDemo({ address, storage, content, currentRun, nextSetup }: App): void {
  if (address.dev || wantsStill(storage.settings)) return;
  currentRun.open({ kind: "demo", setup: nextSetup(modeThat(content.bible, "showcase")) }).catch(() => undefined);
}

/** Call it once. */
export function repeatDemos(app: App): void {
  let ended: number | undefined;
  app.currentRun.onState(({ source, status, serial }) => {
    if (source.kind !== "demo" || !isOver(status) || ended === serial) return;
    ended = serial;
    startDemo(app);
  });
}
