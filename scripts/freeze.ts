// `npm run freeze`: archives this rules version's core, and keeps what every later version must still open and offer.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { RULES_VERSION } from "../assembly/abi.ts";
import { inCheckout } from "./generated.ts";
import { publicSurface } from "./public-surface.ts";
import { releaseSamples } from "./release-samples.ts";

const ARCHIVE = `data/cores/${RULES_VERSION}`;
const FIXTURES = `tests/fixtures/released/${RULES_VERSION}`;

function writeFolder(folder: string, files: Record<string, string | Uint8Array>): void {
  rmSync(inCheckout(folder), { recursive: true, force: true });
  mkdirSync(inCheckout(folder), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(inCheckout(`${folder}/${name}`), content);
  console.log(`${folder}: ${Object.keys(files).join(", ")}`);
}

const { values } = parseArgs({ options: { replace: { type: "boolean" } } });
if (existsSync(inCheckout(ARCHIVE)) && !values.replace) {
  console.error(
    `Rules version ${RULES_VERSION} is frozen already. Raise RULES_VERSION in assembly/abi.ts, or pass --replace if it was never published.`,
  );
  process.exit(2);
}

const samples = { ...(await releaseSamples()), "surface.txt": `${publicSurface().join("\n")}\n` };
writeFolder(ARCHIVE, {
  "core-scalar.wasm": readFileSync(inCheckout("build/core-scalar.wasm")),
  "bible.json": readFileSync(inCheckout("build/bible.json")),
});
writeFolder(FIXTURES, samples);
