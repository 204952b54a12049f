// Saves, replays and play data on their way in and out.
import { messages } from "../language/current.ts";

export const FILES = messages("files", {
  exported: "Exported to your downloads.",
  notImported: "Nothing was imported",
  notExported: "Nothing was exported",
  needsGesture: "This browser needs a key, click or tap to choose a file.",
  replaceTitle: "Replace your save?",
  replaceText: "The file takes the place of your gold, purchases, records and settings.",
  replace: "REPLACE",
  gold: "Gold",
  spent: "Spent in the shop",
  runs: "Runs",
  change: "{before, number} → {after, number}",
  saveImported: "Save imported.",
  saveImportedForVisit: "Save imported for this visit only: it could not be stored.",
  newerStays: "The stored save is from a newer Shardwake, and this version does not replace it. Update the game first.",
  newerUnread: "The stored save is from a newer Shardwake, and this version cannot read it. Update the game first.",
  noPlayData: "There is no play data yet. Finish a run first.",
  checkingReplay: "Checking the replay",
  noRoomForReplay: "There is no room for it. Delete a kept replay and try again.",
  replayImported: "Imported and kept.",
  replayDiffers: "Imported, but its playback differs from tick {tick, number}.",
});
