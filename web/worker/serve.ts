import { type Endpoint, expose } from "comlink";
import { loadCoreWithoutMods } from "../../host/core.ts";
import { keepErrorCodes } from "./errors.ts";
import { workerApi } from "./proxy.ts";
import { RunKeeper } from "./run-keeper.ts";
import type { Timer } from "./runner.ts";

function wallTimer(): Timer {
  let pending: ReturnType<typeof setTimeout> | undefined;
  return {
    nowMs: () => performance.now(),
    wakeIn(delayMs, callback) {
      clearTimeout(pending);
      pending = setTimeout(callback, Math.ceil(delayMs));
    },
  };
}

/** Answers the page on a worker's own scope, or on a port when there is no worker. */
export function serveRuns(endpoint: Endpoint): void {
  keepErrorCodes();
  expose(workerApi(new RunKeeper(loadCoreWithoutMods, wallTimer())), endpoint);
}
