// What is wrong with content whose fields are sound one by one.
import { ShardwakeError } from "../base/error.ts";
import { placeIn, show } from "../base/refusal.ts";

export interface Problem {
  path: (string | number)[];
  message: string;
  /** For a reference that leads nowhere, the names that it could have. */
  among?: readonly string[];
}

export function* repeats(words: string[], pathOf: (place: number) => Problem["path"]): Generator<Problem> {
  for (const [place, word] of words.entries()) {
    if (words.indexOf(word) < place) yield { path: pathOf(place), message: `${show(word)} is already in this list` };
  }
}

export function refuseFirst([problem]: Iterable<Problem>, file: string): void {
  if (problem) throw new ShardwakeError("BAD_BIBLE", `${placeIn(file, problem.path)}: ${problem.message}`);
}
