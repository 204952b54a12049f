import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { shippedPins } from "../../../host/node/shipped-pins.ts";
import { checkpointsOf, flatForm, quickPins, type Pin } from "../../../host/pins/pins.ts";
import { verifyPins } from "../../../host/pins/verify.ts";
import { changeLines } from "../../../scripts/pins/changes.ts";
import { pinsText, recordPins } from "../../../scripts/pins/record.ts";
import { scenariosFor } from "../../../scripts/pins/scenarios.ts";
import { instanceOf, moduleOf, pinNamed } from "../../platforms/raw-core.ts";

const all = shippedPins();
const scenarios = scenariosFor(defaultBible);
const simd = { build: "simd", compile: () => moduleOf("simd") };

/** The level-up pin, but with another refund in its first tunable change. */
function retuned(): Pin {
  const pin = pinNamed("level-up");
  return { ...pin, steps: pin.steps.map((step) => (typeof step === "string" ? step.replace("0.625", "0.5") : step)) };
}

describe("recording", () => {
  test("data/pins.json is what the scenarios record today; after a deliberate change, run `npm run pins`", async () => {
    const fresh = recordPins(await instanceOf("simd"), scenarios);
    const [, ...rows] = changeLines(all.pins, fresh.pins);
    expect(rows.filter((row) => !row.endsWith(" same"))).toEqual([]);
    expect(readFileSync("data/pins.json", "utf8")).toBe(`${pinsText(fresh)}\n`);
  });

  test("the scenarios show every mode, ruleset, weapon and enemy, four pilots and each level-up action", () => {
    const { modes, weapons, enemies } = defaultBible;
    expect(scenarios.flatMap(({ shows }) => shows)).toEqual(
      expect.arrayContaining([
        ...modes.map(({ id }) => `mode:${id}`),
        ...weapons.flatMap(({ id }) => [`weapon:${id}`, `evolved:${id}`]),
        ...enemies.map(({ id }) => `kill:${id}`),
        ...["crystals", "reactions", "pilots:4", "pick", "reroll", "skip", "setTunable", "cascade", "won", "lost"],
      ]),
    );
  });

  test("a scenario that no longer shows what it is for is refused by name", async () => {
    const levelUp = scenarios.find(({ id }) => id === "level-up")!;
    const core = await instanceOf("simd");
    expect(() => recordPins(core, [{ ...levelUp, shows: ["reroll", "pilots:4"] }])).toThrow(
      /^level-up: .* lacks pilots:4$/,
    );
  });

  test("what moved is shown with its first tick, its sections and its numbers", () => {
    const before = pinNamed("level-up");
    const last = checkpointsOf(before).pop()!;
    const moved = { ...last, kills: last.kills + 1, sections: ["----", ...last.sections.slice(1)] };
    const after = { ...before, steps: [...before.steps.slice(0, -1), moved] };
    const [, ...rows] = changeLines([before, pinNamed("clip")], [after, pinNamed("daily")]);
    expect(rows[0]).toMatch(new RegExp(`${last.kills} -> ${last.kills + 1} .* moved by tick ${last.tick}: world$`));
    expect(rows.slice(1)).toEqual([
      expect.stringMatching(/^daily .* new$/),
      expect.stringMatching(/^clip .* removed$/),
    ]);
  });
});

describe("playing", () => {
  test("a mismatch names the first checkpoint that differs, and only the section that does", async () => {
    const pin = retuned();
    const changedAt = pin.steps.findIndex((step) => typeof step === "string" && step.endsWith(" 0.5"));
    const checkpoint = checkpointsOf({ ...pin, steps: pin.steps.slice(0, changedAt) }).length + 1;
    const [result] = await verifyPins({ ...all, pins: [pin] }, [simd]);
    expect(result).toMatchObject({ verdict: "fail", mismatch: { checkpoint, sections: ["levelup"] } });
    expect(result!.cause).toMatch(new RegExp(`^checkpoint ${checkpoint} of \\d+ \\(tick \\d+\\) differs in levelup`));
  });

  test("a core with other content fails, and the cause says so", async () => {
    const [result] = await verifyPins({ ...all, contentHash: "0".repeat(16), pins: [pinNamed("daily")] }, [simd]);
    expect(result).toMatchObject({ verdict: "fail", cause: expect.stringContaining("the pins are for") });
  });

  test("a build that does not compile is not run, and the other one still is", async () => {
    const broken = { build: "broken", compile: () => WebAssembly.compile(new Uint8Array(8)) };
    const results = await verifyPins({ ...all, pins: [pinNamed("daily")] }, [broken, simd]);
    expect(results.map(({ verdict }) => verdict)).toEqual(["not-run", "pass"]);
  });

  test("short pins come first, on every build, and the progress rises to the whole", async () => {
    const costs = all.pins.map(({ enemyTicks }) => enemyTicks);
    expect(costs).toEqual([...costs].sort((a, b) => a - b));
    const pins = all.pins.slice(0, 2);
    const fractions: number[] = [];
    const results = await verifyPins({ ...all, pins }, [simd, simd], ({ fraction }) => void fractions.push(fraction));
    expect(results.map(({ pin }) => pin)).toEqual(pins.flatMap(({ id }) => [id, id]));
    expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
    expect(fractions.pop()).toBe(1);
  });
});

test("the quick pins are a few million enemy-ticks, with every weapon, co-op and the level-up actions", () => {
  const { pins } = quickPins(all);
  expect(pins.reduce((sum, { enemyTicks }) => sum + enemyTicks, 0)).toBeGreaterThan(2_000_000);
  const wanted = scenarios.map(({ id }) => id).filter((id) => /^(arsenal|co-op|level-up|bestiary)/.test(id));
  expect(pins.map(({ id }) => id)).toEqual(expect.arrayContaining(wanted));
});

test("every line of the flat form is one that the manual describes", () => {
  const manual = readFileSync("docs/determinism.md", "utf8");
  const lines = flatForm(all).split("\n");
  for (const word of new Set(lines.map((line) => line.split(" ")[0]))) expect(manual).toContain(`| \`${word} `);
  for (const line of lines) expect(line).toMatch(/^[a-z]+( [-.\da-z]+)*$/);
});
