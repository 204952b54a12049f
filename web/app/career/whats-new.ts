import { markNewsRead } from "../../../host/career/news.ts";
import { tierPrice } from "../../../host/career/shop.ts";
import { WhatsNewScreen } from "../../ui/screens/whats-new.ts";
import type { Services } from "../services.ts";
import { openShop } from "./shop.ts";

export async function openWhatsNew(services: Services): Promise<void> {
  const { screens, storage, content, input } = services;
  const item = content.bible.meta_upgrades.find(({ effect }) => effect === "levelup_rerolls");
  void storage.update(markNewsRead);
  const screen = new WhatsNewScreen({
    bible: content.bible,
    rerollPrice: item && tierPrice(item, 0),
    skipPct: Math.round(100 * Number(content.tunable("UpgradeSystem.SKIP_XP_REFUND_FRAC"))),
    settings: storage.settings,
    markings: input.markings(),
  });
  if ((await screens.ask(screen)) === "shop") await openShop(services, item?.category);
}
