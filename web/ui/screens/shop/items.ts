// How one shop item is drawn: as a card on the shelf, and in the dialog where it is bought.
import { type FeatStanding, featStandings } from "../../../../host/career/feats.ts";
import type { Save } from "../../../../host/career/save.ts";
import { isOnSale, nextPrice, ownedLevel, paidFor, type ShopItem } from "../../../../host/career/shop.ts";
import { evolutionsOf } from "../../../../host/content/evolutions.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { count, list, statValue } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { SHOP } from "../../../messages/shop.ts";
import { badge, dialog, fact, goldAmount, type MenuItem } from "../../kit/index.ts";
import { progressText } from "../../game/feats.ts";
import { nameIn } from "../../game/run-records.ts";
import { relicTerms } from "../../game/perks.ts";
import { shipFacts, shipRule } from "../../game/ship-facts.ts";
import type { Environment } from "../../screen.ts";
import { bar, type Child, column, grid, icon, pressable, row, spacer, text, type Widget } from "../../widgets.ts";

export interface ShopModel {
  readonly save: Save;
  readonly bible: Bible;
}

const SHOWCASE_ITEMS = 4;

/** What that many levels give, in the unit of the stat. */
function magnitudeText(bible: Bible, item: ShopItem, levels: number): string {
  const stat = item.effect === "stat" ? bible.stats.find(({ id }) => id === item.target) : undefined;
  return statValue(item.magnitude * levels, stat?.format);
}

const description = (bible: Bible, item: ShopItem): string =>
  item.text.replace(/{mag}/g, magnitudeText(bible, item, 1));

const shipOf = (bible: Bible, { effect, target }: ShopItem): Bible["ships"][number] | undefined =>
  bible.ships.find(({ id }) => effect === "unlock_ship" && id === target);

const weaponOf = (bible: Bible, { effect, target }: ShopItem): Bible["weapons"][number] | undefined =>
  bible.weapons.find(({ id }) => effect === "unlock_weapon" && id === target);

const relicOf = (bible: Bible, { effect, target }: ShopItem): Bible["relics"][number] | undefined =>
  bible.relics.find(({ id }) => effect === "unlock_relic" && id === target);

/** What buying it gives. A relic is told by its own gain and price, and a ship by its rule. */
function pitch(env: Environment, bible: Bible, item: ShopItem, align?: "center"): Widget {
  const relic = relicOf(bible, item);
  if (relic) return relicTerms(env, relic.text, relic.price);
  return text(shipOf(bible, item)?.rule || description(bible, item), { style: "small", tone: "muted", align });
}

function colorOf(bible: Bible, item: ShopItem): string | undefined {
  const element = weaponOf(bible, item)?.element;
  return (shipOf(bible, item) ?? relicOf(bible, item))?.color ?? bible.elements.find(({ id }) => id === element)?.color;
}

/** What a player would want to know of a ship or a weapon before paying for it. */
function unlockFacts(bible: Bible, item: ShopItem): Widget[] {
  const [ship, weapon] = [shipOf(bible, item), weaponOf(bible, item)];
  if (ship) return shipFacts(bible, ship);
  if (!weapon) return [];
  const feeds = [...new Set(weapon.rules.map(({ element }) => nameIn(bible.elements, element)))];
  const [first = "", second] = evolutionsOf(weapon).map(({ name }) => name);
  const evolutions = second === undefined ? first : SHOP.either({ first, second });
  return [fact(SHOP.growsWith(), list(feeds)), fact(SHOP.evolvesInto(), evolutions)];
}

/** All of what it is, for the dialog. */
function particulars(env: Environment, bible: Bible, item: ShopItem): Child[] {
  const [ship, relic] = [shipOf(bible, item), relicOf(bible, item)];
  return [ship && shipRule(ship), relic && relicTerms(env, relic.text, relic.price, true), ...unlockFacts(bible, item)];
}

const emblem = (bible: Bible, item: ShopItem, size: number): Widget =>
  icon(item.icon, { plate: true, size, tone: "accent", color: colorOf(bible, item) });

/** The feat that has yet to put it on sale. */
function missingFeat({ save, bible }: ShopModel, item: ShopItem): FeatStanding | undefined {
  return isOnSale(save, item) ? undefined : featStandings(save, bible).find(({ feat }) => feat.id === item.needs_feat);
}

function priceTag(save: Save, item: ShopItem): Widget {
  const price = nextPrice(save, item);
  if (price === undefined) return badge(item.max_level > 1 ? SHOP.maxed() : SHOP.owned(), "good");
  if (price <= save.gold && isOnSale(save, item)) return goldAmount(price);
  return row(
    { gap: 6 },
    icon("lock", { size: 18, tone: "muted" }),
    text(count(price), { style: "strong", tone: "muted" }),
  );
}

function compactFace(env: Environment, bible: Bible, item: ShopItem): Widget {
  return row(
    { gap: 12, align: "start" },
    emblem(bible, item, 46),
    column({ grow: 1, gap: 2 }, text(item.name, { style: "strong" }), pitch(env, bible, item)),
  );
}

function showcaseFace(env: Environment, bible: Bible, item: ShopItem): Widget {
  return column(
    { gap: 6 },
    row({ justify: "center", pad: 6 }, emblem(bible, item, 96)),
    text(item.name, { style: "heading", align: "center", glow: true }),
    pitch(env, bible, item, "center"),
    column({ gap: 2, pad: [6, 0] }, ...unlockFacts(bible, item)),
  );
}

function itemCard({ save, bible }: ShopModel, item: ShopItem, face: Widget, autofocus: boolean): Widget {
  const level = ownedLevel(save, item);
  const price = nextPrice(save, item);
  const tier = { item: item.name, level, most: item.max_level };
  const feat = missingFeat({ save, bible }, item)?.feat.name;
  const onSale = price === undefined ? SHOP.ownedItem(tier) : SHOP.pricedItem({ ...tier, price });
  const name = feat === undefined ? onSale : SHOP.lockedItem({ ...tier, feat });
  const needs = feat !== undefined && text(SHOP.needsFeat({ feat }), { style: "label", tone: "warn", grow: 1 });
  const tiers = bar(level / item.max_level, { segments: item.max_level, tone: "accent", grow: 1 });
  return pressable(
    `item:${item.id}`,
    { variant: "card", name, autofocus, pad: 12, gap: 4, align: "stretch", color: colorOf(bible, item) },
    face,
    spacer(),
    row({ gap: 12 }, needs || (item.max_level > 1 ? tiers : spacer()), priceTag(save, item)),
  );
}

/** A few items on a large display stand in one line of tall cards. Otherwise they fill a grid. */
export function shelfOf(model: ShopModel, items: readonly ShopItem[], env: Environment): Widget {
  const showcase = env.size === "wide" && items.length <= SHOWCASE_ITEMS;
  const face = showcase ? showcaseFace : compactFace;
  const cards = items.map((item, at) => itemCard(model, item, face(env, model.bible, item), at === 0));
  const shape = showcase ? { columns: items.length, maxWidth: items.length * 320 } : { minColumnWidth: 260 };
  return grid({ gap: 10, ...shape }, ...cards);
}

function itemButtons(save: Save, item: ShopItem): MenuItem[] {
  const price = nextPrice(save, item);
  const [refund] = paidFor(save, item).slice(-1);
  const affordable = price !== undefined && price <= save.gold && isOnSale(save, item);
  const buttons: MenuItem[] = [];
  if (price !== undefined) {
    buttons.push({ id: "buy", label: SHOP.buy({ gold: price }), variant: "primary", disabled: !affordable });
  }
  if (refund !== undefined) buttons.push({ id: "refund", label: SHOP.refund({ gold: refund }) });
  buttons.push({ id: "close", label: COMMON.close() });
  // Two presses of confirm may buy, but never refund.
  return buttons.map((button) => ({ ...button, autofocus: button.id === (affordable ? "buy" : "close") }));
}

export function itemDialog(env: Environment, { save, bible }: ShopModel, item: ShopItem): Widget {
  const level = ownedLevel(save, item);
  const price = nextPrice(save, item);
  const step = (show: (levels: number) => string): string =>
    price === undefined ? show(level) : COMMON.change({ before: show(level), after: show(level + 1) });
  const missing = missingFeat({ save, bible }, item);
  const tiered = item.max_level > 1;
  return dialog(
    { id: "item", title: item.name, buttons: itemButtons(save, item) },
    row({ gap: 16 }, emblem(bible, item, 60), text(description(bible, item), { grow: 1 })),
    missing && text(SHOP.howToOpen({ feat: missing.feat.name, task: missing.feat.text }), { tone: "warn" }),
    missing && fact(SHOP.featProgress(), progressText(missing)),
    ...particulars(env, bible, item),
    tiered && fact(SHOP.level(), SHOP.levelOf({ level: step(count), most: item.max_level })),
    tiered &&
      fact(
        SHOP.inAll(),
        step((levels) => COMMON.plus({ amount: magnitudeText(bible, item, levels) })),
      ),
    fact(SHOP.yourGold(), count(save.gold), "gold"),
    price !== undefined && price > save.gold && fact(SHOP.toEarn(), count(price - save.gold), "warn"),
  );
}
