// Over random builds, a preview is exactly what the pick does.
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_HELD_LINKS, MAX_HELD_RELICS, WEAPON_SLOTS } from "../../../assembly/abi.ts";
import { evolutionCard, evolutionsOf } from "../../../host/content/evolutions.ts";
import { fullShop } from "../../../host/content/full-shop.ts";
import {
  loadCore,
  type Pilot,
  type Ruleset,
  type Run,
  type UpgradeChange,
  type WeaponFigure,
} from "../../../host/index.ts";
import { statText } from "../../../host/run/preview-text.ts";
import { levelUp, pickFirst, quietRun } from "../../host/support.ts";
import { bible, byId, idsOf, linksAmong, NAMED_CARDS } from "../support/content.ts";

const core = await loadCore();
const WEAPONS = bible.weapons.map(({ id }) => `weapon:${id}`);
const GROWTH = new Map(
  idsOf(bible.weapons).map((id) => [
    id,
    NAMED_CARDS.filter((card) => /^(wm|evolve):/.test(card) && card.split(":")[1] === id),
  ]),
);
const RELICS = bible.relics.map(({ id }) => `relic:${id}`);

/** What a card did, worked out from the pilot before and after it, in the order in which a preview lists it. */
function changesBetween(before: Pilot, after: Pilot): UpgradeChange[] {
  const change = (target: string, detail: string): UpgradeChange => ({ target, detail, evolve: detail === "EVOLVE" });
  const number = (target: string, was: number, now: number, format?: string): UpgradeChange[] =>
    was === now ? [] : [change(target, `${statText(was, format)} → ${statText(now, format)}`)];
  const weapons = after.weapons.flatMap(({ id, mods, evolved }, slot) => {
    const was = before.weapons[slot];
    const gained = [...mods.filter((mod) => !was?.mods.includes(mod)), ...(evolved && !was?.evolved ? ["EVOLVE"] : [])];
    return [...(was ? [] : ["new weapon"]), ...gained].map((detail) => change(id, detail));
  });
  const wallet = bible.elements
    .filter(({ id }) => before.crystals[id] !== after.crystals[id])
    .map(({ id, name }) => change(id, `${name} ${before.crystals[id]}→${after.crystals[id]}`));
  const aimName = ({ aim }: Pilot): string => byId(bible.aims, aim).name;
  const links = after.links.slice(before.links.length).map((id) => id.split(":"));
  return [
    ...after.relics.slice(before.relics.length).map((id) => change(id, "new relic")),
    ...links.map(([, from, to]) => change(from!, `casts ${to}`)),
    ...weapons,
    ...wallet,
    ...bible.stats.flatMap(({ id, format }) => number(id, before.stats[id]!, after.stats[id]!, format)),
    ...(before.aim === after.aim ? [] : [change(after.aim, `${aimName(before)} → ${aimName(after)}`)]),
    ...number("hp", before.hp, after.hp),
    ...number("shield", before.shield, after.shield),
    ...number("gold", before.gold, after.gold),
  ];
}

/** The cards that a pilot has no room for, or whose twin it has. Of links, those between the given weapons. */
function outOfReach({ weapons, relics, links }: Pilot, linkable: string[]): string[] {
  const twins = weapons.flatMap(({ id, evolution }) => {
    const weapon = byId(bible.weapons, id);
    return evolutionsOf(weapon).flatMap((each) =>
      evolution && evolution !== each.id ? evolutionCard(weapon, each) : [],
    );
  });
  const held = [...weapons.map(({ id }) => `weapon:${id}`), ...relics.map((id) => `relic:${id}`), ...links];
  return [
    ...twins,
    ...(weapons.length === WEAPON_SLOTS ? WEAPONS : []),
    ...(relics.length === MAX_HELD_RELICS ? RELICS : []),
    ...(links.length === MAX_HELD_LINKS ? linksAmong(linkable) : []),
  ].filter((card) => !held.includes(card));
}

const keyOf = ({ weapon, figure }: WeaponFigure): string => `${weapon} ${figure}`;

/** The real pilot's figures, as far as a stat that is not at its cap would change them. */
function figuresNow(run: Run): Map<string, number> {
  const probes = ["damage", "haste", "area", "duration", "multishot"];
  return new Map(probes.flatMap((card) => run.upgradeEffects(card).figures).map((each) => [keyOf(each), each.before]));
}

function expectFigures(
  listed: WeaponFigure[],
  before: Map<string, number>,
  after: Map<string, number>,
  card: string,
): void {
  const said = new Map(listed.map((figure) => [keyOf(figure), [figure.before, figure.after]]));
  const found = [...after].map(([key, now]) => [
    key,
    before.get(key) === now ? undefined : [before.get(key) ?? 0, now],
  ]);
  expect(
    [...after.keys()].map((key) => [key, said.get(key)]),
    card,
  ).toEqual(found);
}

/** Returns the kinds of card that it closed. */
function expectPreviewToHold(run: Run, card: string, take: () => void): string[] {
  const [before, checksum, figuresBefore] = [run.pilot(0), run.fullChecksum(), figuresNow(run)];
  const { changes, figures, closes, why, dead, score } = run.upgradeEffects(card);
  expect(run.fullChecksum()).toBe(checksum);
  take();
  const after = run.pilot(0);
  const listed = changes.map((change) => ({ ...change, detail: change.detail.replace(/, next: .*/, "") }));
  expect(listed, card).toEqual(changesBetween(before, after));
  expectFigures(figures, figuresBefore, figuresNow(run), card);

  const closedBefore = outOfReach(before, idsOf(after.weapons));
  const closed = outOfReach(after, idsOf(after.weapons)).filter((id) => !closedBefore.includes(id));
  expect([...closes].sort(), card).toEqual(closed.sort());
  expect(
    closes.filter((id) => run.upgradeEffects(id).changes.length > 0),
    card,
  ).toEqual([]);
  expect([score > 0, why !== null], card).toEqual([!dead, !dead]);
  if (changes.length === 0) expect(dead, card).toBe(true);
  return closes.map((id) => id.split(":")[0]!);
}

const setup = fc.record({
  seed: fc.nat(),
  ruleset: fc.constantFrom<Ruleset>("crystals", "reactions"),
  ship: fc.constantFrom(...idsOf(bible.ships)),
  shop: fc.constant(fullShop(bible)),
});

test("for any card granted to any build", async () => {
  const bundle = fc
    .tuple(fc.subarray(idsOf(bible.elements), { minLength: 1, maxLength: 3 }), fc.integer({ min: 1, max: 12 }))
    .map(([elements, amount]) => `crystals:${elements.map((id, place) => `${id}=${amount + place}`).join()}`);
  const pools = [NAMED_CARDS, WEAPONS, RELICS, RELICS, idsOf(bible.upgrades)].map((pool) => fc.constantFrom(...pool));
  // A number stands for one of the cards that are about the weapons held at that point.
  const cards = fc.array(fc.oneof(...pools, bundle, fc.nat(), fc.nat()), { minLength: 20, maxLength: 60, size: "max" });
  const closedKinds = new Set<string>();
  const holds = fc.asyncProperty(setup, cards, async (chosen, granted) => {
    const run = await quietRun(core, chosen);
    run.dev.setInvulnerable(false);
    run.dev.spawn("drifter", { hp: 1e6, x: 12 });
    run.step([], 3);
    for (const each of granted) {
      const held = idsOf(run.pilot(0).weapons);
      const own = [...held.flatMap((id) => GROWTH.get(id)!), ...linksAmong(held)];
      const card = typeof each === "string" ? each : own[each % own.length]!;
      for (const kind of expectPreviewToHold(run, card, () => run.dev.grant(card))) closedKinds.add(kind);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 30 });
  expect([...closedKinds].sort()).toEqual(["evolve", "link", "relic", "weapon"]);
});

test("for any card picked from an offer, a boss's too", async () => {
  const holds = fc.asyncProperty(setup, async (chosen) => {
    const run = await quietRun(core, chosen);
    for (let level = 1; level <= 50; level++) {
      if (level % 10 === 0) run.dev.spawn("ram", { x: 5000, hp: 1 });
      if (level % 10 === 1) run.dev.blast({ radius: 1e4 });
      levelUp(run);
      while (run.offer()) expectPreviewToHold(run, run.offer()!.ids[0]!, () => pickFirst(run));
    }
    expect(run.pilot(0).relics).not.toEqual([]);
  });
  await fc.assert(holds, { seed: 1, numRuns: 6 });
});
