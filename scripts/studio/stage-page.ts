// Runs of chosen builds, and a page on which the stage alone plays them.
import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { defaultBible } from "../../host/content/default-bible.ts";
import { evolutionsOf } from "../../host/content/evolutions.ts";
import { loadCore, type Run, type Setup } from "../../host/index.ts";
import { autoplay } from "../../host/run/autoplay.ts";
import type * as StagePlayer from "../../tests/e2e/probes/stage-player.ts";
import { bundleProbe, loadProbe, type Remote } from "../../tests/e2e/probes/load.ts";
import { inCheckout } from "../generated.ts";

/** A page needs an origin of its own. Nothing is fetched from it. */
const BLANK_PAGE = "http://127.0.0.1/";
const STAT_CARDS = ["area", "haste", "duration", "multishot"];
/** Enough for any of those to reach its cap. */
const CARDS_OF_EACH = 15;

export async function openStagePage(
  browser: Browser,
  width: number,
  height: number,
): Promise<Remote<typeof StagePlayer>> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.route(BLANK_PAGE, (route) => route.fulfill({ body: "<body>", contentType: "text/html" }));
  await page.goto(BLANK_PAGE);
  const stage = await loadProbe<typeof StagePlayer>(page, await bundleProbe("stage-player"));
  await stage("open", readFileSync(inCheckout("build/core.wasm")).toString("base64"));
  return stage;
}

export const base64Of = (run: Run): string => Buffer.from(run.snapshot()).toString("base64");

/** Each of the evolutions, with every mod of its weapon, and all that makes shots larger and more. */
export function outfit(run: Run, evolutions: readonly string[]): void {
  for (const weapon of defaultBible.weapons) {
    const evolution = evolutionsOf(weapon).find(({ id }) => evolutions.includes(id));
    if (!evolution) continue;
    const mods = weapon.mods.map(({ id }) => `wm:${weapon.id}:${id}`);
    for (const card of [`weapon:${weapon.id}`, `evolve:${weapon.id}:${evolution.id}`, ...mods]) run.dev.grant(card);
  }
  for (const card of STAT_CARDS) for (let count = 0; count < CARDS_OF_EACH; count++) run.dev.grant(card);
}

/** An invulnerable autopilot's run of that build, at a time or at its end. */
export async function runOfBuild(
  setup: Partial<Setup>,
  evolutions: readonly string[],
  untilS = Infinity,
): Promise<Run> {
  const run = await (await loadCore()).start({ seed: 7, sandbox: true, ...setup });
  run.dev.setInvulnerable(true);
  run.dev.setNoXp(true);
  outfit(run, evolutions);
  autoplay(run, { untilTick: untilS * TICKS_PER_SECOND });
  return run;
}
