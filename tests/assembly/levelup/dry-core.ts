import { loadCore, type Core } from "../../../host/index.ts";
import { editedBible } from "../../host/support.ts";

/** A core that has nothing to offer in Crystals but these stat upgrades and the fillers. */
export function loadDryCore(stats: string[]): Promise<Core> {
  const bible = editedBible((copy) => {
    const starter = copy.weapons.find(({ id }) => id === copy.ships[0]!.starter)!;
    copy.weapons = [{ ...starter, mods: [], rules: [] }];
    copy.relics.length = copy.links.length = 0;
    copy.ships.length = copy.aims.length = 1;
    copy.upgrades = copy.upgrades.filter(({ id, effect }) => effect !== "stat" || stats.includes(id));
    copy.meta_upgrades = copy.meta_upgrades.filter(({ effect }) => effect === "levelup_rerolls");
    copy.feats = copy.feats.filter(({ weapon, ship, relic }) => !weapon && !ship && !relic);
    for (const mode of copy.modes) mode.offers = [];
  });
  return loadCore({ bible });
}
