// How one shop item is drawn: as a card on the shelf, and in the dialog where it is bought.
import type { Save } from "../../../../host/career/save.ts";
import { nextPrice, ownedLevel, paidFor, type ShopItem } from "../../../../host/career/shop.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { badge, count, dialog, fact, goldAmount, type MenuItem } from "../../kit/index.ts";
import { bar, column, icon, pressable, row, spacer, text, type Widget } from "../../widgets.ts";

export interface ShopModel {
  readonly save: Save;
  readonly bible: Bible;
}

/** What that many levels give, in the unit of the stat. */
function magnitudeText(bible: Bible, item: ShopItem, levels: number): string {
  const percent = item.effect === "stat" && bible.stats.find(({ id }) => id === item.target)?.format === "percent";
  const amount = Number((item.magnitude * levels * (percent ? 100 : 1)).toFixed(2));
  return percent ? `${amount}%` : String(amount);
}

const description = (bible: Bible, item: ShopItem): string =>
  item.text.replace(/{mag}/g, magnitudeText(bible, item, 1));

function colorOf(bible: Bible, { effect, target }: ShopItem): string | undefined {
  if (effect === "unlock_ship") return bible.ships.find(({ id }) => id === target)?.color;
  const weapon = effect === "unlock_weapon" ? bible.weapons.find(({ id }) => id === target) : undefined;
  return bible.elements.find(({ id }) => id === weapon?.element)?.color;
}

const emblem = (bible: Bible, item: ShopItem, size: number): Widget =>
  icon(item.icon, { plate: true, size, tone: "accent", color: colorOf(bible, item) });

function priceTag(save: Save, item: ShopItem): Widget {
  const price = nextPrice(save, item);
  if (price === undefined) return badge(item.max_level > 1 ? "MAXED" : "OWNED", "good");
  if (price <= save.gold) return goldAmount(price);
  return row(
    { gap: 6 },
    icon("lock", { size: 18, tone: "muted" }),
    text(count(price), { style: "strong", tone: "muted" }),
  );
}

export function itemCard({ save, bible }: ShopModel, item: ShopItem, autofocus: boolean): Widget {
  const level = ownedLevel(save, item);
  const price = nextPrice(save, item);
  const name = `${item.name}, level ${level} of ${item.max_level}, ${price === undefined ? "owned" : `${price} gold`}`;
  return pressable(
    `item:${item.id}`,
    { variant: "card", name, autofocus, pad: 12, gap: 8, align: "stretch", color: colorOf(bible, item) },
    row(
      { gap: 12, align: "start" },
      emblem(bible, item, 46),
      column(
        { grow: 1, gap: 2 },
        text(item.name, { style: "strong" }),
        text(description(bible, item), { style: "small", tone: "muted" }),
      ),
    ),
    spacer(),
    row(
      { gap: 12 },
      item.max_level > 1
        ? bar(level / item.max_level, { segments: item.max_level, tone: "accent", grow: 1 })
        : spacer(),
      priceTag(save, item),
    ),
  );
}

function itemButtons(save: Save, item: ShopItem): MenuItem[] {
  const price = nextPrice(save, item);
  const [refund] = paidFor(save, item).slice(-1);
  const affordable = price !== undefined && price <= save.gold;
  const buttons: MenuItem[] = [];
  if (price !== undefined) {
    buttons.push({ id: "buy", label: `BUY ${count(price)}`, variant: "primary", disabled: !affordable });
  }
  if (refund !== undefined) buttons.push({ id: "refund", label: `REFUND ${count(refund)}` });
  buttons.push({ id: "close", label: "CLOSE" });
  // Two presses of confirm may buy, but never refund.
  return buttons.map((button) => ({ ...button, autofocus: button.id === (affordable ? "buy" : "close") }));
}

export function itemDialog({ save, bible }: ShopModel, item: ShopItem): Widget {
  const level = ownedLevel(save, item);
  const price = nextPrice(save, item);
  const step = (show: (levels: number) => string): string =>
    price === undefined ? show(level) : `${show(level)} → ${show(level + 1)}`;
  const tiered = item.max_level > 1;
  return dialog(
    { id: "item", title: item.name, buttons: itemButtons(save, item) },
    row({ gap: 16 }, emblem(bible, item, 60), text(description(bible, item), { grow: 1 })),
    tiered && fact("Level", `${step(String)} of ${item.max_level}`),
    tiered &&
      fact(
        "In all",
        step((levels) => `+${magnitudeText(bible, item, levels)}`),
      ),
    fact("Your gold", count(save.gold), "gold"),
    price !== undefined && price > save.gold && fact("Still to earn", count(price - save.gold), "warn"),
  );
}
