// `npm run pictures`: the README's pictures, into docs/images. `npm run pictures -- flight` makes only that one.
// The moving one needs libwebp's `img2webp` on the PATH.
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { defaultBible } from "../host/content/default-bible.ts";
import { fullShop } from "../host/content/full-shop.ts";
import { chromiumOptions } from "../tests/e2e/support/browser.ts";
import { frames, Game, seedSave, serveSite } from "../tests/e2e/support/index.ts";
import { inCheckout } from "./generated.ts";
import { runTool } from "./run-tool.ts";
import { openStagePage } from "./studio/stage-page.ts";
import { flyTo, stage, stageOffer } from "./studio/staged-runs.ts";

const STILL = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.25, quality: 85 };
const FLIGHT = { width: 640, height: 360, framesPerS: 15, framesOfEachCut: 24, quality: 42, mostBytes: 2_000_000 };
const FRAMES_FOLDER = "build/flight";
/** A frame drawn in software can take seconds. */
const PATIENCE_MS = 120_000;
/** In which the sky takes on the map's colours, and a trial's crowd meets the ship. */
const SETTLING_FRAMES = 15;
const shop = fullShop(defaultBible);

/** A run's beginning, a boss, and a late flood. */
const CUTS = [
  () => flyTo("sites", { map: "drift" }),
  () => flyTo("boss", { map: "belt", shop }),
  () => flyTo("flood", { map: "glacier", shop }),
];

async function flight(browser: Browser): Promise<void> {
  const stage = await openStagePage(browser, FLIGHT.width, FLIGHT.height);
  const files: string[] = [];
  mkdirSync(inCheckout(FRAMES_FOLDER), { recursive: true });
  for (const cut of CUTS) {
    await stage("load", Buffer.from(await cut()).toString("base64"), { damageNumbers: false });
    for (let frame = 0; frame < FLIGHT.framesOfEachCut; frame++) {
      const file = `${FRAMES_FOLDER}/${files.length}.png`;
      writeFileSync(inCheckout(file), await stage("photograph", TICKS_PER_SECOND / FLIGHT.framesPerS), "base64");
      files.push(file);
    }
  }
  const [path, frameMs] = ["docs/images/flight.webp", Math.round(1000 / FLIGHT.framesPerS)];
  await runTool(`img2webp -sharp_yuv -lossy -q ${FLIGHT.quality} -d ${frameMs} ${files.join(" ")} -o ${path}`);
  rmSync(inCheckout(FRAMES_FOLDER), { recursive: true });
  const { size } = statSync(inCheckout(path));
  if (size >= FLIGHT.mostBytes) throw new Error(`${path} has ${size} bytes, and must have under ${FLIGHT.mostBytes}.`);
}

const still = (name: string, pose: (game: Game) => Promise<void>) => async (browser: Browser) => {
  const { quality, ...context } = STILL;
  const site = await serveSite();
  try {
    const page = await browser.newPage({ ...context, serviceWorkers: "block" });
    page.setDefaultTimeout(PATIENCE_MS);
    const game = new Game(page, site.url);
    await seedSave(game, { settings: { quality: "high" } });
    await page.goto(`${site.url}?dev`);
    await game.screen("Title").waitFor();
    await pose(game);
    await frames(page, SETTLING_FRAMES);
    await page.screenshot({ path: inCheckout(`docs/images/${name}.jpg`), quality });
    await page.close();
  } finally {
    await site.stop();
  }
};

const PICTURES: Readonly<Record<string, (browser: Browser) => Promise<void>>> = {
  flood: still("flood", (game) => stage(game, "flood", { map: "drift", shop })),
  crystals: still("crystals", (game) => stageOffer(game, "evolution", { ruleset: "crystals", shop })),
  reactions: still("reactions", (game) => stageOffer(game, "evolution", { ruleset: "reactions", shop })),
  flight,
};

const words = process.argv.slice(2);
const unknown = words.find((word) => !Object.hasOwn(PICTURES, word));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not a picture. Allowed: ${Object.keys(PICTURES).join(", ")}.`);
  process.exit(2);
}

const browser = await chromium.launch(chromiumOptions());
try {
  for (const [name, make] of Object.entries(PICTURES)) {
    if (words.length === 0 || words.includes(name)) await make(browser);
  }
} finally {
  await browser.close();
}
