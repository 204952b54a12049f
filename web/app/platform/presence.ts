import type { DeviceId } from "../../input/intents.ts";
import { Listeners } from "../../../host/base/listeners.ts";

/** Everything outside the game that means the player cannot be flying. */
export class Presence {
  /** The focus has left, a touch was cancelled, the tab is hidden, or the shell is in the background. */
  readonly onLeave = new Listeners();
  readonly onUnplug = new Listeners<DeviceId>();
  graphicsLost = false;
}
