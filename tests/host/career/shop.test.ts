import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { saveSchema } from "../../../host/career/save.ts";
import * as shop from "../../../host/career/shop.ts";
import { bible, reroll, rerollAt, saveWith } from "./support.ts";

const owning = (paid: number[], gold = 0) => saveWith({ gold, paid: { [reroll.id]: paid } });

describe("the tabs", () => {
  it("are Pilot, Arsenal, Ships, Relics and Utility, and hold every item", () => {
    const tabs = shop.shopTabs(bible);
    expect(tabs.map(({ category }) => category)).toEqual(["Pilot", "Arsenal", "Ships", "Relics", "Utility"]);
    expect(tabs.flatMap(({ items }) => items)).toHaveLength(bible.meta_upgrades.length);
  });

  it("leave out Utility when there is no Reroll", () => {
    const tabs = shop.shopTabs({ meta_upgrades: bible.meta_upgrades.filter((item) => item !== reroll) });
    expect(tabs.map(({ category }) => category)).toEqual(["Pilot", "Arsenal", "Ships", "Relics"]);
  });
});

describe("buying", () => {
  it("takes 150, 300 and 600 for Reroll, and then has nothing left to sell", () => {
    const save = [0, 1, 2, 3].reduce((before, tier) => shop.buyTier(before, reroll, tier), saveWith({ gold: 5000 }));
    expect(save).toMatchObject({ gold: 3950, paid: { "levelup-reroll": [150, 300, 600] } });
    expect(shop.nextPrice(save, reroll)).toBeUndefined();
    expect(shop.shopLevels(save, bible)).toEqual({ "levelup-reroll": 3 });
  });

  it("needs the whole price", () => {
    const poor = saveWith({ gold: 149 });
    expect(shop.buyTier(poor, reroll, 0)).toBe(poor);
    expect(shop.buyTier(saveWith({ gold: 150 }), reroll, 0).gold).toBe(0);
  });

  it("does not sell the second tier to a page that showed the first", () => {
    const save = owning([150], 1000);
    expect(shop.buyTier(save, reroll, 0)).toBe(save);
  });

  it("unlocks a ship, and a refund locks it again", () => {
    const item = bible.meta_upgrades.find(({ target }) => target === "obsidian")!;
    const bought = shop.buyTier(saveWith({ gold: shop.tierPrice(item, 0) }), item, 0);
    expect(shop.ownedShips(bought, bible)).toEqual([bible.ships[0]!.id, "obsidian"]);
    expect(shop.ownedShips(shop.refundTier(bought, item, 0), bible)).toEqual([bible.ships[0]!.id]);
  });

  it("works for an item whose id every object has as a member", () => {
    const item = { ...reroll, id: "constructor" };
    expect(shop.ownedLevel(saveWith({}), item)).toBe(0);
    expect(shop.ownedLevel(shop.buyTier(saveWith({ gold: 150 }), item, 0), item)).toBe(1);
  });
});

describe("a refund", () => {
  it("gives back what was paid for the top tier, whatever it costs now", () => {
    const refunded = shop.refundTier(owning([150, 300]), { ...reroll, base_cost: 9000 }, 1);
    expect(refunded).toMatchObject({ gold: 300, paid: { "levelup-reroll": [150] } });
    expect(shop.refundTier(refunded, reroll, 1)).toBe(refunded);
  });

  it("of everything includes items that the shop no longer has", () => {
    const save = saveWith({ gold: 1, paid: { "levelup-reroll": [150], retired: [10, 20] } });
    expect(shop.shopLevels(save, bible)).toEqual({ "levelup-reroll": 1 });
    expect(shop.refundAll(save)).toEqual(saveWith({ gold: 181 }));
  });

  it("reaches a tier above the item's present limit, which a run never sees", () => {
    const save = owning([150, 300, 600, 1200]);
    expect(shop.shopLevels(save, bible)).toEqual({ "levelup-reroll": 3 });
    expect(shop.refundTier(save, reroll, 3).gold).toBe(1200);
  });
});

describe("a change of price", () => {
  it("refunds the difference on each tier, once", () => {
    const settled = shop.refundPriceDrops(owning([150, 300]), rerollAt(100));
    expect(settled).toMatchObject({ gold: 150, paid: { "levelup-reroll": [100, 200] } });
    expect(shop.refundPriceDrops(settled, rerollAt(100))).toBe(settled);
  });

  it("takes nothing when the price rises, and gives nothing when it falls back", () => {
    const save = owning([100]);
    expect(shop.refundPriceDrops(shop.refundPriceDrops(save, rerollAt(150)), rerollAt(100))).toBe(save);
  });
});

it("neither makes nor loses gold in any sequence of trades and prices", () => {
  const step = fc.record({
    act: fc.constantFrom("buy", "buy", "refund", "drop", "all"),
    item: fc.constantFrom(...bible.meta_upgrades.slice(0, 3), reroll),
    tier: fc.nat(3),
    base_cost: fc.double({ min: 0, max: 400, noNaN: true }),
  });
  const conserved = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
    let save = saveWith({ gold: 2000 });
    for (const { act, tier, base_cost, ...rest } of steps) {
      const item = { ...rest.item, base_cost };
      if (act === "buy") save = shop.buyTier(save, item, tier);
      if (act === "refund") save = shop.refundTier(save, item, tier);
      if (act === "drop") save = shop.refundPriceDrops(save, { meta_upgrades: [item] });
      if (act === "all") save = shop.refundAll(save);
      expect(save.gold + shop.totalPaid(save)).toBe(2000);
    }
    expect(saveSchema.parse(save)).toEqual(save);
  });
  fc.assert(conserved, { seed: 5 });
});
