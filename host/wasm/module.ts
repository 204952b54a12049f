// The one file that touches WebAssembly and @assemblyscript/loader.
import { instantiate } from "@assemblyscript/loader";
import { readBytes } from "#bytes";
import { messageOf, ShardwakeError } from "../base/error.ts";

export type Build = "simd" | "scalar";

/** Which core to load. */
export interface ModuleOptions {
  /** By default SIMD, or scalar where SIMD does not compile. */
  build?: Build;
  /** The core's bytes, or where to find them. */
  wasm?: ArrayBuffer | ArrayBufferView | URL | string;
}

/** The core's functions. A negative result is a negated `Fault`. */
export interface CoreFunctions {
  inbox(length: number): number;
  hashInbox(length: number): number;
  loadPack(length: number): number;
  contentHash(): number;
  rowCount(table: number): number;
  rowId(table: number, row: number): number;
  rowName(table: number, row: number): number;
  modWeapon(mod: number): number;
  rulesMet(weapon: number): number;
  start(): number;
  step(ticks: number): number;
  command(): number;
  readRun(): number;
  readPilot(seat: number): number;
  readWeapon(seat: number, slot: number): number;
  readStats(seat: number): number;
  readWallet(seat: number): number;
  readDamage(): number;
  readHeldTicks(): number;
  readOffer(): number;
  readTunable(tunable: number): number;
  preview(seat: number): number;
  rankCards(seat: number, count: number): number;
  autopilotInput(seat: number): number;
  autopilotPick(): number;
  checksum(): number;
  fullChecksum(): number;
  sectionChecksum(section: number): number;
  frame(): number;
  drainEvents(): number;
  snapshot(): number;
  restore(length: number): number;

  // The core of rules version 1 has none of these.
  secondEvolutionWeapon(row: number): number;
  readKept(seat: number): number;
  readSites(): number;
  readSitesDone(): number;
  readDebrief(): number;
  readBodies(): number;
  explain(seat: number): number;
  readTrialSubject(seat: number): number;
  beginTrial(length: number): number;
  flyTrial(ticks: number): number;
  autopilotGlance(seat: number, seeksSites: number): number;
}

export type CoreExports = CoreFunctions & { memory: WebAssembly.Memory } & Record<string, unknown>;

// A relative URL that a bundler can follow. The built package keeps the checkout's layout, so it holds there too.
const bundledCore = (build: Build): URL =>
  build === "simd"
    ? new URL("../../build/core.wasm", import.meta.url)
    : new URL("../../build/core-scalar.wasm", import.meta.url);

/** A module with one function that returns a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11]; // prettier-ignore

const loadFailure = (cause: string): ShardwakeError =>
  new ShardwakeError("CORE_LOAD_FAILED", `The game core could not be loaded: ${cause}`);

export async function compileCore(source: NonNullable<ModuleOptions["wasm"]>): Promise<WebAssembly.Module> {
  const isPlace = typeof source === "string" || source instanceof URL;
  try {
    return await WebAssembly.compile((isPlace ? await readBytes(source) : source) as BufferSource);
  } catch (thrown) {
    // A bundler may have put the whole core into its address.
    const name = isPlace ? String(source).replace(/^data:.*/s, "the bundled core") : "the given bytes";
    throw loadFailure(`${name}: ${messageOf(thrown)}`);
  }
}

/** The build that was asked for; by default SIMD, or scalar where SIMD does not compile. */
export async function compileChosenCore({ build, wasm }: ModuleOptions): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw loadFailure("WebAssembly is missing or switched off here");
  if (wasm !== undefined) return compileCore(wasm);
  const hasSimd = WebAssembly.validate(new Uint8Array(SIMD_PROBE));
  if (build === "simd" && !hasSimd) throw loadFailure('there is no WebAssembly SIMD here; use the "scalar" build');
  if (build) return compileCore(bundledCore(build));
  // Some engines pass the probe with only a draft of SIMD, and then refuse the real core.
  const simd = hasSimd ? await compileCore(bundledCore("simd")).catch(() => null) : null;
  return simd ?? compileCore(bundledCore("scalar"));
}

export async function instantiateCore(module: WebAssembly.Module): Promise<CoreExports> {
  const isCore = WebAssembly.Module.exports(module).some(({ name }) => name === "RULES_VERSION");
  if (!isCore) throw loadFailure("the module is WebAssembly, but not a Shardwake core");
  try {
    return (await instantiate(module, {})).exports as unknown as CoreExports;
  } catch (thrown) {
    throw loadFailure(messageOf(thrown));
  }
}
