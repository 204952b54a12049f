// How hard the fuzz tests try. They are seeded and quick unless told otherwise: FUZZ_SCALE=100 FUZZ_SEED=2 npm run fuzz
const scale = Number(process.env.FUZZ_SCALE ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** For `fc.assert`. */
export const runs = (count: number) => ({ seed, numRuns: count * scale });

/** For the test that holds it. */
export const patience = { timeout: 120_000 * scale };
