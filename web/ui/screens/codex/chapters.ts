import { statText } from "../../../../host/content/preview.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { count, fact } from "../../kit/index.ts";
import { nameIn } from "../../kit/records.ts";
import { shipFacts } from "../../kit/ship-facts.ts";
import { present } from "../../widgets.ts";
import { crystalEntries, reactionEntries, weaponEntries } from "./arsenal.ts";
import { type Chapter, type Entry, figure } from "./entry.ts";

function upgradeEntries(bible: Bible): Entry[] {
  const upgrades = bible.upgrades.map((upgrade) => {
    const stat = bible.stats.find(({ id }) => id === upgrade.stat);
    const kind = !stat ? "Offered when nothing else is left" : stat.group === "mod" ? "Transformative mod" : "Stat";
    const details = present([
      stat && fact("Each card", `+${statText(upgrade.magnitude, stat.format)}`, "good"),
      stat && fact("Starts at", statText(stat.base, stat.format)),
      stat && fact("At most", statText(stat.cap, stat.format)),
      stat?.needs_reactions && fact("Ruleset", "Reactions only", "warn"),
    ]);
    return { ...upgrade, kind, details };
  });
  return [...upgrades, ...bible.aims.map((aim) => ({ ...aim, id: `aim:${aim.id}`, kind: "Aim mode", details: [] }))];
}

function enemyEntries(bible: Bible): Entry[] {
  return bible.enemies.map((enemy) => {
    const phases = new Set(enemy.attacks.map(({ phase }) => phase)).size;
    const split = enemy.splits_into && `${enemy.split_count} × ${nameIn(bible.enemies, enemy.splits_into)}`;
    const details = present([
      fact("Hull at first", count(enemy.hp)),
      enemy.armor > 0 && fact("Armour", `${figure(enemy.armor * 100)}%`),
      fact("Speed", `${count((100 * enemy.speed_px_per_s) / bible.rules.pilot_speed_px_per_s)}% of yours`),
      fact("Damage on touch", figure(enemy.touch_damage)),
      phases > 1 && fact("Phases", String(phases)),
      !!split && fact("Splits into", split),
      fact("XP", count(enemy.xp)),
      enemy.gold > 0 && fact("Gold", count(enemy.gold), "gold"),
    ]);
    return { ...enemy, icon: enemy.shape, kind: enemy.boss ? "Boss" : "Enemy", details };
  });
}

function shipEntries(bible: Bible): Entry[] {
  return bible.ships.map((ship) => ({ ...ship, icon: ship.shape, kind: "Ship", details: shipFacts(bible, ship) }));
}

/** Nothing is hidden until it is found: a player can plan a build before the first run. */
export function chaptersOf(bible: Bible): Chapter[] {
  return [
    { title: "Weapons", entries: weaponEntries(bible) },
    { title: "Crystals", entries: crystalEntries(bible) },
    { title: "Reactions", entries: reactionEntries(bible) },
    { title: "Upgrades", entries: upgradeEntries(bible) },
    { title: "Enemies", entries: enemyEntries(bible) },
    { title: "Ships", entries: shipEntries(bible) },
  ].filter(({ entries }) => entries.length > 0);
}
