import { INPUT_MAX, MAX_PILOTS } from "../../assembly/abi.ts";
import { refusal } from "../base/refusal.ts";

/** A stick. Each axis is clamped to -1..1; x points right and y points down. */
export interface Input {
  x: number;
  y: number;
}

/** One tick's sticks as the core takes them: x and y for each seat, from -INPUT_MAX to INPUT_MAX. */
export type Sticks = Int8Array;

export const newSticks = (): Sticks => new Int8Array(MAX_PILOTS * 2);

/** An axis from -1 to 1 as the whole number that the core, a replay and the network all carry. */
export function quantizeAxis(axis: number): number {
  return Math.round(Math.max(-1, Math.min(1, axis)) * INPUT_MAX);
}

function checkedAxis(value: number, seat: number, axis: "x" | "y"): number {
  if (Number.isFinite(value)) return quantizeAxis(value);
  throw refusal("BAD_ARGUMENT", `step: inputs[${seat}].${axis}`, value, "a number, which is clamped to -1..1");
}

/** Fills `sticks`. A seat that is not among `seats` is still, whatever was given. */
export function quantizeInputs(
  inputs: readonly (Input | null | undefined)[],
  seats: readonly number[],
  sticks: Sticks,
): Sticks {
  if (!Array.isArray(inputs) || inputs.length > MAX_PILOTS) {
    throw refusal("BAD_ARGUMENT", "step: inputs", inputs, `a list of at most ${MAX_PILOTS} { x, y }, one per pilot`);
  }
  sticks.fill(0);
  for (let seat = 0; seat < inputs.length; seat++) {
    const input: Input | null | undefined = inputs[seat];
    if (input === null || input === undefined) continue;
    const x = checkedAxis(input.x, seat, "x");
    const y = checkedAxis(input.y, seat, "y");
    if (!seats.includes(seat)) continue;
    sticks[seat * 2] = x;
    sticks[seat * 2 + 1] = y;
  }
  return sticks;
}
