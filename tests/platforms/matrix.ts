// Turns what the engines reported into the matrix.
import { messageOf } from "../../host/base/error.ts";
import { table } from "../../host/node/cli/output.ts";
import { overallVerdict, VERDICT_LABELS } from "../../host/pins/judge.ts";
import { quickPins, type Pins } from "../../host/pins/pins.ts";
import type { Engine } from "./engine.ts";

const BUILDS = ["simd", "scalar"];

/** How one engine or check came out. */
export interface Finding {
  cells: string[];
  /** Anything here fails the matrix. */
  faults: string[];
  /** Says what to install, if it could not be tried. */
  missing?: string;
}

export function missingLine(name: string, engines: readonly Engine[]): string | undefined {
  const lacking = new Set(engines.flatMap((engine) => engine.lacks()));
  return lacking.size > 0 ? `${name}: install ${[...lacking].join(", ")}` : undefined;
}

export async function tryEngine(engine: Engine, all: Pins): Promise<Finding> {
  const notRun = [engine.name, "", "", ...BUILDS.map(() => VERDICT_LABELS["not-run"])];
  const missing = missingLine(engine.name, [engine]);
  if (missing) return { cells: notRun, faults: [], missing };
  const chosen = engine.slow ? quickPins(all) : all;
  try {
    const { version, results } = await engine.play(chosen);
    const faults: string[] = [];
    const verdicts = BUILDS.map((build) => {
      const own = chosen.pins.map(
        ({ id }) =>
          results.find((result) => result.pin === id && result.build === build) ??
          ({ pin: id, verdict: "not-run", cause: "it was not reported" } as const),
      );
      const isExcused = build === "simd" && engine.scalarOnly && own.every(({ verdict }) => verdict === "not-run");
      const wrong = isExcused ? [] : own.filter(({ verdict }) => verdict !== "pass");
      faults.push(...wrong.map(({ pin, cause }) => `${engine.name}, ${build}, ${pin}: ${cause}`));
      return VERDICT_LABELS[overallVerdict(own)];
    });
    return { cells: [engine.name, version, `${chosen.pins.length} of ${all.pins.length}`, ...verdicts], faults };
  } catch (thrown) {
    return { cells: notRun, faults: [`${engine.name}: ${messageOf(thrown)}`] };
  }
}

export function matrixLines(findings: readonly Finding[]): string[] {
  return table([["engine", "version", "pins", ...BUILDS], ...findings.map(({ cells }) => cells)]);
}

export function conclude(findings: readonly Finding[], requireAll: boolean): { lines: string[]; passes: boolean } {
  const faults = findings.flatMap((finding) => finding.faults.map((fault) => `FAIL  ${fault}`));
  const missing = findings.flatMap((finding) => (finding.missing ? [`MISSING  ${finding.missing}`] : []));
  const agreed = missing.length > 0 ? "The engines that are installed agree." : "Every engine agrees.";
  const passes = faults.length === 0 && !(requireAll && missing.length > 0);
  return { lines: [...missing, ...faults, passes ? agreed : "The matrix does not hold."], passes };
}
