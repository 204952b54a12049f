// Installs the locked dependencies unless they are all there, so that each npm script works first in a fresh clone.
// It is plain JavaScript because nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function manifestIn(folder) {
  const path = join(root, folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

const { dependencies, devDependencies } = manifestIn(".");
const wanted = Object.entries({ ...dependencies, ...devDependencies });

if (wanted.some(([name, version]) => manifestIn(join("node_modules", name)).version !== version)) {
  console.error("Installing dependencies...");
  // The calling script builds next, so `prepare` is skipped. The last three undo what an outer npm may have set.
  const flags = "--no-save --ignore-scripts --no-audit --no-fund --include=dev --global=false --dry-run=false";
  const { status } = spawnSync(`npm install ${flags}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  process.exit(status ?? 1);
}
