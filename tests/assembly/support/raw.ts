// The bare ABI, as a host in another language meets it.
import { compilePack } from "../../../host/content/compile.ts";
import type { Instance } from "../../../host/wasm/instance.ts";
import type { Fields } from "../../../host/wasm/records.ts";
import { bible, idsOf } from "./content.ts";

export const PACK = compilePack(bible);

export const modeRow = (id: string): number => idsOf(bible.modes).indexOf(id);

/** Returns the core's answer. */
export function start(core: Instance, setup: Partial<Fields<"Setup">> = {}): number {
  core.write("Setup", core.address("SETUP_PTR"), { seed: 7, sandbox: 1, ...setup });
  return core.call.start();
}

export function command(
  core: Instance,
  record: Partial<Fields<"Command">>,
  card: Partial<Fields<"Card">> = {},
): number {
  core.write("Command", core.address("COMMAND_PTR"), record);
  core.write("Card", core.address("CARD_PTR"), card);
  return core.call.command();
}

export const fullChecksum = (core: Instance): string => core.hash(core.call.fullChecksum());

/** The shipped pack, changed and then sealed. */
export function loadChangedPack(core: Instance, change: (pack: DataView) => void): number {
  const pack = PACK.slice();
  change(new DataView(pack.buffer));
  return core.call.loadPack(core.send(core.seal(pack, "pack"), "pack"));
}
