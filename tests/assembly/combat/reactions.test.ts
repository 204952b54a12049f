import { describe, expect, test } from "vitest";
import { NO_BYTE } from "../../../assembly/abi.ts";
import type { Ruleset, Run } from "../../../host/index.ts";
import { bible, idsOf, rules, ticksIn } from "../support/content.ts";
import { emptySpace, grant, lattice, loadLab, place, prick, TAP_DAMAGE, TAP_TICKS, TOUGH } from "../support/lab.ts";
import { ON_HIT_SIGNS } from "../support/signs.ts";
import { about, distance, Recording, look } from "../support/watch.ts";

const lab = await loadLab();
const auraOf = (run: Run): string | undefined => idsOf(bible.elements)[look(run).enemies[0]!.aura];

async function oneDummy(ruleset: Ruleset, ...cards: string[]): Promise<Run> {
  const run = await emptySpace(lab, { ruleset });
  place(run, "dummy", [[100, 0]]);
  grant(run, ...cards);
  return run;
}

describe.each(bible.reactions)("$id", (reaction) => {
  const { id, first, second, on_hit, damage_times, radius_px } = reaction;

  test.each([
    [first, second],
    [second, first],
  ])(`follows %s then %s: ${reaction.text}`, async (aura, trigger) => {
    const run = await emptySpace(lab, { ruleset: "reactions" });
    prick(run);
    place(run, "dummy", [[200, 0]], 2 * TOUGH);
    place(run, "dummy", lattice(2, 200), on_hit.includes("leech") ? 1 : TOUGH);
    grant(run, "aim:strongest", `weapon:tap-${aura}`, `weapon:tap-${trigger}`);
    const recording = new Recording(run, TAP_TICKS - 2);

    expect(recording.events("reaction")).toMatchObject([{ id, x: about(200), y: about(0), value: radius_px }]);
    expect(recording.events("hit").filter((hit) => distance(hit, { x: 200, y: 0 }) < 5)[2]!.value).toBeCloseTo(
      TAP_DAMAGE * damage_times,
      3,
    );
    const shown = Object.entries(ON_HIT_SIGNS).filter(([, sign]) => sign(recording) > 0);
    const expected = Object.entries(ON_HIT_SIGNS).filter(([, sign]) =>
      on_hit.some((word) => ON_HIT_SIGNS[word] === sign),
    );
    expect(shown).toEqual(expected);
  });
});

describe("an aura", () => {
  test("is the element of the last hit, and one element alone never reacts", async () => {
    const run = await oneDummy("reactions", "weapon:tap-fire");
    expect(new Recording(run, 200).events("reaction")).toEqual([]);
    expect(auraOf(run)).toBe("fire");
    run.dev.resetUpgrades();
    run.dev.grant("weapon:tap-void");
    run.step();
    expect(auraOf(run)).toBe("void");
  });

  test("fades, and later with lingering", async () => {
    const lasts = async (...cards: string[]): Promise<number> => {
      const run = await oneDummy("reactions", "weapon:tap-fire", ...cards);
      run.step();
      run.dev.resetUpgrades();
      return new Recording(run, ticksIn(rules.aura_s * 3)).enemies().filter(({ aura }) => aura !== NO_BYTE).length;
    };
    expect(Math.abs((await lasts()) - ticksIn(rules.aura_s))).toBeLessThanOrEqual(8);
    expect(await lasts("lingering")).toBeGreaterThan((await lasts()) + 8);
  });

  test("is never left in Crystals, where nothing reacts", async () => {
    const run = await oneDummy("crystals", "weapon:tap-fire", "weapon:tap-cold");
    expect([new Recording(run, 100).events("reaction"), auraOf(run)]).toEqual([[], undefined]);
  });
});

describe("one enemy's reactions", () => {
  const reacting = async (...cards: string[]): Promise<Recording> =>
    new Recording(await oneDummy("reactions", "weapon:tap-void", "weapon:tap-light", ...cards), ticksIn(20));

  test("come no closer than the cooldown", async () => {
    const times = (await reacting()).events("reaction").map(({ at }) => at);
    expect(times.length).toBeGreaterThan(2);
    for (const [index, at] of times.slice(1).entries()) {
      expect(at - times[index]!).toBeGreaterThanOrEqual(ticksIn(rules.reaction_cooldown_s) - 8);
    }
  });

  test("come more often with lingering", async () => {
    const count = async (...cards: string[]): Promise<number> => (await reacting(...cards)).events("reaction").length;
    expect(await count("lingering", "lingering")).toBeGreaterThan(await count());
  });

  test("hit harder with catalyst", async () => {
    const damage = async (...cards: string[]): Promise<number> => (await reacting(...cards)).events("hit")[2]!.value;
    expect(await damage("catalyst")).toBeGreaterThan(await damage());
  });
});
