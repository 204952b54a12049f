import type { Bible } from "../../../host/content/schema.ts";
import { type Results, ResultsScreen } from "../../ui/screens/results/index.ts";
import type { Services } from "../services.ts";
import { adviseOfExpiry } from "./expiry.ts";
import { watchReplay } from "./replay-viewer.ts";
import { openShop } from "./shop.ts";

export async function showResults(services: Services, bible: Bible, results: Results): Promise<"again" | "title"> {
  const { run } = results;
  const chosen = services.screens.serve(new ResultsScreen(bible, results), async (outcome) => {
    if (outcome === "again" || outcome === "title") return outcome;
    if (outcome === "shop") await openShop(services);
    else if (run.replay !== undefined) await watchReplay(services, run.replay);
    return undefined;
  });
  await adviseOfExpiry(services);
  return chosen;
}
