// A strip of frames. Both the page's clock and the worker's are driven by hand, so it shows what 60 frames a second would.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Game } from "../../tests/e2e/support/index.ts";

const COLUMNS = 4;
const ROWS = 4;
const SHEET_WIDTH_PX = 2400;
/** The worker's own clock then takes minutes to reach its next tick. */
const STANDSTILL = 0.0001;

function contactSheet({ page }: Game, frames: readonly Buffer[]): Promise<string> {
  const request = { pngs: frames.map((png) => png.toString("base64")), columns: COLUMNS, widthPx: SHEET_WIDTH_PX };
  return page.evaluate(async ({ pngs, columns, widthPx }) => {
    const images = pngs.map((png) => Object.assign(new Image(), { src: `data:image/png;base64,${png}` }));
    await Promise.all(images.map((image) => image.decode()));
    const [width, height] = [widthPx / columns, ((widthPx / columns) * innerHeight) / innerWidth];
    const size = { width: widthPx, height: height * Math.ceil(images.length / columns) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    for (const [at, image] of images.entries()) {
      const [left, top] = [(at % columns) * width, Math.floor(at / columns) * height];
      canvas.getContext("2d")?.drawImage(image, left + 1, top + 1, width - 2, height - 2);
    }
    return canvas.toDataURL().replace(/^.*,/, "");
  }, request);
}

/** A picture every few ticks from a cue on, as one PNG. The page must have been opened with `page.clock` installed. */
export async function frameStrip(game: Game, everyTicks: number, cue: () => Promise<unknown>): Promise<Uint8Array> {
  const { page } = game;
  await page.evaluate((speed) => Reflect.get(window, "shardwake").page.setSpeed(speed), STANDSTILL);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await cue();
  const frames: Buffer[] = [];
  for (let tick = 1; frames.length < COLUMNS * ROWS; tick++) {
    await game.run("step");
    await page.clock.runFor(Math.floor(1000 / TICKS_PER_SECOND));
    if (tick % everyTicks === 0) frames.push(await page.screenshot());
  }
  await page.clock.resume();
  return Buffer.from(await contactSheet(game, frames), "base64");
}
