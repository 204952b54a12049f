// The canvas example, as an embedder's own Vite project around the installed package.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../e2e/support/browser.ts";
import { serve } from "../host/node/cli-support.ts";
import { nodeIn, TSC, VITE } from "./support.ts";

/** Copies the example out of the package and checks its types. Gives its folder. */
export async function canvasProject(project: string): Promise<string> {
  const folder = join(project, "page");
  cpSync(join(project, "node_modules/shardwake/host/examples/canvas"), folder, { recursive: true });
  const strictly = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "preserve", "--target", "es2022"];
  await nodeIn(folder, TSC, ...strictly, "main.ts");
  return folder;
}

export interface Sighting {
  tick: string;
  checksum: string;
  /** Of the canvas's middle, where the camera keeps the ship. */
  shipColor: string;
}

/** Serves the folder with `vite preview` or `vite dev`, and watches the page until something has been killed. */
export async function firstKillsIn(folder: string, mode: string): Promise<Sighting> {
  const address = await serve([VITE, mode, "--host", "127.0.0.1", "--port", "0"], folder);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    await page.goto(address);
    // A message that is not about a run is an error, and waiting would not mend it.
    const caption = page.locator("output", { hasNotText: /^Loading| 0 kills/ });
    const text = (await caption.textContent({ timeout: 0 })) ?? "";
    const [, tick, checksum] = /tick (\d+), .* checksum (\w+), simd build/.exec(text) ?? [];
    if (!tick || !checksum) throw new Error(`With vite ${mode}, the page says: ${text}`);
    const pixel = await page
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => [
        ...canvas.getContext("2d")!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
      ]);
    return { tick, checksum, shipColor: Buffer.from(pixel.slice(0, 3)).toString("hex") };
  } finally {
    await browser.close();
  }
}
