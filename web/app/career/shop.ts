import type { Save } from "../../../host/career/save.ts";
import { buyTier, refundAll, refundTier } from "../../../host/career/shop.ts";
import { CAREER } from "../../messages/career.ts";
import { ShopScreen, type ShopOutcome } from "../../ui/screens/shop/index.ts";
import type { Services } from "../services.ts";
import { tellOfFeats } from "./feat-news.ts";

type Trade = Exclude<ShopOutcome, { type: "back" }>;

function traded(save: Save, trade: Trade): Save {
  if (trade.type === "refundAll") return refundAll(save);
  return (trade.type === "buy" ? buyTier : refundTier)(save, trade.item, trade.tier);
}

async function settle(services: Services, trade: Trade): Promise<void> {
  const { storage, audio, notify } = services;
  const before = storage.save;
  let made = false;
  await storage.update((save) => {
    const next = traded(save, trade);
    made = next !== save;
    return next;
  });
  if (made) audio.playUi("ui_buy");
  else notify(CAREER.otherTabFirst(), "warn");
  tellOfFeats(services, before);
}

/** @param category The tab to open at; the first by default. */
export async function openShop(services: Services, category?: string): Promise<void> {
  const { screens, storage, content } = services;
  const screen = new ShopScreen(() => ({ save: storage.save, bible: content.bible }), category);
  await screens.serve(screen, (outcome) => (outcome.type === "back" ? true : void settle(services, outcome)));
}
