import type { Remote } from "comlink";
import type { DeviceId } from "../input/intents.ts";
import type { SuspendedRun } from "../storage/suspended-runs.ts";
import type { WorkerApi } from "../worker/proxy.ts";
import type { RunKeeper } from "../worker/run-keeper.ts";
import type { LiveContent } from "./content/live-content.ts";
import type { RunChoice } from "./run/next-setup.ts";
import type { Presence } from "./platform/presence.ts";
import type { Services } from "./services.ts";
import type { Updates } from "./platform/updates.ts";
import type { WorkerRun } from "./run/worker-run.ts";

/** The services, and what only the title and a flight need besides. */
export interface App extends Services {
  readonly content: LiveContent;
  readonly currentRun: WorkerRun;
  readonly worker: Remote<WorkerApi>;
  readonly keeper: Remote<RunKeeper>;
  readonly presence: Presence;
  readonly updates: Updates;
  /** From the address. */
  readonly presets: RunChoice;
  /** The device that was used last. */
  lastDevice(): DeviceId;
  nowS(): number;
  /** Banks a run that was left unfinished. Rejects as `play` does when its snapshot cannot be opened. */
  endSuspended(run: SuspendedRun): Promise<void>;
}
