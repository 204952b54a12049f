// Lets a test call the core's base layer by itself.
import { cosine, sine } from "../../../assembly/base/maths";
import { Random } from "../../../assembly/base/random";
import { xxh64 } from "../../../assembly/base/xxh64";

export { cosine, sine, xxh64 };

export const BUFFER_PTR = memory.data(4096, 8);
const random = changetype<Random>(memory.data(offsetof<Random>(), 8));

export function seed(value: u32, stream: u32): void {
  random.seed(value, stream);
}

export function next(): u32 {
  return random.next();
}

export function below(bound: i32): i32 {
  return random.below(bound);
}
