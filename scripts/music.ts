// Renders a whole run's music offline for each map, measures it, and draws its spectrogram into screenshots/.
// Arguments narrow it down: `npm run music -- forge`.
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { target, targetRows, type Target } from "../host/bench/targets.ts";
import { defaultBible } from "../host/content/default-bible.ts";
import { titledTables } from "../host/node/cli/output.ts";
import { bundleProbe, loadProbe } from "../tests/e2e/probes/load.ts";
import type * as Probe from "../tests/e2e/probes/long-recording.ts";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { inCheckout } from "./generated.ts";
import { mostOccurrences } from "./music/repeats.ts";
import { ACTS, BREACH, breachEvents, wholeRun } from "./music/whole-run.ts";

/** How much of the Breach is recorded again, under all the effects. */
const DIN_S = 60;
const scores = defaultBible.maps.map(({ id, music }) => music ?? id);
const words = process.argv.slice(2);
const unknown = words.find((word) => !scores.includes(word));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not a map's score. Allowed: ${scores.join(", ")}.`);
  process.exit(2);
}

mkdirSync(inCheckout("screenshots"), { recursive: true });
const script = await bundleProbe("long-recording");
const browser = await chromium.launch(chromiumOptions());

/** In a page of its own, since a recording takes half a gigabyte. */
async function record(name: string, plan: Probe.Plan): Promise<Probe.Measures> {
  const page = await browser.newPage();
  const measures = await (await loadProbe<typeof Probe>(page, script))("record", plan);
  await page.close();
  const path = inCheckout(`screenshots/music-${name}.png`);
  writeFileSync(path, Buffer.from(measures.spectrogram, "base64"));
  console.error(path);
  return measures;
}

const targets: Target[] = [];
const loudnessRows: string[][] = [];
try {
  for (const score of words.length > 0 ? words : scores) {
    const moments = await wholeRun(score, 1 + scores.indexOf(score));
    const { bars, melodyBars, loudness, minutes } = await record(score, { moments });
    const ofActs = ACTS.map((act) => loudness[act] ?? NaN);
    if (loudnessRows.length === 0) loudnessRows.push(["", "minutes", ...Object.keys(loudness)]);
    loudnessRows.push([score, minutes.toFixed(1), ...Object.values(loudness).map((lufs) => lufs.toFixed(1))]);
    targets.push(
      target(`${score}: most times that 16 bars come`, mostOccurrences(bars), { most: 2 }),
      target(`${score}: the same for the melody alone`, mostOccurrences(melodyBars), { most: 2 }),
      target(`${score}: loudest act over softest, LU`, Math.max(...ofActs) - Math.min(...ofActs), { most: 2 }),
    );
    const breach = moments.filter(({ part }) => part === BREACH).map((moment) => ({ ...moment, lengthS: DIN_S }));
    const { peakBeforeLimiter } = await record(`${score}-breach`, { moments: breach, events: breachEvents() });
    targets.push(target(`${score}: peak in the Breach, before the limiter`, peakBeforeLimiter, { most: 1 }));
  }
} finally {
  await browser.close();
}

const tables = [
  { title: "Loudness, LUFS", rows: loudnessRows },
  { title: "Targets", rows: targetRows(targets) },
];
console.log(titledTables(tables).join("\n"));
if (targets.some(({ met }) => !met)) process.exitCode = 1;
