import { listTunables, type TunableSpec } from "../../../host/content/tunables.ts";
import { CAREER } from "../../messages/career.ts";
import { nameIn } from "../../ui/game/run-records.ts";
import { TunablesScreen } from "../../ui/screens/tunables/index.ts";
import type { Services } from "../services.ts";

export async function openTunables({ screens, content }: Services): Promise<void> {
  // A shop key is `meta_upgrades.<id>.<field>`.
  const groupOf = ({ scope, key }: TunableSpec): string =>
    scope === "shop"
      ? CAREER.shopTunables({ item: nameIn(content.bible.meta_upgrades, key.split(".")[1] ?? "") })
      : CAREER.levelUpTunables();
  const screen = new TunablesScreen({
    specs: listTunables(content.bible),
    groupOf,
    valueOf: (key) => content.tunable(key),
  });
  await screens.serve(screen, (outcome) =>
    outcome === "back" ? true : void content.setTunable(outcome.key, outcome.value),
  );
}
