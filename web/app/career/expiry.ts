// WebKit deletes all that a site has stored after seven days of browsing without a visit. Installed sites are spared.
import { markSeen, type Save } from "../../../host/career/save.ts";
import { totalPaid } from "../../../host/career/shop.ts";
import { STORAGE } from "../../messages/storage.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { Services } from "../services.ts";

const ADVICE_ID = "advice:storage-expiry";

/** Safari, and every browser on an iPhone or iPad. Chromium on a Mac names WebKit too, and itself after it. */
const APPLE_WEBKIT = /\((iPhone|iPad|Macintosh).*AppleWebKit(?!.*Chrome\/)/;

const isInstalled = (): boolean =>
  Reflect.get(navigator, "standalone") === true || !matchMedia("(display-mode: browser)").matches;

/** Whether there is something to lose, in a browser that may delete it. */
export function mayExpire(save: Save): boolean {
  const atRisk = APPLE_WEBKIT.test(navigator.userAgent) && !isInstalled() && !window.shardwakeShell?.store;
  return atRisk && save.gold + totalPaid(save) > 0;
}

/** Says so once, over whatever is on screen. */
export async function adviseOfExpiry(services: Services): Promise<void> {
  const { storage, screens } = services;
  if (!mayExpire(storage.save) || storage.save.seen.includes(ADVICE_ID)) return;
  const buttons = [
    { id: "later", label: STORAGE.later() },
    { id: "export", label: STORAGE.export() },
  ];
  const advice = new QuestionScreen({ title: STORAGE.expiryTitle(), text: STORAGE.expiry(), buttons });
  const answer = await screens.ask(advice, { over: true });
  if (answer === "export") await (await import("./save-transfer.ts")).exportSave(services);
  await storage.update((save) => markSeen(save, ADVICE_ID));
}
