import { EMPTY_QUEUE, enqueueRun, exportQueue } from "../../../host/telemetry/queue.ts";

const row = (offered: string[], picked: string) => ({ level: 2, pilot: 0, offered, picked });

const crystalsRun = [
  { event: "levelup_action", action: "reroll", xp_refund: 0 },
  { event: "levelup_action", action: "skip", xp_refund: 2.5 },
  {
    event: "run_end",
    ruleset: "crystals",
    rerolls_owned: 1,
    timeline: [
      row(["hull", "speed", "crystals:fire=4"], "#reroll"),
      row(["damage", "haste", "crystals:fire=2"], "crystals:fire=2"),
      row(["hull", "damage", "area"], "#skip"),
    ],
  },
];
const reactionsRun = [
  { event: "run_end", ruleset: "reactions", rerolls_owned: 0, timeline: [row(["damage", "hull", "area"], "damage")] },
];

/** Two runs and four offers: a reroll, a skip and two picks. */
export const SAMPLE = exportQueue(enqueueRun(enqueueRun(EMPTY_QUEUE, "a", crystalsRun), "b", reactionsRun));
