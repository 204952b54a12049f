// `npm run legibility`: measures frames of the brightest builds, and exits 1 if a limit is passed.
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { autoplay } from "../host/run/autoplay.ts";
import { mostFlashesPerSecond } from "../tests/e2e/probes/legibility.ts";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { inCheckout } from "./generated.ts";
import { base64Of, openStagePage, runOfBuild } from "./studio/stage-page.ts";

const LIMITS = { blownOutPct: 3, contrast: 3, flashesPerS: 3, drawCalls: 36 };
const SIZE = { width: 960, height: 540 };
const FRAMES_PER_S = 30;
const MEASURED_S = 2;
/** A flood has just come in, and a boss is on its way. */
const LATE_S = 752;
/** The Breach's own enemies do not shoot. At this moment a storm of the depth's is crossing the picture. */
const BREACH = { enemies: 12_000, seconds: 122 };

/** Between them they have every evolution. Those that are alike are together, as that is the worst case. */
const TAKES = [
  { name: "beams", map: "glacier", build: ["sunspear", "lighthouse", "windmill", "starweb", "plasma-storm", "aegis"] },
  {
    name: "blades",
    map: "belt",
    build: ["starfall", "event-horizon", "reaper", "pinball", "wrecking-ball", "sunbore"],
  },
  {
    name: "blasts",
    map: "forge",
    build: ["starfall", "supernova", "hydra", "ice-age", "dragon-breath", "spore-swarm"],
  },
  { name: "fields", map: "glacier", build: ["sunspear", "eruption", "plague", "singularity", "cauldron", "riptide"] },
  {
    name: "heavy",
    map: "forge",
    build: ["sunspear", "leviathan", "millstone", "avalanche", "broadside", "ball-lightning"],
  },
  { name: "turrets", map: "belt", build: ["starfall", "citadel", "bramble", "dark-moons", "shroud", "lighthouse"] },
  {
    name: "breach",
    map: "glacier",
    build: ["starfall", "escort", "lighthouse", "supernova", "plasma-storm", "windmill"],
  },
];

async function snapshotOf({ name, map, build }: (typeof TAKES)[number]): Promise<string> {
  const isBreach = name === "breach";
  // The deepest rules fill the field with hostile shots.
  const run = await runOfBuild({ map, depth: 15, ruleset: "reactions" }, build, isBreach ? Infinity : LATE_S);
  if (isBreach) {
    run.breach({ enemies: BREACH.enemies });
    autoplay(run, { untilTick: run.tick + BREACH.seconds * TICKS_PER_SECOND });
  }
  return base64Of(run);
}

const rounded = (value: number): number => Number(value.toFixed(2));
const words = process.argv.slice(2);
const rows: Record<string, Record<keyof typeof LIMITS | "shots" | "shipContrast", number>> = {};

mkdirSync(inCheckout("screenshots"), { recursive: true });
const browser = await chromium.launch(chromiumOptions());
try {
  const stage = await openStagePage(browser, SIZE.width, SIZE.height);
  for (const take of TAKES.filter(({ name }) => words.length === 0 || words.includes(name))) {
    await stage("load", await snapshotOf(take));
    const pictures = await stage("measure", MEASURED_S * FRAMES_PER_S, TICKS_PER_SECOND / FRAMES_PER_S);
    writeFileSync(
      inCheckout(`screenshots/legibility-${take.name}.png`),
      Buffer.from(await stage("photograph", 1), "base64"),
    );
    const shots = pictures.flatMap(({ shotContrasts }) => shotContrasts);
    if (shots.length === 0) throw new Error(`The take "${take.name}" has no hostile shot to measure. Move its moment.`);
    rows[take.name] = {
      blownOutPct: rounded(100 * Math.max(...pictures.map(({ blownOut }) => blownOut))),
      shots: shots.length,
      contrast: rounded(Math.min(...shots)),
      shipContrast: rounded(Math.min(...pictures.flatMap(({ shipContrasts }) => shipContrasts))),
      flashesPerS: mostFlashesPerSecond(pictures, FRAMES_PER_S),
      drawCalls: Math.max(...pictures.map(({ drawCalls }) => drawCalls)),
    };
  }
} finally {
  await browser.close();
}

console.table(rows);
const missed = Object.entries(rows).filter(
  ([, row]) =>
    row.blownOutPct >= LIMITS.blownOutPct ||
    Math.min(row.contrast, row.shipContrast) < LIMITS.contrast ||
    row.flashesPerS > LIMITS.flashesPerS ||
    row.drawCalls > LIMITS.drawCalls,
);
console.log(`Limits: ${JSON.stringify(LIMITS)}. Past one: ${missed.map(([name]) => name).join(", ") || "none"}.`);
process.exitCode = Number(missed.length > 0);
