// A weapon's two evolutions exclude each other.
import { describe, expect, test } from "vitest";
import { EventFlag, SpriteFlag } from "../../../assembly/abi.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Run } from "../../../host/index.ts";
import { byId } from "../support/content.ts";
import { emptySpace, grant, loadLab, place, TAP_DAMAGE } from "../support/lab.ts";
import { Recording } from "../support/watch.ts";

const [FIRE, COLD, VOID] = ["tap-fire", "tap-cold", "tap-void"];

/** Without mods, a tap has earned its evolution from the start. The void tap keeps its single one. */
function forkTaps(bible: Bible): void {
  for (const id of [FIRE, COLD]) {
    Object.assign(byId(bible.weapons, id), {
      duration_s: 1,
      second_evolution: { id: "triple", name: "Triple", text: "", damage_times: 3, extra_pierce: 1 },
      rules: [
        { element: "cold", amount: 6, gives: "triple" },
        { element: "fire", amount: 8, gives: "evolve" },
      ],
    });
  }
  byId(bible.weapons, "dud").mods = byId(bible.weapons, "blaster").mods;
}

const lab = await loadLab(forkTaps);
const evolutionOf = (run: Run, id: string): string | null => byId(run.pilot(0).weapons, id).evolution;

async function holding(...cards: string[]): Promise<Run> {
  const run = await emptySpace(lab);
  grant(run, ...cards);
  return run;
}

describe("in Crystals", () => {
  test.each([
    [["crystals:fire=7,cold=5"], null],
    [["crystals:cold=6", "crystals:fire=8"], "triple"],
    [["crystals:fire=8", "crystals:cold=6"], "tap-fire-evolved"],
    [["crystals:fire=8,cold=6"], "tap-fire-evolved"],
  ])("%j gives %s", async (bundles, evolution) => {
    expect(evolutionOf(await holding(`weapon:${FIRE}`, ...bundles), FIRE)).toBe(evolution);
  });

  test("one bundle settles several weapons, and its preview names each evolution", async () => {
    const run = await holding(`weapon:${FIRE}`, `weapon:${COLD}`);
    expect(run.upgradeEffects("crystals:cold=6").details.slice(0, 2)).toEqual(
      [FIRE, COLD].map((target) => ({ kind: "rule", target, mod: null, evolution: "triple" })),
    );
    grant(run, "crystals:cold=6");
    expect([evolutionOf(run, FIRE), evolutionOf(run, COLD)]).toEqual(["triple", "triple"]);
  });

  test("the way to a closed evolution is no longer progress", async () => {
    const run = await holding(`weapon:${FIRE}`);
    expect(run.upgradeEffects("crystals:fire=2").dead).toBe(false);
    grant(run, "crystals:cold=6");
    expect(run.upgradeEffects("crystals:fire=2").dead).toBe(true);
  });
});

describe("the second evolution", () => {
  test("is what the weapon fires, and its events and shots say so", async () => {
    const run = await holding(`weapon:${FIRE}`, `evolve:${FIRE}:triple`);
    const second = EventFlag.Evolved | EventFlag.SecondEvolution;
    expect(run.drainEvents().events).toMatchObject([{ type: "evolve", id: FIRE, flags: second }]);
    place(run, "dummy", [[100, 0]]);
    const seen = new Recording(run, 10);
    expect(seen.events("hit")[0]!.value).toBe(3 * TAP_DAMAGE);
    expect(seen.events("fire")[0]!.flags).toBe(second);
    expect(seen.shots()[0]!.flags).toBe(SpriteFlag.Evolved | SpriteFlag.SecondEvolution);
  });

  test("makes the first a dead card that changes nothing, also in a copy of the run", async () => {
    const run = await (await holding(`weapon:${FIRE}`, `evolve:${FIRE}:triple`)).fork();
    expect(run.upgradeEffects(`evolve:${FIRE}`).dead).toBe(true);
    grant(run, `evolve:${FIRE}`);
    expect(evolutionOf(run, FIRE)).toBe("triple");
  });

  test("is no card of a weapon that has none", async () => {
    const run = await holding();
    expect(() => grant(run, `evolve:${VOID}:triple`)).toThrow(
      'no tap-void evolution "triple"; allowed: tap-void-evolved',
    );
  });
});

describe("in Reactions", () => {
  const pair = (id: string): string[] => [`evolve:${id}`, `evolve:${id}:triple`];
  const evolutionsIn = (run: Run): string[] => run.offer()!.ids.filter((id) => id.startsWith("evolve:"));

  async function levelling(weapons: string[], seed = 1): Promise<Run> {
    const run = await emptySpace(lab, { seed, ruleset: "reactions", shop: { "levelup-reroll": 1 } });
    grant(run, ...weapons.map((id) => `weapon:${id}`));
    run.dev.setNoXp(false);
    run.dev.grantXp(500);
    run.step();
    return run;
  }

  test("the two are offered side by side, in either order", async () => {
    const runs = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => levelling([FIRE], seed)));
    const orders = new Set(runs.map((run) => run.offer()!.ids.slice(0, 2).join()));
    expect([...orders].sort()).toEqual([pair(FIRE).join(), pair(FIRE).reverse().join()]);
  });

  test("two weapons take turns, and neither fork is split", async () => {
    const run = await levelling([FIRE, COLD]);
    const offered = Array.from({ length: 4 }, () => {
      const ids = evolutionsIn(run).sort();
      run.skip();
      return ids;
    });
    expect(offered.slice(0, 2)).toEqual([pair(FIRE), pair(COLD)]);
    expect(offered.slice(2).sort()).toEqual([pair(COLD), pair(FIRE)]);
  });

  test("a fork that is newly earned goes before one that was passed over", async () => {
    for (const skips of [1, 2]) {
      const run = await levelling([FIRE]);
      for (let skipped = 0; skipped < skips; skipped++) run.skip();
      grant(run, `weapon:${COLD}`);
      expect(evolutionsIn(run).sort()).toEqual(pair(COLD));
    }
  });

  test("a single evolution fits beside a fork, and a reroll brings the next fork", async () => {
    const run = await levelling([FIRE, COLD, VOID]);
    expect(evolutionsIn(run).sort()).toEqual([...pair(FIRE), `evolve:${VOID}`]);
    run.reroll();
    expect(evolutionsIn(run).sort()).toEqual(pair(COLD));
  });

  test("the first may be picked by its long id, and is recorded by its short one", async () => {
    const run = await levelling([FIRE]);
    run.pick(`evolve:${FIRE}:tap-fire-evolved`);
    expect(evolutionOf(run, FIRE)).toBe("tap-fire-evolved");
    expect(run.pilot(0).taken.at(-1)).toBe(`evolve:${FIRE}`);
    expect(evolutionsIn(run)).toEqual([]);
  });
});

test.each([
  ["second_evolution.id", ({ second_evolution, evolution }) => (evolution.id = second_evolution!.id)],
  ["rules[0].element", ({ rules }) => (rules[0]!.element = "fire")],
] satisfies [string, (weapon: Bible["weapons"][number]) => unknown][])(
  "a fork whose two sides share %s is refused there",
  async (where, edit) => {
    const loading = loadLab((bible) => {
      forkTaps(bible);
      edit(byId(bible.weapons, FIRE));
    });
    await expect(loading).rejects.toThrow(where);
  },
);
