import { readFileSync } from "node:fs";
import type { Pins } from "../../../host/pins/pins.ts";
import { bundleProbe } from "../../e2e/probes/load.ts";
import { CORE_FILES } from "../engine.ts";

let bundle: Promise<string> | undefined;

/** A script that needs no file and no network. Its value is a promise of the results, as JSON. */
export async function pinScript(pins: Pins): Promise<string> {
  const cores = Object.fromEntries(Object.entries(CORE_FILES).map(([build, path]) => [build, [...readFileSync(path)]]));
  bundle ??= bundleProbe("pins");
  return `${await bundle};\nprobe.verify(${JSON.stringify(pins)}, ${JSON.stringify(cores)}).then(JSON.stringify)`;
}
