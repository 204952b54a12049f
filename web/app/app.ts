import type { Remote } from "comlink";
import type { DeviceId } from "../input/intents.ts";
import type { WorkerApi } from "../worker/proxy.ts";
import type { RunKeeper } from "../worker/run-keeper.ts";
import type { LiveContent } from "./content.ts";
import type { RunChoice } from "./next-setup.ts";
import type { Presence } from "./presence.ts";
import type { Services } from "./services.ts";
import type { Updates } from "./updates.ts";
import type { WorkerWorld } from "./world.ts";

/** The services, and what only the title and a flight need besides. */
export interface App extends Services {
  readonly content: LiveContent;
  readonly world: WorkerWorld;
  readonly worker: Remote<WorkerApi>;
  readonly keeper: Remote<RunKeeper>;
  readonly presence: Presence;
  readonly updates: Updates;
  /** From the address. */
  readonly presets: RunChoice;
  /** The device that was used last. */
  lastDevice(): DeviceId;
  nowS(): number;
}
