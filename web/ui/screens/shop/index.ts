import { ownedLevel, paidFor, type ShopItem, shopTabs, totalPaid } from "../../../../host/career/shop.ts";
import { button, row, scroll, tabs, text, type Widget } from "../../widgets.ts";
import { count, dialog, goldAmount, overlay, page, wantsBack } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { itemDialog, shelfOf, type ShopModel } from "./items.ts";

export type ShopOutcome =
  /** `tier` is the one that the screen showed. */
  | { readonly type: "buy" | "refund"; readonly item: ShopItem; readonly tier: number }
  | { readonly type: "refundAll" }
  | { readonly type: "back" };

const REFUND_ALL = "refund-all";

export class ShopScreen implements Screen<ShopOutcome> {
  readonly name = "Shop";
  /** The id of the widget whose dialog is open. */
  private opened: string | undefined;

  /** @param model Read at every frame, so another tab's purchase or a new price shows at once. */
  constructor(
    private readonly model: () => ShopModel,
    private category = "",
  ) {}

  view(env: Environment): Widget {
    const model = this.model();
    const all = shopTabs(model.bible);
    const tab = all.find(({ category }) => category === this.category) ?? all[0];
    const options = all.map(({ category }) => ({ value: category, label: category.toUpperCase() }));
    const spent = totalPaid(model.save);
    const shelf = page(
      env,
      { title: "SHOP", aside: goldAmount(model.save.gold), hints: [["next", "NEXT TAB"]] },
      tab && tabs({ id: "tabs", name: "Categories", options, value: tab.category }),
      scroll(
        { id: `shelf:${tab?.category}`, grow: 1, gap: 12, justify: env.size === "wide" ? "center" : "start" },
        tab ? shelfOf(model, tab.items, env) : text("Nothing is for sale.", { tone: "muted", align: "center" }),
        spent > 0 &&
          row({ justify: "center" }, button(REFUND_ALL, "REFUND ALL", { icon: "restart", variant: "quiet" })),
      ),
    );
    const item = this.openItem();
    return overlay(shelf, item && itemDialog(model, item), this.opened === REFUND_ALL && refundAllDialog(spent));
  }

  handle(event: ScreenEvent): ShopOutcome | undefined {
    if (event.type === "choose") this.category = event.value;
    const item = this.openItem();
    const asking = item !== undefined || this.opened === REFUND_ALL;
    if (wantsBack(event)) {
      this.opened = undefined;
      return asking ? undefined : { type: "back" };
    }
    if (event.type !== "activate") return undefined;
    this.opened = asking ? undefined : event.id;
    const { save } = this.model();
    if (item && event.id === "buy") return { type: "buy", item, tier: ownedLevel(save, item) };
    if (item && event.id === "refund") return { type: "refund", item, tier: paidFor(save, item).length - 1 };
    return event.id === "confirm" ? { type: "refundAll" } : undefined;
  }

  private openItem(): ShopItem | undefined {
    return this.model().bible.meta_upgrades.find(({ id }) => `item:${id}` === this.opened);
  }
}

function refundAllDialog(gold: number): Widget {
  return dialog({
    id: "everything",
    title: "Refund everything?",
    text: `You give up every purchase and get back all ${count(gold)} gold that you paid.`,
    buttons: [
      { id: "close", label: "CANCEL" },
      { id: "confirm", label: `REFUND ${count(gold)}`, tone: "warn" },
    ],
  });
}
