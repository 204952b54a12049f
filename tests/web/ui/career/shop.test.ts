import { expect, it } from "vitest";
import { applyOverlay } from "../../../../host/content/overlay.ts";
import { ShopScreen } from "../../../../web/ui/screens/shop/index.ts";
import { bible, reroll, saveWith } from "../../../host/career/support.ts";
import { drive } from "../support.ts";

function utilityTab(gold: number, paid: number[] = []) {
  const model = { bible, save: saveWith({ gold, paid: paid.length > 0 ? { [reroll.id]: paid } : {} }) };
  return { model, ...drive(new ShopScreen(() => model, "Utility")) };
}

it("sells the focused item with two presses, and names the tier that it showed", () => {
  const shop = utilityTab(500, [150]);
  shop.press("confirm");
  expect(shop.texts()).toEqual(expect.arrayContaining(["BUY 300", "REFUND 150", "1 → 2 of 3"]));
  shop.press("confirm");
  expect(shop.outcomes).toEqual([{ type: "buy", item: reroll, tier: 1 }]);
  expect(shop.focus()).toBe("item:levelup-reroll");
});

it.each([
  ["cannot be afforded", 299, [150]],
  ["is at its last tier", 9000, [150, 300, 600]],
])("neither buys nor refunds when confirm is mashed on an item that %s", (_, gold, paid) => {
  const shop = utilityTab(gold, paid);
  for (let press = 0; press < 9; press++) shop.press("confirm");
  expect(shop.outcomes).toEqual([]);
});

it("says how much gold is missing, and does not sell", () => {
  const shop = utilityTab(110);
  shop.press("confirm");
  shop.tap("buy");
  expect(shop.texts()).toEqual(expect.arrayContaining(["Still to earn", "40"]));
  expect(shop.outcomes).toEqual([]);
});

it("refunds the top tier, and everything only after a question", () => {
  const shop = utilityTab(0, [150, 300]);
  for (const id of ["item:levelup-reroll", "refund", "refund-all"]) shop.tap(id);
  expect(shop.outcomes).toEqual([{ type: "refund", item: reroll, tier: 1 }]);
  expect(shop.texts()).toContain("REFUND 450");
  shop.tap("confirm");
  expect(shop.outcomes[1]).toEqual({ type: "refundAll" });
});

it("shows a patched magnitude and price while it is open", () => {
  const shop = utilityTab(0);
  const overlay = { "meta_upgrades.levelup-reroll.magnitude": 2, "meta_upgrades.levelup-reroll.base_cost": 90 };
  shop.model.bible = applyOverlay(bible, overlay);
  shop.wait();
  expect(shop.texts()).toEqual(expect.arrayContaining([reroll.text.replace("{mag}", "2"), "90"]));
});

it("goes back out of a dialog first, and then out of the shop", () => {
  const shop = utilityTab(0);
  shop.press("confirm");
  shop.press("back");
  expect(shop.outcomes).toEqual([]);
  shop.press("back");
  expect(shop.outcomes).toEqual([{ type: "back" }]);
});

it("turns its tabs with the shoulder buttons, but not under a dialog", () => {
  const shop = utilityTab(0);
  shop.press("confirm");
  shop.press("next");
  shop.press("back");
  expect(shop.find("item:levelup-reroll")).toBeDefined();
  shop.press("next");
  expect(shop.find(`item:${bible.meta_upgrades[0]!.id}`)).toBeDefined();
});
