// `npm run test:platforms`: the pins on every engine. With `--require-all`, one that is not installed is a failure.
import { mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { messageOf } from "../../host/base/error.ts";
import { shippedPins } from "../../host/node/shipped-pins.ts";
import { CHECKS, type Check } from "./checks.ts";
import { scratchPath } from "./engine.ts";
import { chromium, firefox } from "./engines/browsers.ts";
import { armC, nativeC } from "./engines/c.ts";
import { javaScriptCore } from "./engines/jsc.ts";
import { node } from "./engines/node.ts";
import { wasmtime } from "./engines/wasmtime.ts";
import { conclude, matrixLines, missingLine, tryEngine, type Finding } from "./matrix.ts";

const ENGINES = [node, chromium, firefox, javaScriptCore(true), javaScriptCore(false), wasmtime, nativeC, armC];

async function tryCheck({ claim, needs, run }: Check): Promise<Finding> {
  const missing = missingLine(claim, needs);
  if (missing) return { cells: ["NOT RUN", claim], faults: [], missing };
  try {
    const found = await run();
    return { cells: ["PASS", found ? `${claim} (${found})` : claim], faults: [] };
  } catch (thrown) {
    return { cells: ["FAIL", claim], faults: [`${claim}: ${messageOf(thrown)}`] };
  }
}

/** As many at a time as there are processors. The findings keep the order of the jobs. */
async function inTurns(jobs: [name: string, job: () => Promise<Finding>][]): Promise<Finding[]> {
  const findings: Finding[] = [];
  const waiting = jobs.entries();
  const work = async (): Promise<void> => {
    for (const [index, [name, job]] of waiting) {
      const startMs = performance.now();
      findings[index] = await job();
      console.error(`${name}: ${Math.round((performance.now() - startMs) / 1000)} s`);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return findings;
}

const { values } = parseArgs({ options: { "require-all": { type: "boolean", default: false } } });
rmSync(scratchPath(""), { recursive: true, force: true });
mkdirSync(scratchPath(""), { recursive: true });

const pins = shippedPins();
const findings = await inTurns([
  ...ENGINES.map((engine): [string, () => Promise<Finding>] => [engine.name, () => tryEngine(engine, pins)]),
  ...CHECKS.map((check): [string, () => Promise<Finding>] => [check.claim, () => tryCheck(check)]),
]);
const checked = findings.slice(ENGINES.length).map(({ cells }) => cells.join("  "));
const { lines, passes } = conclude(findings, values["require-all"]);
console.log(["", ...matrixLines(findings.slice(0, ENGINES.length)), "", ...checked, "", ...lines].join("\n"));
process.exitCode = passes ? 0 : 1;
