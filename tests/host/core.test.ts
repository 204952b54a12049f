import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterEach, describe, expect, test, vi } from "vitest";
import { loadCore, type LoadOptions, type Setup } from "../../host/index.ts";
import { editedBible, expectRefusal } from "./support.ts";

const SCALAR = "build/core-scalar.wasm";

afterEach(() => void vi.restoreAllMocks());

describe("loadCore", () => {
  test("takes the SIMD build unless told otherwise", async () => {
    expect((await loadCore()).build).toBe("simd");
    expect((await loadCore({ build: "scalar" })).build).toBe("scalar");
  });

  test("falls back to the scalar build where there is no SIMD, unless SIMD was asked for", async () => {
    vi.spyOn(WebAssembly, "validate").mockReturnValue(false);
    expect((await loadCore()).build).toBe("scalar");
    await expectRefusal(() => loadCore({ build: "simd" }), "CORE_LOAD_FAILED", "SIMD");
  });

  test("falls back where the probe passes but the SIMD core does not compile", async () => {
    vi.spyOn(WebAssembly, "compile").mockRejectedValueOnce(new WebAssembly.CompileError("bad opcode"));
    expect((await loadCore()).build).toBe("scalar");
  });

  test.each([
    ["bytes", readFileSync(SCALAR)],
    ["an ArrayBuffer", new Uint8Array(readFileSync(SCALAR)).buffer],
    ["a URL", pathToFileURL(SCALAR)],
    ["a path", SCALAR],
  ])("takes a core as %s", async (_form, wasm) => {
    expect((await loadCore({ wasm })).build).toBe("scalar");
  });

  test.each([
    ["missing.wasm", "missing.wasm"],
    [new Uint8Array([1, 2, 3]), "the given bytes"],
    [new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]), "not a Shardwake core"],
  ])("says why %s is no core", (wasm, cause) => expectRefusal(() => loadCore({ wasm }), "CORE_LOAD_FAILED", cause));

  test("names a wrong option", async () => {
    await expectRefusal(() => loadCore({ build: "fast" } as never), "BAD_ARGUMENT", "build", "simd, scalar");
    await expectRefusal(() => loadCore({ bilbe: {} } as LoadOptions), "BAD_ARGUMENT", '"bilbe"');
    await expectRefusal(() => loadCore({ bible: null }), "BAD_BIBLE", "found null");
    await expectRefusal(() => loadCore({ overlay: [] }), "BAD_OVERLAY", "an object");
  });

  test("refuses a bible that is too large for the core", () => {
    const bible = editedBible(({ modes }) => {
      const stage = modes[0]!.stages[0]!;
      const wave = { ...stage.waves[0]!, mix: new Array(32).fill(stage.waves[0]!.mix[0]) };
      modes[0]!.stages = Array.from({ length: 16 }, (_, n) => ({
        ...stage,
        id: `s${n}`,
        waves: new Array(128).fill(wave),
      }));
    });
    return expectRefusal(() => loadCore({ bible }), "TOO_LARGE", "the core takes 512 KB");
  });

  test("plays a weapon that only a changed bible has", async () => {
    const bible = editedBible(({ weapons }) => weapons.push({ ...weapons[0]!, id: "pulsar", name: "Pulsar" }));
    const core = await loadCore({ bible });
    const run = await core.start({ seed: 1, sandbox: true });
    expect(core.bible.weapons.at(-1)?.id).toBe("pulsar");
    expect(run.upgradeEffects("weapon:pulsar").headline).toBe("Add Pulsar");
  });
});

describe("a setup", async () => {
  const core = await loadCore();

  test("has defaults for all but the seed", async () => {
    const { setup } = await core.start({ seed: 2 ** 32 - 1 });
    const defaults = { mode: "survival", ruleset: "crystals", difficulty: "normal", shop: {}, enemies: 10_000 };
    const firsts = { ship: core.bible.ships[0]!.id, map: core.bible.maps[0]!.id, depth: 0 };
    expect(setup).toEqual({ seed: 2 ** 32 - 1, ...firsts, sandbox: false, ...defaults });
  });

  test("shows what its mode overrides", async () => {
    expect((await core.start({ seed: 1, mode: "story" })).setup.ruleset).toBe("reactions");
    expect((await core.start({ seed: 1, mode: "daily", shop: { "levelup-reroll": 3 } })).setup.shop).toEqual({});
  });

  test.each<[unknown, string[]]>([
    [undefined, ["found nothing", "an object"]],
    [{}, ["seed", "from 0 to 4294967295"]],
    [{ seed: 2 ** 32 }, ["seed", "4294967296"]],
    [{ seed: 1.5 }, ["seed", "a whole number"]],
    [{ seed: 1, mode: "endless" }, ["mode", '"endless"', "survival"]],
    [{ seed: 1, ruleset: "gems" }, ["ruleset", "crystals, reactions"]],
    [{ seed: 1, difficulty: "easy" }, ["difficulty", "normal"]],
    [{ seed: 1, ship: "raft" }, ["ship", '"raft"']],
    [{ seed: 1, shop: { reroll: 1 } }, ["shop", '"reroll"']],
    [{ seed: 1, shop: { "levelup-reroll": 4 } }, ["shop.levelup-reroll", "from 0 to 3"]],
    [{ seed: 1, shop: { "levelup-reroll": 257 } }, ["shop.levelup-reroll", "found 257"]],
    [{ seed: 1, mode: "swarm", enemies: 250_001 }, ["enemies", "250000"]],
    [{ seed: 1, rulset: "crystals" }, ['"rulset"']],
  ])("%j is refused by name", (setup, parts) => expectRefusal(() => core.start(setup as Setup), "BAD_SETUP", ...parts));

  test("rulesMet needs no run", async () => {
    expect(core.rulesMet("orbit", { cold: 5 })).toHaveLength(1);
    expect([core.rulesMet("orbit", {}), core.rulesMet("sling", { cold: 99 })]).toEqual([[], []]);
    await expectRefusal(() => core.rulesMet("orbit", { ice: 5 }), "BAD_ARGUMENT", '"ice"', "cold");
  });
});

test("a program that sorts the bible that it was given disturbs no preview", async () => {
  const own = await loadCore();
  const run = await own.start({ seed: 1 });
  for (const { weapons } of [own.bible, run.bible]) (weapons as unknown[]).reverse();
  expect(run.upgradeEffects("weapon:orbit").headline).toBe("Add Orbit");
  expect((await own.start({ seed: 1 })).bible.weapons[0]?.id).toBe("blaster");
});
