// How hard the fuzz tests try. They are seeded and quick unless told otherwise: FUZZ_SCALE=100 FUZZ_SEED=2 npm run fuzz
import fc from "fast-check";

const scale = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** For `fc.assert`. */
export const runs = (count: number) => ({ seed, numRuns: count * scale });

/** For the test that holds it. */
export const patience = { timeout: 120_000 * scale };

function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])]);
}

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.integer({ min: -2, max: 400 }),
  fc.constantFrom(undefined, 0.5, 1e9, -1e300, "orbit", "fire", "#skip", "constructor", "__proto__"),
);

/** The document with one value replaced or removed. */
export function mutationsOf(document: unknown): fc.Arbitrary<unknown> {
  const paths = pathsIn(document);
  return fc.tuple(fc.nat(paths.length - 1), oddValue).map(([which, value]) => {
    const copy = structuredClone(document);
    const path = paths[which]!;
    const parent = path.slice(0, -1).reduce((inner, key) => Reflect.get(inner, key), copy as object);
    Reflect.set(parent, path.at(-1)!, value);
    return copy;
  });
}
