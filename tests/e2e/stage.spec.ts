import { expect, test, type Page } from "@playwright/test";
import {
  EnemyFlag,
  EventType,
  Layer,
  MAX_SWARM_ENEMIES,
  Objective,
  ShotForm,
  STEP_UNITS_PER_PX,
  WarningForm,
} from "../../assembly/abi.ts";
import { defaultBible as bible } from "../../host/content/default-bible.ts";
import type { Bible } from "../../host/content/schema.ts";
import { SEGMENTS_PER_PASS } from "../../web/render/shapes/shaders.ts";
import { POINTER_ORBIT } from "../../web/render/view.ts";
import { event, RUN, times, valuesOf } from "../web/render/support.ts";
import { bundleProbe, loadProbe, type Remote } from "./probes/load.ts";
import type * as Probe from "./probes/stage.ts";

const SHIP = { layer: Layer.Pilot, progress: 1 };
const BOSS = bible.enemies.findIndex(({ boss }) => boss);
/** On a 16:9 canvas. */
const POINTER_X = ((RUN.viewRadius * 9) / Math.hypot(16, 9)) * POINTER_ORBIT;
const EVERYTHING: Probe.Shot = {
  crowd: 10_000,
  sprites: [
    SHIP,
    ...valuesOf(ShotForm).map((form) => ({ layer: Layer.Shot, form, x: 200, radius: 20, progress: 0.5 })),
    ...valuesOf(WarningForm).map((form) => ({ layer: Layer.Warning, form, x: -200, radius: 20, length: 90 })),
    ...[Layer.Pickup, Layer.Hazard, Layer.Beacon].map((layer) => ({ layer, y: 200, radius: 8 })),
  ],
  events: valuesOf(EventType).map((type) => event(type, { y: -200 })),
  run: { boss: BOSS },
};

const grey = (pixels: number[]): number[] =>
  times(pixels.length / 4, (at) => 0.3 * pixels[at * 4]! + 0.59 * pixels[at * 4 + 1]! + 0.11 * pixels[at * 4 + 2]!);
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const difference = (a: number[], b: number[]): number => mean(a.map((value, at) => Math.abs(value - b[at]!)));

let script: string;
test.beforeAll(async () => void (script = await bundleProbe("stage")));

async function openStage(page: Page, webGlVersion: 1 | 2 = 2): Promise<Remote<typeof Probe>> {
  const stage = await loadProbe<typeof Probe>(page, script);
  await stage("open", webGlVersion);
  return stage;
}

for (const version of [1, 2] as const) {
  test(`WebGL ${version} draws everything at once in 30 calls, and the largest horde around a ship that stands out`, async ({
    page,
  }) => {
    const stage = await openStage(page, version);
    const stats = await stage("show", EVERYTHING);
    expect(stats).toMatchObject({ webGlVersion: version, glError: 0 });
    expect(stats.drawCalls).toBeLessThanOrEqual(30);

    const run = { viewRadius: 6000 };
    await stage("show", { run });
    const sky = await stage("look", 2000, 0, 8);
    expect(await stage("show", { crowd: MAX_SWARM_ENEMIES, sprites: [SHIP], run })).toMatchObject({ glError: 0 });
    const horde = await stage("look", 2000, 0, 8);
    expect(difference(horde, sky)).toBeGreaterThan(10);
    expect(mean(grey(await stage("look", 0, 0, 4)))).toBeGreaterThan(mean(grey(horde)) * 2);
  });
}

test("the horde is interpolated, covered by hostile shots, and pointed at when it must be found", async ({ page }) => {
  const stage = await openStage(page);
  const brightness = async (x: number): Promise<number> => mean(grey(await stage("look", x, 0, 12)));
  await stage("show", { enemies: [{ x: 200, stepX: 400 * STEP_UNITS_PER_PX }], blend: 0.5 });
  expect(await brightness(0)).toBeGreaterThan((await brightness(200)) * 2);

  const bullet = { layer: Layer.Hazard, radius: 20 };
  await stage("show", { sprites: [bullet] });
  const alone = await stage("look", 0, 0, 12);
  await stage("show", { crowd: 50, sprites: [bullet, SHIP, { layer: Layer.Shot, radius: 30 }] });
  expect(await stage("look", 0, 0, 12)).toEqual(alone);

  await stage("show", {});
  const sky = await brightness(POINTER_X);
  const pointsAt = async (enemy: object, run: object): Promise<boolean> => {
    await stage("show", { enemies: [{ x: 3000, ...enemy }], run });
    return (await brightness(POINTER_X)) > sky + 20;
  };
  expect(await pointsAt({ kind: BOSS }, { boss: BOSS })).toBe(true);
  expect(await pointsAt({ flags: EnemyFlag.Elite }, { objective: Objective.Hunt })).toBe(true);
  expect(await pointsAt({ flags: EnemyFlag.Elite }, { boss: BOSS })).toBe(false);
});

test("every enemy, status and aura differs from the others in greyscale", async ({ page }) => {
  const stage = await openStage(page);
  const portraits: number[][] = [];
  const enemies = [
    ...bible.enemies.map((_, kind) => ({ kind })),
    ...valuesOf(EnemyFlag).map((flags) => ({ flags })),
    ...bible.elements.map((_, aura) => ({ aura })),
  ];
  for (const enemy of enemies) {
    await stage("show", { enemies: [enemy], sprites: [{ ...SHIP, x: 900 }], run: { viewRadius: 300 } });
    portraits.push(grey(await stage("look", 0, 0, 40)));
  }
  portraits.forEach((portrait, first) =>
    portraits.slice(0, first).forEach((other, second) => {
      const bothKinds = first < bible.enemies.length;
      expect
        .soft(difference(portrait, other), JSON.stringify([enemies[first], enemies[second]]))
        .toBeGreaterThan(bothKinds ? 20 : 2);
    }),
  );
});

/** As many kinds as a bible may have, each with a shape and a crest of its own. The last takes several passes to bake. */
function largestBible(): Bible {
  const enemies = times(128, (kind) => ({ ...bible.enemies[0]!, shape: `shape-${kind}`, radius_px: 30 }));
  const shapes = enemies.flatMap(({ shape: id }, kind): NonNullable<Bible["shapes"]> => [
    {
      id,
      crest: `${id}-crest`,
      core: kind < 127 ? [{ polygon: [3, 0.2] }] : [{ polygon: [64, 1] }, { polygon: [64, 0.5] }],
    },
    { id: `${id}-crest`, lines: [{ points: "1,0 1.2,0" }] },
  ]);
  return { ...bible, enemies, shapes };
}

/** Counts a whole vector for each declared value, which is the most that any driver takes. */
function uniformVectors(source: string): number {
  const declarations = [...source.matchAll(/^\s*uniform (?!sampler)[\w ]+(?:\[(\d+)\])?;/gm)];
  return declarations.reduce((sum, [line, length = 1]) => sum + Number(length) * (line.includes(" mat") ? 4 : 1), 0);
}

test("the largest content is drawn within a weak GPU's uniforms, and leaves nothing behind", async ({ page }) => {
  const stage = await openStage(page, 1);
  const usual = { crowd: 200, sprites: [SHIP] };
  await stage("show", usual);
  const [picture, before] = [await stage("look", 0, 0, 100), await stage("resources")];

  await stage("setContent", largestBible());
  const brightness = async (x: number): Promise<number> => mean(grey(await stage("look", x, 0, 2)));
  expect(await stage("show", { enemies: [{ kind: 127 }], run: { viewRadius: 150 } })).toMatchObject({ glError: 0 });
  const [hole, ring, outside] = [await brightness(0), await brightness(23), await brightness(60)];
  expect(ring).toBeGreaterThan(Math.max(hole, outside) * 2);

  await stage("setContent", bible);
  await stage("show", usual);
  expect(await stage("look", 0, 0, 100)).toEqual(picture);
  expect(await stage("resources")).toEqual(before);
  const most = (vertex: boolean): number =>
    Math.max(
      ...before.shaders.filter(({ isVertex }) => isVertex === vertex).map(({ source }) => uniformVectors(source)),
    );
  expect(most(false)).toBeGreaterThan(SEGMENTS_PER_PASS);
  expect(most(false)).toBeLessThanOrEqual(64);
  expect(most(true)).toBeLessThanOrEqual(128);
});

test("the same picture comes back after the context is lost", async ({ page }) => {
  const stage = await openStage(page);
  await stage("show", { crowd: 200, sprites: [SHIP] });
  const before = await stage("look", 0, 0, 100);
  await stage("loseAndRestoreContext");
  expect(await stage("look", 0, 0, 100)).toEqual(before);
});

test.describe("at pixel ratio 3", () => {
  test.use({ deviceScaleFactor: 3 });

  test("low quality scales the world up, and leaves the canvas sharp for the GUI", async ({ page }) => {
    const stage = await openStage(page);
    const shot = { sprites: [{ ...SHIP, x: 300, y: -150 }] };
    await stage("show", shot);
    const high = await stage("look", 300, -150, 60);
    expect(await stage("show", { ...shot, quality: "low" })).toMatchObject({
      quality: "low",
      glError: 0,
      canvasWidth: page.viewportSize()!.width * 3,
    });
    const blur = difference(await stage("look", 300, -150, 60), high);
    expect(blur).toBeGreaterThan(0);
    expect(blur).toBeLessThan(10);
  });
});

test("a 4K television's canvas is halved below high quality, and still fills the screen", async ({ page }) => {
  const stage = await openStage(page);
  await page.setViewportSize({ width: 3840, height: 2160 });
  // The stage hears of its new size in a later frame.
  await expect.poll(() => stage("show", { quality: "low" })).toMatchObject({ glError: 0, canvasWidth: 1920 });
  expect(await page.locator("canvas").boundingBox()).toMatchObject({ width: 3840, height: 2160 });
});
