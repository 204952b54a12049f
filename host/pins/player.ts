// Carries out the lines of the flat form through the raw ABI.
import { MAX_PILOTS, MAX_SHOP_ITEMS, SECTION_COUNT } from "../../assembly/abi.ts";
import type { Address, Instance } from "../wasm/instance.ts";
import { LAYOUTS, type Fields, type RecordName } from "../wasm/records.ts";
import { SECTION_DIGITS, type Checkpoint, type Pin } from "./pins.ts";

/** A line lists a record's fields in their order, and leaves out zeros at its end. */
function fill<R extends RecordName>(instance: Instance, record: R, at: Address, values: number[], index = 0): void {
  const fields = Object.keys(LAYOUTS[record].offsets).map((name, place) => [name, values[place]]);
  const address = instance.address(at) + index * instance.layouts[record].size;
  instance.write(record, address, Object.fromEntries(fields) as Partial<Fields<R>>);
}

function step(instance: Instance, [ticks = 0, ...axes]: number[]): number {
  for (let seat = 0; seat < MAX_PILOTS; seat++) fill(instance, "Input", "INPUTS_PTR", axes.slice(2 * seat), seat);
  return instance.call.step(ticks);
}

function fly(instance: Instance, [ticks = 0, pilots = 0]: number[]): number {
  const { call } = instance;
  const { size } = instance.layouts.Input;
  let advanced = 0;
  for (let tick = 0; tick < ticks; tick++) {
    for (let seat = 0; seat < pilots; seat++) {
      const input = call.autopilotInput(seat);
      if (input > 0)
        instance.bytes(instance.address("INPUTS_PTR") + seat * size, size).set(instance.bytes(input, size));
    }
    advanced += call.step(1);
  }
  return advanced;
}

const OPERATIONS = {
  shop(instance: Instance, levels: number[]): number {
    instance.bytes(instance.address("SHOP_PTR"), MAX_SHOP_ITEMS).fill(0).set(levels);
    return 0;
  },
  start(instance: Instance, fields: number[]): number {
    fill(instance, "Setup", "SETUP_PTR", fields);
    return instance.call.start();
  },
  card(instance: Instance, fields: number[]): number {
    fill(instance, "Card", "CARD_PTR", fields);
    return 0;
  },
  command(instance: Instance, fields: number[]): number {
    fill(instance, "Command", "COMMAND_PTR", fields);
    return instance.call.command();
  },
  step,
  fly,
};

export type Operation = keyof typeof OPERATIONS;

/** Returns what the core answered. */
export function perform(instance: Instance, operation: Operation, values: number[]): number {
  return OPERATIONS[operation](instance, values);
}

export function readCheckpoint(instance: Instance): Checkpoint {
  const { call } = instance;
  const { tick, kills } = instance.read("RunInfo", call.readRun());
  const sectionHash = (section: number): string => instance.hash(call.sectionChecksum(section));
  return {
    tick,
    kills,
    level: instance.read("PilotInfo", call.readPilot(0)).level,
    checksum: instance.hash(call.checksum()),
    fullChecksum: instance.hash(call.fullChecksum()),
    sections: Array.from({ length: SECTION_COUNT }, (_, section) => sectionHash(section).slice(0, SECTION_DIGITS)),
  };
}

/**
 * Plays a pin, and returns what it found at each checkpoint. It yields after every tick, so that its caller can show
 * progress or stop. Refusals are ignored: a run that has gone its own way shows at the next checkpoint.
 */
export function* playPin(instance: Instance, pin: Pin): Generator<void, Checkpoint[]> {
  const found: Checkpoint[] = [];
  for (const line of pin.steps) {
    if (typeof line !== "string") {
      found.push(readCheckpoint(instance));
      continue;
    }
    const [word, ...numbers] = line.split(" ");
    const operation = word as Operation;
    const values = numbers.map(Number);
    if (operation === "step" || operation === "fly") {
      const oneTick = [1, ...values.slice(1)];
      for (let left = values[0] ?? 0; left > 0; left--) yield void perform(instance, operation, oneTick);
    } else {
      perform(instance, operation, values);
    }
  }
  return found;
}
