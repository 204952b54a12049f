// A probe is a module that runs one part of the page by itself, in a real browser.
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { build, type Rolldown } from "vite";

/** Bundles a probe from this folder into a script that puts its exports at `window.probe`. */
export async function bundleProbe(name: string): Promise<string> {
  const entry = fileURLToPath(new URL(`./${name}.ts`, import.meta.url));
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { write: false, minify: false, lib: { entry, name: "probe", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return result!.output[0].code;
}

type Exports = Record<string, (...values: never[]) => unknown>;

export type Remote<Probe> = <Name extends keyof Probe>(
  name: Name,
  ...values: Probe[Name] extends (...values: infer Values) => unknown ? Values : never
) => Promise<Probe[Name] extends (...values: never[]) => infer Result ? Awaited<Result> : never>;

/** Loads the script into the page, and returns a way to call its functions. */
export async function loadProbe<Probe>(page: Page, script: string): Promise<Remote<Probe>> {
  await page.addScriptTag({ content: script });
  return (name, ...values) =>
    page.evaluate(([name, values]) => (window as unknown as { probe: Exports }).probe[name]!(...(values as never[])), [
      name as string,
      values as unknown[],
    ] as const) as never;
}
