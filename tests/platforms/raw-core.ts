// The raw ABI, as a host without the package meets it.
import { readFileSync } from "node:fs";
import { CommandType, Status } from "../../assembly/abi.ts";
import { Instance } from "../../host/wasm/instance.ts";
import type { Fields } from "../../host/wasm/records.ts";
import { shippedPins } from "../../host/node/shipped-pins.ts";
import type { Pin } from "../../host/pins/pins.ts";
import { perform, playPin } from "../../host/pins/player.ts";
import { compileCore, CORE_BUILDS } from "../../scripts/compile-core.ts";

export type BuildName = "simd" | "scalar" | "debug";

export async function moduleOf(build: BuildName): Promise<WebAssembly.Module> {
  return WebAssembly.compile(readFileSync(await compileCore(CORE_BUILDS[build])));
}

export const instanceOf = async (build: BuildName): Promise<Instance> => Instance.of(await moduleOf(build));

export const pinNamed = (id: string): Pin => shippedPins().pins.find((pin) => pin.id === id)!;

export const runInfo = (core: Instance): Fields<"RunInfo"> => core.read("RunInfo", core.call.readRun());

export const fullChecksum = (core: Instance): string => core.hash(core.call.fullChecksum());

export function snapshotOf(core: Instance): Uint8Array {
  const length = core.call.snapshot();
  return core.bytes(core.address("STATE_PTR"), length).slice();
}

export const restore = (core: Instance, bytes: Uint8Array): number => core.call.restore(core.send(bytes, "snapshot"));

export const loadPack = (core: Instance, bytes: Uint8Array): number => core.call.loadPack(core.send(bytes, "pack"));

export function start(core: Instance, setup: Partial<Fields<"Setup">>, shop: number[] = []): number {
  perform(core, "shop", shop);
  core.write("Setup", core.address("SETUP_PTR"), setup);
  return core.call.start();
}

export function command(core: Instance, type: CommandType, fields: Partial<Fields<"Command">> = {}): number {
  core.write("Command", core.address("COMMAND_PTR"), { type, ...fields });
  return core.call.command();
}

/** One tick of the autopilot, after it has answered any offer. Says whether the run goes on. */
export function flyTick(core: Instance): boolean {
  for (let run = runInfo(core); run.status === Status.Levelup; run = runInfo(core)) {
    command(core, CommandType.Pick, {
      pilot: run.offerPilot,
      serial: run.offerSerial,
      index: core.call.autopilotPick(),
    });
  }
  return perform(core, "fly", [1, 1]) === 1;
}

/** Plays a pin, and calls back after each tick. */
export function playWatching(core: Instance, pin: Pin, onTick?: (tick: number) => void): void {
  const playing = playPin(core, pin);
  for (let tick = 1; !playing.next().done; tick++) onTick?.(tick);
}
