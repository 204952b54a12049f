// What the matrix needs to know of an engine, and the tools that engines share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Pins } from "../../host/pins/pins.ts";
import { judgeTrace, readTrace } from "../../host/pins/trace.ts";
import type { BuildResult } from "../../host/pins/verify.ts";
import { inCheckout } from "../../scripts/generated.ts";

export interface Report {
  version: string;
  /** A build that the engine cannot be given has none. */
  results: BuildResult[];
}

export interface Engine {
  name: string;
  /** A slow engine plays the quick pins only. */
  slow?: boolean;
  /** SIMD is not expected to compile on it. */
  scalarOnly?: boolean;
  /** What is to be installed first. */
  lacks(): string[];
  play(pins: Pins): Promise<Report>;
}

/** Engines are given the built package's files and nothing else. */
export const shipped = (name: string): string => inCheckout(`dist/build/${name}`);
export const CORE_FILES = { simd: shipped("core.wasm"), scalar: shipped("core-scalar.wasm") };

export const scratchPath = (name: string): string => inCheckout(`build/platforms/${name}`);

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Of these programs, each with its Debian package, the packages that are not installed. */
export function packagesLacking(programs: Record<string, string>): string[] {
  return Object.entries(programs).flatMap(([program, name]) => (findProgram(program) ? [] : [name]));
}

/** A broken core can loop for ever. */
export const PATIENCE_MS = 10 * 60_000;

export interface Finished {
  code: number | null;
  out: string;
  err: string;
}

export async function execute([program = "", ...args]: string[], env?: NodeJS.ProcessEnv): Promise<Finished> {
  const child = spawn(program, args, { env: { ...process.env, ...env }, timeout: PATIENCE_MS });
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, out, err };
}

/** Rejects unless the exit code is 0. */
export async function outputOf(command: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const { code, out, err } = await execute(command, env);
  if (code !== 0) throw new Error(`${command.join(" ")} ended with ${code}: ${err || out}`.trim());
  return out;
}

/** Judges the trace of a host that plays the flat form. Its own exit code must tell the same. */
export function judgeHost(pins: Pins, build: string, { code, out, err }: Finished): BuildResult[] {
  if (err !== "" || (code !== 0 && code !== 1)) throw new Error(`the host ended with ${code}: ${err}`.trim());
  const results = judgeTrace(pins, readTrace(out, "the trace", pins));
  const agrees = results.every(({ verdict }) => verdict !== "fail");
  if (agrees !== (code === 0)) throw new Error(`the host ended with ${code}, which its trace contradicts`);
  return results.map((result) => ({ build, ...result }));
}
