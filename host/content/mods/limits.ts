// What bounds the cost of a mod, and of all the mods together.
import { MAX_PACK_BYTES } from "../../../assembly/abi.ts";
import { ShardwakeError } from "../../base/error.ts";
import { show, UNSEEN } from "../../base/refusal.ts";
import { MAX_JSON_DEPTH, tooCostlyToParse } from "../../files/json-limits.ts";
import { checkSize, sizeText } from "../../files/text.ts";
import { BIBLE_FILE } from "../bible.ts";
import { compilePack, SEAL_BYTES } from "../compile.ts";
import { evolutionsOf } from "../evolutions.ts";
import type { Problem } from "../problem.ts";
import type { Bible } from "../schema.ts";
import { MOD_FILE, type ModSource } from "./format.ts";
import type { Finding, Path } from "./mistakes.ts";

/** The game's own bible and art together have under a quarter of these. */
export const MAX_MOD_VALUES = 100_000;
const MAX_VOLLEY = { shots: 32, jumps: 512 };

const tooLarge = (file: string, cause: string): ShardwakeError => new ShardwakeError("TOO_LARGE", `${file}: ${cause}`);

function unseenIn(text: string, isName: boolean): string | undefined {
  return text.match(UNSEEN)?.find((mark) => isName || (mark !== "\n" && mark !== "\t"));
}

/** Refuses a mod that is past a limit, before anything costly looks at it. Returns the texts that are not plain. */
export function screenMod({ file, json }: ModSource): Finding[] {
  const unplain: Finding[] = [];
  let [values, letters] = [0, 0];
  const visit = (value: unknown, path: Path): void => {
    if (++values > MAX_MOD_VALUES) throw tooLarge(file, `too many values; allowed: ${MAX_MOD_VALUES} in a mod`);
    if (path.length > MAX_JSON_DEPTH) throw tooLarge(file, `nested too deeply; allowed: ${MAX_JSON_DEPTH} levels`);
    if (Array.isArray(value)) for (const [place, item] of value.entries()) visit(item, [...path, place]);
    else if (typeof value === "object")
      for (const [key, item] of Object.entries(value ?? {})) visit(item, [...path, key]);
    if (typeof value !== "string") return;
    checkSize((letters += value.length), file, MOD_FILE);
    const mark = unseenIn(value, /(^|\.)(name|author)$/.test(String(path[path.length - 1])));
    if (mark) unplain.push({ path, message: `found ${show(mark)}; allowed: text without control characters` });
  };
  visit(json, []);
  return unplain;
}

/** Most of a tick's work is bounded by the core's pools. A volley's own is not, and grows with each of a weapon's mods. */
export function* volleyProblems({ weapons }: Bible): Generator<Problem> {
  for (const [row, weapon] of weapons.entries()) {
    const volleys = evolutionsOf(weapon).map((evolution) => {
      const patches = [...weapon.mods, evolution];
      const shots = patches.reduce((sum, patch) => sum + patch.extra_count, weapon.count);
      const chains = [weapon, ...patches].some(({ form }) => form === "chain" || form === "coil");
      const pierce = patches.reduce((sum, patch) => sum + patch.extra_pierce, weapon.pierce);
      return { shots, jumps: chains ? shots * pierce : 0 };
    });
    for (const measure of ["shots", "jumps"] as const) {
      const found = Math.max(...volleys.map((volley) => volley[measure]));
      const message = `found ${found} ${measure} in a volley with every mod and an evolution; allowed: ${MAX_VOLLEY[measure]}`;
      if (found > MAX_VOLLEY[measure]) yield { path: ["weapons", row], message };
    }
  }
}

/** The core must take the result, and a replay must be able to carry it. */
export function checkModdedSize(bible: Bible, file: string): void {
  const packBytes = compilePack(bible).length + SEAL_BYTES;
  if (packBytes > MAX_PACK_BYTES) {
    const sizes = `the content compiles to ${sizeText(packBytes)}, and the core takes ${sizeText(MAX_PACK_BYTES)}`;
    throw tooLarge(file, `too many entries; with it ${sizes}`);
  }
  const text = JSON.stringify(bible);
  checkSize(new TextEncoder().encode(text).length, `${file}, with the content under it`, BIBLE_FILE);
  const excess = tooCostlyToParse(text);
  if (excess) throw tooLarge(file, excess);
}
