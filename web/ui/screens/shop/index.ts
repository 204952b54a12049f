import { ownedLevel, paidFor, type ShopItem, shopTabs, totalPaid } from "../../../../host/career/shop.ts";
import { categoryName } from "../../../../host/content/translate.ts";
import { upper } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { SHOP } from "../../../messages/shop.ts";
import { currentLanguage } from "../../../language/current.ts";
import { button, row, scroll, tabs, text, type Widget } from "../../widgets.ts";
import { dialog, goldAmount, overlay, page, wantsBack } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { itemDialog, shelfOf, type ShopModel } from "./items.ts";

export type ShopOutcome =
  /** `tier` is the one that the screen showed. */
  | { readonly type: "buy" | "refund"; readonly item: ShopItem; readonly tier: number }
  | { readonly type: "refundAll" }
  | { readonly type: "back" };

const REFUND_ALL = "refund-all";

export class ShopScreen implements Screen<ShopOutcome> {
  readonly name = SHOP.name();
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
    const options = all.map(({ category }) => ({
      value: category,
      label: upper(categoryName(currentLanguage(), category)),
    }));
    const spent = totalPaid(model.save);
    const shelf = page(
      env,
      { title: SHOP.title(), aside: goldAmount(model.save.gold), hints: [["next", COMMON.nextTab()]] },
      tab && tabs({ id: "tabs", name: SHOP.categories(), options, value: tab.category }),
      scroll(
        { id: `shelf:${tab?.category}`, grow: 1, gap: 12, justify: env.size === "wide" ? "center" : "start" },
        tab ? shelfOf(model, tab.items, env) : text(SHOP.empty(), { tone: "muted", align: "center" }),
        spent > 0 &&
          row({ justify: "center" }, button(REFUND_ALL, SHOP.refundAll(), { icon: "restart", variant: "quiet" })),
      ),
    );
    const item = this.openItem();
    return overlay(shelf, item && itemDialog(env, model, item), this.opened === REFUND_ALL && refundAllDialog(spent));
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
    title: SHOP.askRefundAll(),
    text: SHOP.refundAllHelp({ gold }),
    buttons: [
      { id: "close", label: COMMON.cancel() },
      { id: "confirm", label: SHOP.refund({ gold }), tone: "warn" },
    ],
  });
}
