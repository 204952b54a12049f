import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { inCheckout } from "./generated.ts";

/**
 * Runs a command line in the checkout, with its installed tools on the path, and says whether it succeeded. Its output
 * goes to standard error, because npm reads standard output when it builds for `npm pack --json`.
 */
export async function tryTool(commandLine: string): Promise<boolean> {
  const PATH = [inCheckout("node_modules/.bin"), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH };
  const [code] = await once(spawn(commandLine, { cwd: inCheckout("."), env, shell: true, stdio: [0, 2, 2] }), "close");
  return code === 0;
}

/** Ends this process if the tool fails; the tool has already said why. */
export async function runTool(commandLine: string): Promise<void> {
  if (await tryTool(commandLine)) return;
  console.error(`Failed: ${commandLine}`);
  process.exit(1);
}
