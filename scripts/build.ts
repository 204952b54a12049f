// `npm run build`: both cores, the package, the site and its bundled form. It does nothing when no source has changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inCheckout } from "./generated.ts";
import { runTool } from "./run-tool.ts";

const SOURCE_FOLDERS = ["assembly", "bench", "data", "host", "scripts", "web"];
const OUTPUTS = [
  "build/core.wasm",
  "assembly/generated",
  "host/wasm/generated",
  "dist/host",
  "dist/site/index.html",
  "dist/bundle/index.html",
];
const STAMP = inCheckout("build/sources.sha256");

function sourceFiles(): string[] {
  const inside = (folder: string): string[] =>
    readdirSync(inCheckout(folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  const nested = SOURCE_FOLDERS.filter((folder) => existsSync(inCheckout(folder))).flatMap(inside);
  const settings = readdirSync(inCheckout(".")).filter((name) => /\.(json|ts|html)$/.test(name));
  return [...settings, ...nested].filter(
    (path) => !/generated|__pycache__/.test(path) && statSync(inCheckout(path)).isFile(),
  );
}

function hashSources(): string {
  const hash = createHash("sha256");
  for (const path of sourceFiles().sort()) hash.update(`${path}\0`).update(readFileSync(inCheckout(path)));
  return hash.digest("hex");
}

const sources = hashSources();
const isWhole = [STAMP, ...OUTPUTS.map(inCheckout)].every((path) => existsSync(path));
if (!isWhole || readFileSync(STAMP, "utf8") !== sources) {
  rmSync(STAMP, { force: true });
  rmSync(inCheckout("dist"), { recursive: true, force: true });
  console.error("Building the cores...");
  await runTool("tsx scripts/build-core.ts");
  console.error("Building the package and the site...");
  await Promise.all(
    [
      "tsx scripts/build-package.ts",
      "vite build --logLevel warn",
      "vite build --logLevel warn --config vite.bundle.config.ts",
    ].map(runTool),
  );
  writeFileSync(STAMP, sources);
}
