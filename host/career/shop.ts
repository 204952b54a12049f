// Prices, purchases and refunds. The save's `paid` ledger is the only record of what is owned.
import type { Bible } from "../content/schema.ts";
import { isOpen } from "./feats.ts";
import { addGold, type Save } from "./save.ts";

export type ShopItem = Bible["meta_upgrades"][number];
type ShopContent = Pick<Bible, "meta_upgrades">;

export interface ShopTab {
  readonly category: string;
  readonly items: readonly ShopItem[];
}

const CATEGORIES = ["Pilot", "Arsenal", "Ships", "Relics", "Utility"] as const;

/** A tab with no items is left out. */
export function shopTabs(content: ShopContent): ShopTab[] {
  return CATEGORIES.map((category) => ({
    category,
    items: content.meta_upgrades.filter((item) => item.category === category),
  })).filter((tab) => tab.items.length > 0);
}

/** @param tier 0 for the first. */
export function tierPrice(item: ShopItem, tier: number): number {
  return Math.round(item.base_cost * item.cost_growth ** tier);
}

/** What was paid for each owned tier, lowest first. */
export function paidFor(save: Save, item: ShopItem): readonly number[] {
  // An item may be called "constructor".
  return Object.keys(save.paid).includes(item.id) ? (save.paid[item.id] ?? []) : [];
}

/** A save made with other content may hold more tiers than the item has now. They stay refundable. */
export function ownedLevel(save: Save, item: ShopItem): number {
  return Math.min(paidFor(save, item).length, item.max_level);
}

/** Nothing once every tier is owned. */
export function nextPrice(save: Save, item: ShopItem): number | undefined {
  const level = ownedLevel(save, item);
  return level < item.max_level ? tierPrice(item, level) : undefined;
}

/** A feat puts some items on sale. What has been bought stays on sale without it. */
export function isOnSale(save: Save, item: ShopItem): boolean {
  return isOpen(save, item) || ownedLevel(save, item) > 0;
}

function withLedger(save: Save, item: ShopItem, tiers: readonly number[]): Save {
  const entries = Object.entries({ ...save.paid, [item.id]: [...tiers] });
  return { ...save, paid: Object.fromEntries(entries.filter(([, paid]) => paid.length > 0)) };
}

/**
 * Buys the tier that the player was looking at. When another tab has bought it already, or spent the gold, the save
 * comes back unchanged: a stale page never buys a dearer tier than it showed.
 */
export function buyTier(save: Save, item: ShopItem, tier: number): Save {
  const price = nextPrice(save, item);
  if (tier !== ownedLevel(save, item) || price === undefined || price > save.gold || !isOnSale(save, item)) return save;
  return withLedger(addGold(save, -price), item, [...paidFor(save, item), price]);
}

/** Gives back what was paid for that tier, if it is still the highest one owned. */
export function refundTier(save: Save, item: ShopItem, tier: number): Save {
  const paid = paidFor(save, item);
  const amount = paid[tier];
  if (amount === undefined || tier !== paid.length - 1) return save;
  return withLedger(addGold(save, amount), item, paid.slice(0, tier));
}

export function totalPaid(save: Save): number {
  return Object.values(save.paid)
    .flat()
    .reduce((sum, amount) => sum + amount, 0);
}

/** Items that the content no longer has are refunded too. */
export function refundAll(save: Save): Save {
  return { ...addGold(save, totalPaid(save)), paid: {} };
}

/** Refunds what each owned tier now costs less. The ledger is lowered to match, which is why it happens only once. */
export function refundPriceDrops(save: Save, content: ShopContent): Save {
  return content.meta_upgrades.reduce((before, item) => {
    const lowered = paidFor(before, item).map((amount, tier) => Math.min(amount, tierPrice(item, tier)));
    const after = withLedger(before, item, lowered);
    const refund = totalPaid(before) - totalPaid(after);
    return refund > 0 ? addGold(after, refund) : before;
  }, save);
}

/** The `shop` of a run's setup. */
export function shopLevels(save: Save, content: ShopContent): Record<string, number> {
  const levels = content.meta_upgrades.map((item) => [item.id, ownedLevel(save, item)] as const);
  return Object.fromEntries(levels.filter(([, level]) => level > 0));
}

/** The ids of the ships that are free or bought, in the bible's order. */
export function ownedShips(save: Save, content: Pick<Bible, "meta_upgrades" | "ships">): string[] {
  const locked = content.meta_upgrades.filter((item) => item.effect === "unlock_ship" && ownedLevel(save, item) === 0);
  return content.ships.map((ship) => ship.id).filter((id) => !locked.some((item) => item.target === id));
}
