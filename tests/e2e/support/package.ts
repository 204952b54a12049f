// The package under test: the checkout, or the installed copy that SHARDWAKE_PACKAGE names.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = process.env.SHARDWAKE_PACKAGE ?? fileURLToPath(new URL("../../..", import.meta.url));

export const inPackage = (path: string): string => join(ROOT, path);

/** Runs its command and gives what that prints. Throws unless the exit code is 0. */
export function shardwake(...args: string[]): string {
  return execFileSync(process.execPath, [inPackage("dist/host/node/main.js"), ...args], { encoding: "utf8" });
}
