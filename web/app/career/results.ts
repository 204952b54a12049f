import { type Results, ResultsScreen } from "../../ui/screens/results/index.ts";
import type { Services } from "../services.ts";
import { adviseOfExpiry } from "./expiry.ts";
import { watchReplay } from "./replay-viewer.ts";
import { openShop } from "./shop.ts";

export async function showResults(services: Services, results: Results): Promise<"again" | "title"> {
  const { run } = results;
  const chosen = services.screens.serve(new ResultsScreen(services.content.bible, results), async (outcome) => {
    if (outcome === "again" || outcome === "title") return outcome;
    if (outcome === "shop") await openShop(services);
    else if (run.replay !== undefined) await watchReplay(services, run.replay);
    return undefined;
  });
  await adviseOfExpiry(services);
  return chosen;
}
