// Installs the locked dependencies unless they are all there, so that each npm script works first in a fresh clone.
// It is plain JavaScript because nothing is installed yet, and it must run on a Node that is too old for the rest.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function manifestIn(folder) {
  const path = join(root, folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** For a range such as `^20.19.0` or `>=22.12.0`. */
function nodeIsIn(range) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const [leastMajor, leastMinor] = range.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.startsWith(">=");
}

const { engines, dependencies, devDependencies } = manifestIn(".");

if (!engines.node.split(" || ").some(nodeIsIn)) {
  const needed = engines.node.replace(/\^(\d+)(\S+)/g, "$1$2 or a later $1").replace(/>=(\S+)/, "$1 or later");
  console.error(`Shardwake needs Node ${needed.replace(" ||", ", or")}. This is Node ${process.versions.node}.`);
  console.error("Install a newer one from https://nodejs.org, and run the command again.");
  process.exit(1);
}

const wanted = Object.entries({ ...dependencies, ...devDependencies });

if (wanted.some(([name, version]) => manifestIn(join("node_modules", name)).version !== version)) {
  console.error("Installing dependencies...");
  // The calling script builds next, so `prepare` is skipped. The last three undo what an outer npm may have set.
  const flags = "--no-save --ignore-scripts --no-audit --no-fund --include=dev --global=false --dry-run=false";
  const { status } = spawnSync(`npm install ${flags}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  process.exit(status ?? 1);
}
