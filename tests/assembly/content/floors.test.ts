// What the shipped bible must hold, however it is tuned.
import { describe, expect, test } from "vitest";
import { shopTabs, tierPrice, type ShopItem } from "../../../host/career/shop.ts";
import { evolutionsOf, giftOf } from "../../../host/content/evolutions.ts";
import { translateBible } from "../../../host/content/translate.ts";
import { ENGLISH } from "../../../host/text/language.ts";
import { bible, byId, FILLERS, idsOf } from "../support/content.ts";

const distinct = <Entry>(entries: Entry[], trait: (entry: Entry) => unknown): number =>
  new Set(entries.map((entry) => JSON.stringify(trait(entry)))).size;

test("six elements, each with its own colour and glyph, each feeding several weapons", () => {
  expect(idsOf(bible.elements)).toEqual(["fire", "cold", "lightning", "void", "light", "toxic"]);
  expect([distinct(bible.elements, ({ color }) => color), distinct(bible.elements, ({ icon }) => icon)]).toEqual([
    6, 6,
  ]);
  for (const { id } of bible.elements) {
    expect(bible.weapons.filter(({ rules }) => rules.some(({ element }) => element === id)).length).toBeGreaterThan(2);
  }
});

describe("weapons", () => {
  test("are sixteen or more, each made of different parts", () => {
    const { weapons } = bible;
    expect(distinct(weapons, ({ emitter, motion, form }) => [emitter, motion, form])).toBeGreaterThanOrEqual(16);
    expect(distinct(weapons, ({ emitter, motion, form, on_hit }) => [emitter, motion, form, on_hit])).toBe(
      weapons.length,
    );
    expect(bible.ships[0]!.starter).toBe("blaster");
  });

  test.each(bible.weapons)(
    "$id has six mods and two evolutions that change behaviour, each in its own way",
    (weapon) => {
      const changes = evolutionsOf(weapon).map(({ emitter, motion, form, on_hit }) =>
        [emitter, motion, form, ...on_hit].filter(Boolean),
      );
      expect(weapon.mods.length).toBeGreaterThanOrEqual(6);
      expect(distinct([[], ...changes], (parts) => parts)).toBe(3);
    },
  );

  test.each(bible.weapons)("$id can earn each of them with crystals", (weapon) => {
    const gifts = [...idsOf(weapon.mods), ...evolutionsOf(weapon).map((evolution) => giftOf(weapon, evolution))];
    expect(weapon.rules.map(({ gives }) => gives).sort()).toEqual(gifts.sort());
  });

  test("and their evolutions each have an icon of their own", () => {
    const all = bible.weapons.flatMap((weapon) => [weapon, ...evolutionsOf(weapon)]);
    expect(distinct(all, ({ icon }) => icon)).toBe(all.length);
  });

  test("ask about as much of every element", () => {
    const rules = bible.weapons.flatMap((weapon) => weapon.rules);
    const counts = bible.elements.map(({ id }) => rules.filter(({ element }) => element === id).length);
    expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(1.3);
  });
});

test("twelve stat upgrades, six transformative mods, three aim modes to switch to, and three fillers", () => {
  const inGroup = (group: string) =>
    bible.upgrades.filter(({ stat }) => stat && byId(bible.stats, stat).group === group);
  expect(inGroup("ship").length).toBeGreaterThanOrEqual(12);
  expect(inGroup("mod").length).toBeGreaterThanOrEqual(6);
  expect(bible.aims.length - 1).toBeGreaterThanOrEqual(3);
  expect(FILLERS).toEqual(["repair", "gold", "shield"]);
});

test("all fifteen pairs of elements react, each in its own way", () => {
  expect(distinct(bible.reactions, ({ first, second }) => [...new Set([first, second])].sort())).toBe(15);
  expect(bible.reactions.filter(({ first, second }) => first === second)).toEqual([]);
  expect(distinct(bible.reactions, ({ on_hit }) => [...on_hit].sort())).toBe(15);
});

describe("enemies", () => {
  const ordinary = bible.enemies.filter(({ boss }) => !boss);
  const bosses = bible.enemies.filter(({ boss }) => boss);

  test("are 24 or more, each with its own silhouette, and with fourteen behaviours among them", () => {
    expect(ordinary.length).toBeGreaterThanOrEqual(24);
    const behaviours = distinct(ordinary, ({ movement, attacks, pack, split_count, armor }) => [
      ...[movement, pack > 1, split_count > 0, armor > 0],
      ...attacks.map(({ pattern, warn_s }) => [pattern, warn_s >= 1]),
    ]);
    expect(behaviours).toBeGreaterThanOrEqual(14);
    expect(distinct(bible.enemies, ({ shape }) => shape)).toBe(bible.enemies.length);
  });

  test("include eight bosses with phases", () => {
    expect(bosses.length).toBeGreaterThanOrEqual(8);
    for (const { attacks } of bosses) expect(distinct(attacks, ({ phase }) => phase)).toBeGreaterThan(1);
  });

  test("are all met in Survival, but for the tutorial's target", () => {
    const [{ waves, surges, boss }] = byId(bible.modes, "survival").stages as [(typeof bible.modes)[0]["stages"][0]];
    const met = new Set([...waves.flatMap(({ mix }) => mix), ...surges].map(({ enemy }) => enemy)).add(boss ?? "");
    for (const { natives, bosses, swaps, last_boss } of bible.maps) {
      for (const { enemy } of [...natives, ...bosses]) met.add(enemy);
      for (const id of [...swaps.map(({ becomes }) => becomes), last_boss ?? ""]) met.add(id);
    }
    for (const { wakes } of bible.sites) met.add(wakes ?? "");
    expect(idsOf(bible.enemies).filter((id) => !met.has(id))).toEqual(["drone"]);
  });
});

test("four maps, each with its own terrain, hazard, enemies, bosses and sky", () => {
  const { maps } = bible;
  const traits = ["shape", "plot_px", "hazard", "perks", "natives", "bosses", "last_boss", "colors"] as const;
  expect(maps.length).toBeGreaterThanOrEqual(4);
  expect(traits.filter((trait) => distinct(maps, (map) => map[trait]) < maps.length)).toEqual([]);
  expect(maps.filter(({ body_chance, perks }) => body_chance === 0 || perks.length === 0)).toEqual([]);
});

test.each([
  ["sites", 6],
  ["traits", 6],
  ["depths", 15],
  ["feats", 60],
] as const)("%s are %i or more, each with its own name and text", (list, least) => {
  const entries: { name: string; text: string }[] = translateBible(bible, ENGLISH)[list];
  expect(entries.length).toBeGreaterThanOrEqual(least);
  expect([distinct(entries, ({ name }) => name), distinct(entries, ({ text }) => text)]).toEqual([
    entries.length,
    entries.length,
  ]);
});

test("every depth changes play, and pays more", () => {
  expect(bible.depths.filter(({ perks, gold_times }) => perks.length === 0 || gold_times <= 1)).toEqual([]);
});

test("five ships, each with its own starter, and all but the first with a trade-off", () => {
  expect(distinct(bible.ships, ({ starter }) => starter)).toBeGreaterThanOrEqual(5);
  for (const { bonuses } of bible.ships.slice(1)) expect(distinct(bonuses, ({ amount }) => Math.sign(amount))).toBe(2);
});

describe("the shop", () => {
  const tab = (category: string): ShopItem[] => bible.meta_upgrades.filter((item) => item.category === category);
  const pricesOf = (item: ShopItem): number[] =>
    Array.from({ length: item.max_level }, (_, tier) => tierPrice(item, tier));

  test("has five tabs, and sells Greed", () => {
    expect(shopTabs(bible)).toHaveLength(5);
    expect(tab("Pilot").map(({ target }) => target)).toContain("greed");
  });

  test("never sells the eight weapons that are free", () => {
    const free = idsOf(bible.weapons).filter((id) => !tab("Arsenal").some(({ target }) => target === id));
    expect(free).toEqual(
      expect.arrayContaining(["blaster", "orbit", "nova", "tesla", "scatter", "tether", "rift", "carom"]),
    );
  });

  test("sells every ship but the first, and rerolls at 150, 300 and 600", () => {
    expect(tab("Ships").map(({ target }) => target)).toEqual(idsOf(bible.ships).slice(1));
    expect(pricesOf(byId(tab("Utility"), "levelup-reroll"))).toEqual([150, 300, 600]);
  });
});

describe("Survival", () => {
  const { goal, objective, waves, surges, boss, overtime_s, sites_every_s } = byId(bible.modes, "survival").stages[0]!;

  test("sends its last boss at 14:00 and runs over from 15:00, with sites each minute and an event at least every two", () => {
    const times = [0, ...surges.map(({ at_s }) => at_s), goal].sort((a, b) => a - b);
    expect([objective, goal, overtime_s]).toEqual(["survive", 840, 900]);
    expect([sites_every_s >= 45, sites_every_s <= 75]).toEqual([true, true]);
    expect(Math.max(...times.map((time, index) => time - (times[index - 1] ?? 0)))).toBeLessThanOrEqual(120);
  });

  test("presses in a sawtooth, with floods of 1,500, elites and a final boss", () => {
    // The frailest kind keeps a lull crowded, and is no part of the pressure.
    const sent = waves.map(({ spawns_per_s, mix }) => {
      const kinds = mix.map(({ enemy, weight }) => ({ ...byId(bible.enemies, enemy), weight }));
      const [, ...others] = kinds.sort((a, b) => a.hp - b.hp);
      const heads = (of: typeof kinds) => of.reduce((sum, { pack, weight }) => sum + pack * weight, 0);
      return (spawns_per_s * heads(others)) / heads(kinds);
    });
    const turns = sent.slice(1).map((rate, index) => Math.sign(rate - sent[index]!));
    expect(turns.filter((turn) => turn < 0).length).toBeGreaterThanOrEqual(3);
    expect(surges.filter(({ count }) => count >= 1500).length).toBeGreaterThan(1);
    expect(surges.some(({ elite }) => elite)).toBe(true);
    expect(
      boss ?? surges.find(({ at_s, enemy }) => at_s > goal - 180 && byId(bible.enemies, enemy).boss),
    ).toBeDefined();
  });
});

test("Ascent has five sectors, each with its own look, objective, briefing and boss", () => {
  const { stages } = byId(bible.modes, "story");
  const traits = ["colors", "objective", "text", "boss"] as const;
  expect(traits.map((trait) => distinct(stages, (stage) => stage[trait]))).toEqual([5, 5, 5, 5]);
});

test("the tunables have their promised defaults", () => {
  expect(bible.tunables).toEqual({
    "UpgradeSystem.SKIP_XP_REFUND_FRAC": 0.25,
    "UpgradeSystem.REROLL_EXCLUDE_SHOWN": true,
    "UpgradeSystem.RESUME_INVULN_TICKS": 30,
    "LevelUpPanel.SKIP_CONFIRM_S": 1.5,
    "LevelUpPanel.SHOW_RANKS": true,
    "LevelUpPanel.RESUME_HOLD_S": 0.5,
    "VisualLook.glass_ui": true,
  });
});
