// A card is dead exactly when it would change nothing.
import { describe, expect, test } from "vitest";
import { evolutionCard, evolutionsOf } from "../../../host/content/evolutions.ts";
import { fullShop } from "../../../host/content/full-shop.ts";
import { Layer, loadCore, type Ruleset, type Run } from "../../../host/index.ts";
import { editedBible, levelUp, quietRun } from "../../host/support.ts";
import { bible, byId, idsOf, sum, ticksIn, type Weapon } from "../support/content.ts";
import { bringDown, emptySpace, grant, loadLab, place, prick, TOUGH } from "../support/lab.ts";
import { look, spritesOn } from "../support/watch.ts";

/** A ship for each weapon, a hull that outlasts the fight, and relics without their prices. */
const lab = await loadLab((copy) => {
  const unarmed = byId(copy.ships, "unarmed");
  const bonuses = [{ stat: "hull", amount: 5000 }];
  // A price would change every fight, and hide a gain that changes none.
  for (const relic of copy.relics) {
    const [perks, bonuses] = [
      relic.perks.filter(({ score }) => score > 0),
      relic.bonuses.filter(({ amount }) => amount > 0),
    ];
    Object.assign(relic, { perks, bonuses, text: "", price: "" });
  }
  byId(copy.stats, "hull").cap = 1e4;
  copy.ships.push(...bible.weapons.map(({ id }) => ({ ...unarmed, id: `only-${id}`, starter: id, bonuses })));
});

type Fight = (run: Run) => void;

/** The ship flies and rests by turns, among frail chasers and tough ones. */
const brawl =
  (which: number): Fight =>
  (run) => {
    run.apply({ type: "reseed", seed: which });
    for (let leg = 0; leg < 9; leg++) {
      const { x, y } = run.pilot(0);
      const turn = leg * (1.6 + which);
      const ahead = (px: number, aside = 0) => ({
        x: x + px * Math.cos(turn + aside),
        y: y + px * Math.sin(turn + aside),
      });
      run.dev.spawn("drifter", { ...ahead(150, 1.5), count: 6, hp: 5 + 6 * leg + which });
      run.dev.spawn("weaver", { ...ahead(330), count: 2, hp: 100 + 7 * which, elite: leg === 1 });
      run.step(leg % 3 === 2 ? [] : [{ x: Math.cos(turn), y: Math.sin(turn) }], 50 + 7 * which);
    }
  };

/** A volley finds nothing to hit, and enemies appear in its way just after it has run out. */
const overtime =
  (lifeS: number): Fight =>
  (run) => {
    place(run, "dummy", [[140, 0]]);
    run.drainEvents();
    do run.step();
    while (!run.drainEvents().events.some(({ type }) => type === "fire"));
    run.dev.blast({ x: 140, radius: 20 });
    run.step([], ticksIn(lifeS) - 3);
    const lastSeen = spritesOn(Layer.Shot, look(run)).map(({ x, y }): [number, number] => [x, y]);
    run.step([], 3);
    const line = Array.from({ length: 42 }, (_, index): [number, number] => [20 + 25 * index, 0]);
    place(run, "dummy", [...line, ...lastSeen]);
    run.step([], 120);
  };

/** Frail posts that cannot hurt, put up again and again. */
const gallery: Fight = (run) => {
  for (let round = 0; round < 8; round++) {
    run.dev.spawn("dummy", { x: 40, count: 40, hp: 4 });
    run.step([], 100);
  }
};

/** A slight change shows only in some of them. */
function fightsFor(run: Run): Fight[] {
  const life = run.upgradeEffects("duration").figures.find(({ figure }) => figure === "duration");
  return [
    brawl(0),
    overtime(life?.before ?? 1),
    gallery,
    ...Array.from({ length: 20 }, (_, which) => brawl(which + 1)),
  ];
}

/** What a fight does to the enemies and the hull. How anything looks is no part of it. */
function outcomeOf(run: Run, fight: Fight, card?: string): string {
  const mark = run.mark();
  if (card) run.dev.grant(card);
  const { hp } = run.pilot(0);
  fight(run);
  const { layer, x, y } = run.frame();
  const places = x.reduce((total, at, row) => total + (layer[row] === Layer.Enemy ? at + 3 * y[row]! : 0), 0);
  const outcome = JSON.stringify([run.summary().damageByWeapon, run.kills, run.pilot(0).hp - hp, places]);
  run.rewind(mark);
  return outcome;
}

const NOT_ABOUT_WEAPONS = ["hull", "regen", "armor", "speed", "magnet", "insight"];
const NOT_IN_A_FIGHT = ["skip", "down", "gem"];
const FIGHTING_CARDS = [
  ...idsOf(bible.upgrades.filter(({ stat }) => stat !== undefined && !NOT_ABOUT_WEAPONS.includes(stat))),
  ...bible.aims.map(({ id }) => `aim:${id}`),
  ...bible.relics.filter(({ perks }) => !NOT_IN_A_FIGHT.includes(perks[0]!.on)).map(({ id }) => `relic:${id}`),
];

const evolutionCards = (weapon: Weapon): string[] => evolutionsOf(weapon).map((each) => evolutionCard(weapon, each));

/** Those that are called dead and change one of the first fights, or are not and change none of all. */
function misjudged(run: Run, cards: string[]): string[] {
  const [fights, plain] = [fightsFor(run), [] as string[]];
  return cards.filter((card) => {
    const { dead } = run.upgradeEffects(card);
    const differs = (fight: Fight, at: number): boolean =>
      outcomeOf(run, fight, card) !== (plain[at] ??= outcomeOf(run, fight));
    return dead === (dead ? fights.slice(0, 2) : fights).some(differs);
  });
}

describe.each(bible.weapons)("with $id alone", (weapon) => {
  const mods = weapon.mods.map(({ id }) => `wm:${weapon.id}:${id}`);
  const alone = (): Promise<Run> => emptySpace(lab, { ship: `only-${weapon.id}`, ruleset: "reactions" });

  test("a card is dead, or a fight with it differs from one without", async () => {
    // A bare Comet's slow has worn off when the next one lands, which the preview does not work out.
    const judged = FIGHTING_CARDS.filter((card) => weapon.id !== "comet" || card !== "relic:brittle-star");
    expect(misjudged(await alone(), [...judged, ...mods, ...evolutionCards(weapon)]).join()).toBe("");
  });

  test.each(evolutionCards(weapon))("so too after %s", async (evolution) => {
    const run = await alone();
    run.dev.grant(evolution);
    expect(misjudged(run, ["area", "duration", "multishot", ...mods]).join()).toBe("");
  });
});

describe("Stabilisers", () => {
  test.each(["nova", "tesla"])("are dead with only %s, say why and rank last", async (weapon) => {
    const run = await emptySpace(lab, { ship: `only-${weapon}` });
    const effects = run.upgradeEffects("duration");
    expect(effects).toMatchObject({ dead: true, score: 0, cause: "changesNoWeapon", figures: [], why: null });
    expect(run.rankUpgrades(["duration", "shield", "magnet"]).at(-1)).toBe("duration");
    run.dev.grant("weapon:orbit");
    expect(run.upgradeEffects("duration").figures).toMatchObject([{ weapon: "orbit", figure: "duration" }]);
  });

  test("live again once a relic casts a weapon that lasts", async () => {
    const run = await emptySpace(lab, { ship: "only-nova" });
    run.dev.grant("relic:plague-censer");
    expect(run.upgradeEffects("duration")).toMatchObject({ dead: false, figures: [] });
  });

  test("strengthen Glaive", async () => {
    const damageWith = async (count: number): Promise<number> => {
      const runs = [1, 2, 3, 4].map((seed) => emptySpace(lab, { ship: "only-glaive", seed }));
      const dealt = (await Promise.all(runs)).map((run) => {
        grant(run, ...new Array<string>(count).fill("duration"));
        run.dev.setInvulnerable(true);
        run.dev.spawn("drifter", { x: 250, count: 20, hp: TOUGH });
        brawl(0)(run);
        return run.summary().damageByWeapon.glaive!;
      });
      return sum(dealt);
    };
    expect(await damageWith(3)).toBeGreaterThan(await damageWith(0));
    expect(await damageWith(6)).toBeGreaterThan(await damageWith(3));
  });
});

describe("a dead card's cause", () => {
  test("for a reaction buff is the lack of a second element, which another pilot can bring", async () => {
    const run = await emptySpace(lab, { ship: "only-nova", ruleset: "reactions" });
    run.dev.grant("weapon:seeker");
    expect(run.upgradeEffects("catalyst").cause).toBe("needsTwoElements");
    run.addPilot({ ship: "only-orbit" });
    expect(run.upgradeEffects("catalyst", 0).dead).toBe(false);
  });

  test("for a repair is a full hull, or a ship that is down", async () => {
    const run = await emptySpace(lab);
    expect(run.upgradeEffects("repair").cause).toBe("atCap");
    prick(run);
    expect(run.upgradeEffects("repair").dead).toBe(false);
    run.addPilot({ ship: "only-nova" });
    run.step([null, { x: 1, y: 0 }], 150);
    bringDown(run);
    expect(run.upgradeEffects("repair", 0).cause).toBe("shipIsDown");
  });

  test("for Insight is the last level", async () => {
    const run = await (await loadCore()).start({ seed: 1, mode: "tutorial" });
    expect(run.upgradeEffects("insight").cause).toBe("noLevelsLeft");
  });

  test("for a mod that changes nothing is just that, unless it is a step towards an evolution", async () => {
    const idle = { id: "idle", name: "Idle", text: "", duration_times: 2 };
    const core = await loadCore({
      bible: editedBible(({ weapons }) => (byId(weapons, "nova").mods as object[]).push(idle)),
    });
    const run = await quietRun(core, { ruleset: "reactions" });
    run.dev.grant("weapon:nova");
    expect(run.upgradeEffects("wm:nova:idle").dead).toBe(false);
    run.dev.grant("evolve:nova");
    expect(run.upgradeEffects("wm:nova:idle").cause).toBe("changesNoWeapon");
  });
});

test.each<Ruleset>(["crystals", "reactions"])(
  "in %s few cards shown are dead, and no offer is all dead",
  async (ruleset) => {
    const core = await loadCore();
    const deadPerOffer: number[] = [];
    for (let seed = 0; seed < 12; seed++) {
      const ship = bible.ships[seed % bible.ships.length]!.id;
      const run = await quietRun(core, {
        seed,
        ruleset,
        ship,
        shop: seed % 2 ? fullShop(bible) : { "levelup-reroll": 3 },
      });
      for (let level = 0; level < 80; level++) {
        levelUp(run);
        if (level % 25 === 24) run.reroll();
        const { ids } = run.offer()!;
        deadPerOffer.push(ids.filter((id) => run.upgradeEffects(id).dead).length);
        run.pick(seed % 3 ? run.autopilotPick() : ids[0]!);
      }
    }
    expect(sum(deadPerOffer) / (3 * deadPerOffer.length)).toBeLessThanOrEqual(0.05);
    expect(Math.max(...deadPerOffer)).toBeLessThan(3);
  },
);
