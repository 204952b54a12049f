import { describe, expect, test } from "vitest";
import { EventFlag } from "../../../assembly/abi.ts";
import type { Run } from "../../../host/index.ts";
import { fullShop } from "../../../host/content/full-shop.ts";
import { levelUp } from "../../host/support.ts";
import { bible, byId, idsOf, rules, ticksIn } from "../support/content.ts";
import { emptySpace, grant, lattice, loadLab, place, prick, TAP_DAMAGE, THORN_DAMAGE } from "../support/lab.ts";
import { Recording, RIGHT } from "../support/watch.ts";

const lab = await loadLab();

function tapping(run: Run, ticks: number): Recording {
  place(run, "dummy", [[100, 0]]);
  run.dev.grant("weapon:tap-fire");
  return new Recording(run, ticks);
}

function orbiting(run: Run): Recording {
  run.dev.grant("weapon:orbit");
  return new Recording(run, 2);
}

function collecting(run: Run, pickup: string, worth: number, x = 0): Recording {
  run.dev.setNoXp(false);
  run.dev.drop(pickup, { worth, x });
  return new Recording(run, 60);
}

/** For each of a ship's stats, something in the world that grows with it. */
const EFFECTS: Record<string, (run: Run) => number> = {
  damage: (run) => tapping(run, 1).events("hit")[0]!.value,
  haste: (run) => tapping(run, ticksIn(20)).events("fire").length,
  area: (run) => orbiting(run).shots()[0]!.radius,
  duration: (run) => 1 / orbiting(run).shots()[0]!.progress,
  multishot: (run) => tapping(run, 1).events("hit").length,
  crit: (run) =>
    tapping(run, ticksIn(25))
      .events("hit")
      .filter(({ flags }) => flags & EventFlag.Critical).length,
  hull: (run) => run.pilot(0).hp,
  regen(run) {
    prick(run);
    return new Recording(run, 60).hullGained;
  },
  armor(run) {
    prick(run);
    return run.pilot(0).hp;
  },
  speed(run) {
    run.step([RIGHT], 60);
    return run.pilot(0).x;
  },
  magnet: (run) => collecting(run, "gem", 1, rules.magnet_px + 1).events("collect").length,
  insight(run) {
    collecting(run, "gem", 1);
    return run.pilot(0).xp;
  },
  greed(run) {
    collecting(run, "gold", 100);
    return run.pilot(0).gold;
  },
};

const shipStats = idsOf(bible.stats.filter(({ group }) => group === "ship"));
const itemsThat = (effect: string) => bible.meta_upgrades.filter((item) => item.effect === effect);

test.each(bible.upgrades.filter(({ stat }) => shipStats.includes(stat!)))(
  "the card $id has its effect",
  async ({ id, stat }) => {
    const [plain, upgraded] = [await emptySpace(lab), await emptySpace(lab)];
    grant(upgraded, id, id);
    expect(EFFECTS[stat!]!(upgraded)).toBeGreaterThan(EFFECTS[stat!]!(plain));
  },
);

describe("the shop", () => {
  test.each(itemsThat("stat"))("$id adds its magnitude with each level, and has its effect", async (item) => {
    const [plain, bought] = [await emptySpace(lab), await emptySpace(lab, { shop: { [item.id]: item.max_level } })];
    const stat = item.target!;
    expect(bought.pilot(0).stats[stat]).toBeCloseTo(plain.pilot(0).stats[stat]! + item.magnitude * item.max_level, 4);
    expect(EFFECTS[stat]!(bought)).toBeGreaterThan(EFFECTS[stat]!(plain));
  });

  test.each(itemsThat("unlock_weapon"))(
    "$id puts its weapon, and no other, among the offers",
    async ({ id, target }) => {
      const run = await emptySpace(lab, { shop: { [id]: 1 } });
      const offered = new Set<string>();
      levelUp(run);
      for (let roll = 0; roll < 150; roll++) {
        for (const card of run.offer()!.ids) offered.add(card);
        run.dev.resetUpgrades();
      }
      const sold = itemsThat("unlock_weapon").map((item) => item.target);
      expect(sold.filter((weapon) => offered.has(`weapon:${weapon}`))).toEqual([target]);
    },
  );

  test("in full stays within every cap", async () => {
    const { stats } = (await emptySpace(lab, { shop: fullShop(bible) })).pilot(0);
    for (const { id, cap } of bible.stats) expect(stats[id], id).toBeLessThan(cap);
  });
});

test.each(bible.ships)("the ship $id flies with its own starter and trade-off", async ({ id, starter, bonuses }) => {
  const run = await emptySpace(lab, { ship: id });
  const plain = (await emptySpace(lab)).pilot(0).stats;
  for (const [stat, base] of Object.entries(plain)) {
    const bonus = bonuses.find((entry) => entry.stat === stat)?.amount ?? 0;
    expect(run.pilot(0).stats[stat], stat).toBeCloseTo(base + bonus, 4);
  }
  expect(run.pilot(0).hp).toBe(run.pilot(0).maxHp);
  place(run, "dummy", lattice(4));
  run.step([], 180);
  expect(run.summary().damageByWeapon).toEqual({ [starter]: expect.toSatisfy((damage) => damage > 0) });
});

describe("a filler", () => {
  const magnitudeOf = (id: string): number => byId(bible.upgrades, id).magnitude;

  test("repair mends the hull, but not past full", async () => {
    const run = await emptySpace(lab);
    prick(run);
    const { hp, maxHp } = run.pilot(0);
    run.dev.grant("repair");
    expect(run.pilot(0).hp).toBe(Math.min(maxHp, hp + magnitudeOf("repair")));
  });

  test("gold pays", async () => {
    const run = await emptySpace(lab);
    run.dev.grant("gold");
    expect(run.pilot(0).gold).toBe(magnitudeOf("gold"));
  });

  test("shield takes damage before the hull does", async () => {
    const run = await emptySpace(lab);
    run.dev.grant("shield");
    prick(run);
    expect(run.pilot(0)).toMatchObject({ hp: run.pilot(0).maxHp, shield: magnitudeOf("shield") - THORN_DAMAGE });
  });
});

test("a critical volley multiplies its damage", async () => {
  const run = await emptySpace(lab);
  grant(run, "crit", "crit", "crit");
  for (const { value, flags } of tapping(run, ticksIn(10)).events("hit")) {
    expect(value).toBeCloseTo(TAP_DAMAGE * (flags & EventFlag.Critical ? rules.crit_times : 1), 4);
  }
});

test("a stick steers in proportion, and no faster on a diagonal", async () => {
  const travelled = async (x: number, y: number): Promise<number> => {
    const run = await emptySpace(lab);
    run.step([{ x, y }], 60);
    return Math.hypot(run.pilot(0).x, run.pilot(0).y) / rules.pilot_speed_px_per_s;
  };
  expect(await travelled(1, 0)).toBeCloseTo(1, 3);
  expect(await travelled(1, -1)).toBeCloseTo(1, 3);
  expect(await travelled(0, 0.5)).toBeCloseTo(0.5, 1);
});
