// Turns scenarios into pins.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { messageOf } from "../../host/base/error.ts";
import type { Instance } from "../../host/wasm/instance.ts";
import { PINS_FORMAT, type Pin, type Pins } from "../../host/pins/pins.ts";
import { Take } from "./take.ts";

export interface Scenario {
  id: string;
  about: string;
  /** The facts, as a `Witness` names them, without which the pin is not recorded. */
  shows: string[];
  checkpointSeconds: number;
  play(take: Take): void;
}

/** One unlucky seed does not spoil a scenario: the first of these that shows everything is taken. */
const SEEDS = [1, 2, 3, 4];

function recordPin(instance: Instance, { id, about, shows, checkpointSeconds, play }: Scenario): Pin {
  let missing = shows;
  for (const seed of SEEDS) {
    const take = new Take(instance, seed, checkpointSeconds * TICKS_PER_SECOND);
    play(take);
    take.check();
    missing = shows.filter((fact) => !take.witness.facts.has(fact));
    if (missing.length === 0) return { id, about, enemyTicks: take.enemyTicks, steps: take.steps };
  }
  throw new Error(`no seed of ${SEEDS.join(", ")} shows all that it is for; the last lacks ${missing.join(", ")}`);
}

/** Throws one error that names every scenario which cannot be recorded. */
export function recordPins(instance: Instance, scenarios: readonly Scenario[]): Pins {
  const pins: Pin[] = [];
  const faults: string[] = [];
  for (const scenario of scenarios) {
    try {
      pins.push(recordPin(instance, scenario));
    } catch (thrown) {
      faults.push(`${scenario.id}: ${messageOf(thrown)}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return {
    format: PINS_FORMAT,
    rulesVersion: instance.rulesVersion,
    contentHash: instance.hash(instance.call.contentHash()),
    pins: pins.sort((a, b) => a.enemyTicks - b.enemyTicks),
  };
}

/** JSON with a step on each line, so that a diff shows the checkpoints that moved. */
export function pinsText(pins: Pins): string {
  const oneLine = (checkpoint: string): string => checkpoint.replace(/\s+/g, "").replace(/,(?="\w+":)/g, ", ");
  return JSON.stringify(pins, null, "\t").replace(/\{\s*"tick"[^}]*\}/g, oneLine);
}
