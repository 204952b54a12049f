import type { Bible } from "../../../../host/content/schema.ts";
import { count, decimal, percent, statValue } from "../../../language/format.ts";
import { CODEX } from "../../../messages/codex.ts";
import { COMMON } from "../../../messages/common.ts";
import { section } from "../../kit/index.ts";
import { nameIn } from "../../game/run-records.ts";
import { shipFacts, shipRule } from "../../game/ship-facts.ts";
import { text } from "../../widgets.ts";
import { crystalEntries, evolutionEntries, reactionEntries, weaponEntries } from "./arsenal.ts";
import { type Chapter, type Entry, isSold, tile, tiles } from "./entry.ts";
import { depthEntries, mapEntries, siteEntries, traitEntries } from "./field.ts";
import { linkEntries, relicEntries } from "./perks.ts";

const TRICKS: Readonly<Record<Bible["enemies"][number]["attacks"][number]["pattern"], () => string>> = {
  charge: CODEX.charge,
  fan: CODEX.fan,
  ring: CODEX.ring,
  detonate: CODEX.detonate,
  blink: CODEX.blink,
  summon: CODEX.summon,
  heal: CODEX.heal,
  shield: CODEX.shield,
  mortar: CODEX.mortar,
  mine: CODEX.mine,
};

function upgradeEntries(bible: Bible): Entry[] {
  const upgrades = bible.upgrades.map((upgrade) => {
    const stat = bible.stats.find(({ id }) => id === upgrade.stat);
    const kind = !stat ? CODEX.filler() : stat.group === "mod" ? CODEX.mod() : CODEX.stat();
    const details = [
      tiles(
        stat && tile(CODEX.eachCard(), COMMON.plus({ amount: statValue(upgrade.magnitude, stat.format) }), "good"),
        stat && tile(CODEX.startsAt(), statValue(stat.base, stat.format)),
        stat && tile(CODEX.atMost(), statValue(stat.cap, stat.format)),
        stat?.needs_reactions && tile(CODEX.ruleset(), CODEX.reactionsOnly(), "warn"),
      ),
    ];
    return { ...upgrade, kind, details };
  });
  return [...upgrades, ...bible.aims.map((aim) => ({ ...aim, id: `aim:${aim.id}`, kind: CODEX.aim(), details: [] }))];
}

function enemyEntries(bible: Bible): Entry[] {
  return bible.enemies.map((enemy) => {
    const phases = new Set(enemy.attacks.map(({ phase }) => phase)).size;
    const split =
      enemy.splits_into && CODEX.several({ count: enemy.split_count, what: nameIn(bible.enemies, enemy.splits_into) });
    const details = [
      tiles(
        tile(CODEX.hull(), count(enemy.hp)),
        enemy.armor > 0 && tile(CODEX.armour(), percent(enemy.armor)),
        tile(CODEX.speed(), CODEX.ofYourSpeed({ share: enemy.speed_px_per_s / bible.rules.pilot_speed_px_per_s })),
        tile(CODEX.touchDamage(), decimal(enemy.touch_damage)),
        phases > 1 && tile(CODEX.phases(), count(phases)),
        !!split && tile(CODEX.splitsInto(), split),
        tile(CODEX.xp(), count(enemy.xp)),
        enemy.gold > 0 && tile(CODEX.gold(), count(enemy.gold), "gold"),
      ),
    ];
    const tricks = [...new Set(enemy.attacks.map(({ pattern }) => TRICKS[pattern]))];
    if (tricks.length > 0)
      details.push(section(CODEX.watchFor(), ...tricks.map((trick) => text(trick(), { style: "small" }))));
    return { ...enemy, icon: enemy.shape, portrait: true, kind: enemy.boss ? CODEX.boss() : CODEX.enemy(), details };
  });
}

function shipEntries(bible: Bible): Entry[] {
  return bible.ships.map((ship) => ({
    ...ship,
    icon: ship.shape,
    portrait: true,
    kind: isSold(bible, "unlock_ship", ship.id) ? CODEX.soldShip() : CODEX.ship(),
    details: [shipRule(ship), ...shipFacts(bible, ship)],
  }));
}

/** Nothing is hidden until it is found: a player can plan a build before the first run. */
export function chaptersOf(bible: Bible): Chapter[] {
  return [
    { id: "weapons", title: CODEX.weapons(), entries: weaponEntries(bible) },
    { id: "evolutions", title: CODEX.evolutions(), entries: evolutionEntries(bible) },
    { id: "relics", title: CODEX.relics(), entries: relicEntries(bible) },
    { id: "links", title: CODEX.links(), entries: linkEntries(bible) },
    { id: "crystals", title: CODEX.crystals(), entries: crystalEntries(bible) },
    { id: "reactions", title: CODEX.reactions(), entries: reactionEntries(bible) },
    { id: "upgrades", title: CODEX.upgrades(), entries: upgradeEntries(bible) },
    { id: "enemies", title: CODEX.enemies(), entries: enemyEntries(bible) },
    { id: "ships", title: CODEX.ships(), entries: shipEntries(bible) },
    { id: "maps", title: CODEX.maps(), entries: mapEntries(bible) },
    { id: "sites", title: CODEX.sites(), entries: siteEntries(bible) },
    { id: "traits", title: CODEX.traits(), entries: traitEntries(bible) },
    { id: "depths", title: CODEX.depths(), entries: depthEntries(bible) },
  ].filter(({ entries }) => entries.length > 0);
}
