// What the flows behind the shop, the replays, the settings and the tunables say.
import { messages } from "../language/current.ts";

export const CAREER = messages("career", {
  otherTabFirst: "Nothing changed: another tab was there first.",
  loading: "Loading",
  seeking: "Seeking",
  unplayable: "This replay cannot be played",
  replayGone: "That replay is no longer stored.",
  deleteTitle: "Delete this replay?",
  deleteText: "The run's gold and records stay.",
  delete: "DELETE",
  eraseTitle: "Erase the play data?",
  eraseText: "What this device has recorded of your choices is deleted. Your save and replays stay.",
  erase: "ERASE",
  erased: "The play data on this device is erased.",
  resetTitle: "Reset the controls?",
  resetText: "Every key and button goes back to what it did at first, and any pad that you have set up is forgotten.",
  reset: "RESET",
  wasReset: "The controls are as they were at first.",
  shopTunables: "Shop: {item}",
  levelUpTunables: "Level-up",
});
