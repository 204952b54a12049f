// The one table of content. Every key of a bible is declared once in this folder, with its type, unit and range; the
// schema, the pack compiler, the core's `*Def` classes and its pack check are all derived from it.
import { z } from "zod";
import { ELEMENT_COUNT, MAX_RELICS, MAX_SHOP_ITEMS, MAX_UPGRADES, MAX_WEAPONS, Table } from "../../../assembly/abi.ts";
import { MAX_DEPTHS, MAX_ENEMY_KINDS, MAX_MAPS, MAX_SHIPS, MAX_SITES } from "../../../assembly/abi.ts";
import { ART_FIELDS } from "../art/tables.ts";
import { BIBLE_VERSION } from "../migrations.ts";
import { AIM, ELEMENT, REACTION, SHIP, SHOP_ITEM, STAT, UPGRADE, WEAPON } from "./arsenal.ts";
import { FEAT } from "./feats.ts";
import { DEPTH, MAP, SITE, TRAIT } from "./field.ts";
import { child, list, orElse, record, type RecordLayout, shown } from "./fields.ts";
import { RULES, TUNABLES } from "./numbers.ts";
import { DIFFICULTY, ENEMY, MODE, PICKUP } from "./opposition.ts";
import { PARTS } from "./parts.ts";
import { LINK, RELIC } from "./perks.ts";

/** "SWPK" as a little-endian word. */
export const PACK_MAGIC = 0x4b505753;
export const PACK_VERSION = 1;

export const BIBLE = record("Bible", {
  $schema: shown(z.string().optional()),
  version: shown(z.literal(BIBLE_VERSION).default(BIBLE_VERSION).describe("The version of the bible's format.")),
  elements: list(["element", "elements"], ELEMENT, ELEMENT_COUNT, ELEMENT_COUNT),
  stats: list(["stat", "stats"], STAT, PARTS.Stat.length, PARTS.Stat.length),
  ships: list(["ship", "ships"], SHIP, 1, MAX_SHIPS),
  weapons: list(["weapon", "weapons"], WEAPON, 1, MAX_WEAPONS),
  upgrades: list(["upgrade", "upgrades"], UPGRADE, 3, MAX_UPGRADES),
  aims: list(["aim", "aims"], AIM, 1, 16),
  reactions: list(["reaction", "reactions"], REACTION, 0, 15),
  enemies: list(["enemy", "enemies"], ENEMY, 1, MAX_ENEMY_KINDS),
  pickups: list(["pickup", "pickups"], PICKUP, PARTS.Loot.length, PARTS.Loot.length),
  meta_upgrades: list(["shopItem", "meta_upgrades"], SHOP_ITEM, 0, MAX_SHOP_ITEMS),
  difficulties: list(["difficulty", "difficulties"], DIFFICULTY, 1, 8),
  modes: list(["mode", "modes"], MODE, 1, 15),
  rules: child("rules", RULES),
  tunables: child("tunables", TUNABLES),
  relics: orElse([], list(["relic", "relics"], RELIC, 0, MAX_RELICS)),
  links: orElse([], list(["link", "links"], LINK, 0, MAX_WEAPONS)),
  maps: orElse([], list(["map", "maps"], MAP, 0, MAX_MAPS)),
  sites: orElse([], list(["site", "sites"], SITE, 0, MAX_SITES)),
  traits: orElse([], list(["trait", "traits"], TRAIT, 0, 16)),
  depths: orElse([], list(["depth", "depths"], DEPTH, 0, MAX_DEPTHS)),
  feats: orElse([], list(["feat", "feats"], FEAT, 0, 200)),
  ...ART_FIELDS,
});

const TABLE_NAMES: Record<Table, string> = {
  [Table.Element]: "elements",
  [Table.Stat]: "stats",
  [Table.Ship]: "ships",
  [Table.Weapon]: "weapons",
  [Table.Mod]: "mods",
  [Table.Upgrade]: "upgrades",
  [Table.Aim]: "aims",
  [Table.Enemy]: "enemies",
  [Table.Reaction]: "reactions",
  [Table.Pickup]: "pickups",
  [Table.ShopItem]: "meta_upgrades",
  [Table.Mode]: "modes",
  [Table.Difficulty]: "difficulties",
  [Table.Stage]: "stages",
  [Table.Evolution]: "evolutions",
  [Table.SecondEvolution]: "second_evolutions",
  [Table.Relic]: "relics",
  [Table.Link]: "links",
  [Table.Map]: "maps",
  [Table.Site]: "sites",
  [Table.Trait]: "traits",
  [Table.Depth]: "depths",
};

/** The pack's name for each `Table` of the ABI. */
export const NAMED_TABLES = Object.values(TABLE_NAMES);

function tablesUnder(layout: RecordLayout): [string, RecordLayout][] {
  return Object.values(layout.fields).flatMap(({ packing }) =>
    packing && "record" in packing ? [[packing.table, packing.record], ...tablesUnder(packing.record)] : [],
  );
}

const records = new Map<string, RecordLayout>([["bible", BIBLE], ...tablesUnder(BIBLE)]);

/** The tables that every pack has, in their order. Their numbers never change. */
export const FIRST_TABLES = [
  ...["elements", "stats", "ships", "weapons", "mods", "upgrades", "aims", "enemies", "reactions", "pickups"],
  ...["meta_upgrades", "modes", "difficulties", "stages", "evolutions"],
  ...["bible", "bonuses", "thresholds", "attacks", "offers", "waves", "shares", "surges", "rules", "tunables"],
];

/**
 * A later table comes after the others, whether or not the ABI names it. An earlier pack lacks it, and the core reads it
 * as empty.
 */
export const PACK_TABLES = [...new Set([...FIRST_TABLES, ...records.keys()])].map((table) => ({
  table,
  layout: records.get(table) as RecordLayout,
}));

export const tableNumber = (name: string): number => PACK_TABLES.findIndex(({ table }) => table === name);
