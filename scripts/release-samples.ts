// One of each file that a release writes or reads, as this version has them.
import { readFileSync } from "node:fs";
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { writeSave } from "../host/career/save-file.ts";
import { addGold, freshSave } from "../host/career/save.ts";
import { buyTier } from "../host/career/shop.ts";
import { defaultBible } from "../host/content/default-bible.ts";
import { fullShop } from "../host/content/full-shop.ts";
import { listTunables } from "../host/content/tunables.ts";
import { autopilotStep, autoplay } from "../host/run/autoplay.ts";
import { loadCore, type Run } from "../host/index.ts";
import { memoryDatabase } from "../web/storage/memory-database.ts";
import { putSuspended } from "../web/storage/suspended-runs.ts";
import { inCheckout } from "./generated.ts";

type Samples = Record<string, string | Uint8Array>;

const SAMPLE_TICKS = 30 * TICKS_PER_SECOND;
const SAMPLE_GOLD = 5000;

const pretty = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function flyToOffer(run: Run): void {
  while (run.status === "running") autopilotStep(run);
}

/** Has changed content, a reroll, a skip, a tunable change and a second pilot behind it, and an offer open. */
async function eventfulRun(): Promise<Run> {
  const core = await loadCore({ overlay: { "UpgradeSystem.RESUME_INVULN_TICKS": 45 } });
  const run = await core.start({ seed: 1, shop: fullShop(defaultBible) });
  flyToOffer(run);
  run.reroll();
  run.setTunable("UpgradeSystem.SKIP_XP_REFUND_FRAC", 0.5);
  run.skip();
  run.addPilot();
  flyToOffer(run);
  return run;
}

/** The record that the page stores beside a suspended run's snapshot. */
function suspendedRecord(run: Run): Promise<unknown> {
  const { mode, ruleset, difficulty, ship, seed, sandbox } = run.setup;
  const { ticks, kills, gold } = run.summary();
  const facts = { id: "sample", mode, ruleset, difficulty, ship, seed, sandbox, ticks, kills, gold };
  return memoryDatabase().transact(async (transaction) => {
    await putSuspended(transaction, { ...facts, level: run.pilot(0).level, snapshot: run.snapshot() });
    return (await transaction.entries("suspended"))[0]?.[1];
  });
}

async function modeReplays(): Promise<Samples> {
  const core = await loadCore();
  const replays: Samples = {};
  for (const { id: mode } of defaultBible.modes) {
    const run = await core.start({ seed: 1, mode, enemies: 200 });
    autoplay(run, { untilTick: SAMPLE_TICKS });
    replays[`${mode}.replay.json`] = run.replay();
  }
  return replays;
}

export async function releaseSamples(): Promise<Samples> {
  const run = await eventfulRun();
  const patchable = listTunables(defaultBible).filter(({ scope }) => scope !== "local");
  const save = defaultBible.meta_upgrades.reduce(
    (held, item) => buyTier(held, item, 0),
    addGold(freshSave(), SAMPLE_GOLD),
  );
  return {
    "overlay.json": pretty(Object.fromEntries(patchable.map(({ key, value }) => [key, value]))),
    "mod.json": readFileSync(inCheckout("host/examples/mod/deep-reef.json")),
    "save.json": writeSave(save),
    "snapshot.bin": run.snapshot(),
    "suspended.json": pretty(await suspendedRecord(run)),
    "changed-content.replay.json": run.replay(),
    ...(await modeReplays()),
  };
}
