import { statText } from "../../../../host/content/wording.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { count, section } from "../../kit/index.ts";
import { nameIn } from "../../game/run-records.ts";
import { shipFacts } from "../../game/ship-facts.ts";
import { text } from "../../widgets.ts";
import { crystalEntries, reactionEntries, weaponEntries } from "./arsenal.ts";
import { type Chapter, type Entry, figure, tile, tiles } from "./entry.ts";

const TRICKS: Readonly<Record<Bible["enemies"][number]["attacks"][number]["pattern"], string>> = {
  charge: "Charges along a marked line.",
  fan: "Fires where you are.",
  ring: "Fires a ring of bullets.",
  detonate: "Blows itself up when it is near.",
  blink: "Jumps across the gap.",
  summon: "Calls in more enemies.",
  heal: "Mends the enemies around it.",
  shield: "Shields the enemies around it.",
  mortar: "Shells marked circles.",
  mine: "Lays mines.",
};

function upgradeEntries(bible: Bible): Entry[] {
  const upgrades = bible.upgrades.map((upgrade) => {
    const stat = bible.stats.find(({ id }) => id === upgrade.stat);
    const kind = !stat ? "Offered when nothing else is left" : stat.group === "mod" ? "Transformative mod" : "Stat";
    const details = [
      tiles(
        stat && tile("Each card", `+${statText(upgrade.magnitude, stat.format)}`, "good"),
        stat && tile("Starts at", statText(stat.base, stat.format)),
        stat && tile("At most", statText(stat.cap, stat.format)),
        stat?.needs_reactions && tile("Ruleset", "Reactions only", "warn"),
      ),
    ];
    return { ...upgrade, kind, details };
  });
  return [...upgrades, ...bible.aims.map((aim) => ({ ...aim, id: `aim:${aim.id}`, kind: "Aim mode", details: [] }))];
}

function enemyEntries(bible: Bible): Entry[] {
  return bible.enemies.map((enemy) => {
    const phases = new Set(enemy.attacks.map(({ phase }) => phase)).size;
    const split = enemy.splits_into && `${enemy.split_count} × ${nameIn(bible.enemies, enemy.splits_into)}`;
    const details = [
      tiles(
        tile("Hull at first", count(enemy.hp)),
        enemy.armor > 0 && tile("Armour", `${figure(enemy.armor * 100)}%`),
        tile("Speed", `${count((100 * enemy.speed_px_per_s) / bible.rules.pilot_speed_px_per_s)}% of yours`),
        tile("Damage on touch", figure(enemy.touch_damage)),
        phases > 1 && tile("Phases", String(phases)),
        !!split && tile("Splits into", split),
        tile("XP", count(enemy.xp)),
        enemy.gold > 0 && tile("Gold", count(enemy.gold), "gold"),
      ),
    ];
    const tricks = [...new Set(enemy.attacks.map(({ pattern }) => TRICKS[pattern]))];
    if (tricks.length > 0)
      details.push(section("WATCH FOR", ...tricks.map((trick) => text(trick, { style: "small" }))));
    return { ...enemy, icon: enemy.shape, portrait: true, kind: enemy.boss ? "Boss" : "Enemy", details };
  });
}

function shipEntries(bible: Bible): Entry[] {
  return bible.ships.map((ship) => ({
    ...ship,
    icon: ship.shape,
    portrait: true,
    kind: "Ship",
    details: shipFacts(bible, ship),
  }));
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
