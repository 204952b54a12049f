import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
/** Mesa renders several times cheaper than SwiftShader, which remains the fallback. */
const MESA = ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"];

/** `SHARDWAKE_CHROMIUM`, else a Chromium on the PATH, else the one that Playwright has installed. */
export function findChromium(): string | undefined {
  const named = process.env.SHARDWAKE_CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`SHARDWAKE_CHROMIUM names ${named}, which does not exist.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  return named || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function chromiumOptions(): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found. Install one, or set SHARDWAKE_CHROMIUM to its path.");
  return { executablePath, args: process.platform === "linux" ? [...QUIET, ...MESA] : QUIET };
}
