import { INPUT_MAX, MAX_PILOTS } from "../../assembly/abi.ts";
import { refusal } from "../base/refusal.ts";
import type { Input } from "./api.ts";

/** One tick's sticks as the core takes them: x and y for each seat, from -INPUT_MAX to INPUT_MAX. */
export type Sticks = Int8Array;

export const newSticks = (): Sticks => new Int8Array(MAX_PILOTS * 2);

/** An axis from -1 to 1 as the whole number that the core, a replay and the network all carry. */
export function quantizeAxis(axis: number): number {
  return Math.round(Math.max(-1, Math.min(1, axis)) * INPUT_MAX);
}

function checkedAxis(input: Input, seat: number, axis: "x" | "y"): number {
  if (Number.isFinite(input[axis])) return quantizeAxis(input[axis]);
  throw refusal("BAD_ARGUMENT", `step: inputs[${seat}].${axis}`, input[axis], "a number, which is clamped to -1..1");
}

/** Fills `sticks`. `seats` has a bit for each pilot present; the other seats are still, whatever was given. */
export function quantizeInputs(inputs: readonly (Input | null | undefined)[], seats: number, sticks: Sticks): Sticks {
  if (!Array.isArray(inputs) || inputs.length > MAX_PILOTS) {
    throw refusal("BAD_ARGUMENT", "step: inputs", inputs, `a list of at most ${MAX_PILOTS} { x, y }, one per pilot`);
  }
  sticks.fill(0);
  inputs.forEach((input: Input | null | undefined, seat) => {
    if (input === null || input === undefined) return;
    const [x, y] = [checkedAxis(input, seat, "x"), checkedAxis(input, seat, "y")];
    if (seats & (1 << seat)) sticks.set([x, y], seat * 2);
  });
  return sticks;
}
