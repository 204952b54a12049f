import { describe, expect, test } from "vitest";
import { evolutionGiven } from "../../../host/content/evolutions.ts";
import { loadCore } from "../../../host/index.ts";
import { quietRun } from "../../host/support.ts";
import { bible, byId } from "../support/content.ts";
import { grant } from "../support/lab.ts";

const core = await loadCore();
const giftsOf = (weapon: string, counts: Record<string, number>): string[] =>
  core.rulesMet(weapon, counts).map((index) => byId(bible.weapons, weapon).rules[index]!.gives);

describe("rulesMet", () => {
  test("gives orbit its shard at 5 cold and its evolution at 18 void, and tesla its own at 18 fire", () => {
    expect(giftsOf("orbit", { cold: 4 })).toEqual([]);
    expect(giftsOf("orbit", { cold: 5 })).toEqual(["shard"]);
    expect(giftsOf("orbit", { void: 17 })).not.toContain("evolve");
    expect(giftsOf("orbit", { void: 18 })).toContain("evolve");
    expect(giftsOf("tesla", { fire: 17 })).not.toContain("evolve");
    expect(giftsOf("tesla", { fire: 18 })).toContain("evolve");
  });

  test("gives none for an empty map or an unknown weapon", () => {
    expect([core.rulesMet("orbit", {}), core.rulesMet("spoon", { cold: 99 })]).toEqual([[], []]);
  });
});

test.each(bible.weapons)(
  "each rule of $id fires at its amount and not before, as rulesMet says",
  async ({ id, rules }) => {
    const run = await quietRun(core);
    run.dev.grant(`weapon:${id}`);
    for (let held = 1; held <= Math.max(...rules.map(({ amount }) => amount)); held++) {
      for (const element of bible.elements) run.dev.grant(`crystals:${element.id}=1`);
      const { weapons, crystals } = run.pilot(0);
      const { mods, level, evolved } = byId(weapons, id);
      const due = rules.filter(({ amount }) => amount <= held).map(({ gives }) => gives);
      expect(giftsOf(id, crystals)).toEqual(due);
      const isMod = (gives: string): boolean => !evolutionGiven(byId(bible.weapons, id), gives);
      expect([mods.sort(), evolved]).toEqual([due.filter(isMod).sort(), !due.every(isMod)]);
      expect(level).toBe(mods.length);
    }
  },
);

describe("crystals", () => {
  test("are never spent, so one grant upgrades several weapons", async () => {
    const run = await quietRun(core);
    grant(run, "weapon:orbit", "weapon:tesla", "crystals:fire=18,void=18");
    expect(run.pilot(0).crystals).toEqual({ fire: 18, cold: 0, lightning: 0, void: 18, light: 0, toxic: 0 });
    expect(run.pilot(0).weapons.slice(1)).toMatchObject([{ evolved: true }, { evolved: true }]);
  });

  test("give a new weapon every rule already met", async () => {
    const run = await quietRun(core);
    grant(run, "crystals:cold=5,void=18", "weapon:orbit");
    expect(run.pilot(0).weapons[1]).toMatchObject({ evolved: true, mods: expect.arrayContaining(["shard"]) });
  });

  test("fire a rule once", async () => {
    const run = await quietRun(core);
    grant(run, "weapon:orbit", "crystals:void=18", "crystals:void=18");
    expect(run.drainEvents().events.filter(({ type, id }) => type === "evolve" && id === "orbit")).toHaveLength(1);
  });
});

test("a seventh weapon, or a second of a kind, changes nothing", async () => {
  const run = await quietRun(core);
  grant(run, ...[...bible.weapons.slice(0, 2), ...bible.weapons].map(({ id }) => `weapon:${id}`));
  expect(run.pilot(0).weapons.map(({ id }) => id)).toEqual(bible.weapons.slice(0, 6).map(({ id }) => id));
});
