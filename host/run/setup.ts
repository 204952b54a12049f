import { z } from "zod";
import { Fault, MAX_SHOP_ITEMS, MAX_SWARM_ENEMIES, NONE, Ruleset as RulesetNumber, Table } from "../../assembly/abi.ts";
import { validate } from "../files/validate.ts";
import { memberName } from "../base/enum-names.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Bible } from "../content/schema.ts";
import { refusal } from "../base/refusal.ts";
import { RULESETS } from "../content/layout/parts.ts";

export type Ruleset = "crystals" | "reactions";

/** Shop item ids and the level owned of each. */
export type ShopLevels = Readonly<Record<string, number>>;

export interface Setup {
  /** 0 to 2^32 - 1. */
  seed: number;
  /** `survival` by default. */
  mode?: string;
  /** `crystals` by default. A mode that has its own overrides it. */
  ruleset?: Ruleset;
  /** `normal` by default. */
  difficulty?: string;
  /** The first ship by default. */
  ship?: string;
  shop?: ShopLevels;
  /** How many enemies Swarm holds; 10,000 by default. */
  enemies?: number;
  /** Allows `run.dev`. Such a run earns nothing. */
  sandbox?: boolean;
  /** The first map by default. Only a mode that lets the pilot choose reads this and `depth`. */
  map?: string;
  /** 0 by default. */
  depth?: number;
}

/** A setup as it took effect: with its defaults, and with what its mode overrides. A run that begins on no map has neither key. */
export type RunSetup = Readonly<Required<Omit<Setup, "map" | "depth">> & Pick<Setup, "map" | "depth">>;

export const DEFAULT_MODE = "survival";
export const MAX_SEED = 2 ** 32 - 1;
export const DEFAULT_SWARM_ENEMIES = 10_000;
const MAX_BYTE = 255;

export const seedSchema = z.int().min(0).max(MAX_SEED);
export const shopSchema = z.record(z.string(), z.number());

export const setupSchema = z.strictObject({
  seed: seedSchema,
  mode: z.string().default(DEFAULT_MODE),
  ruleset: z.enum(RULESETS).default("crystals"),
  difficulty: z.string().default("normal"),
  ship: z.string().optional(),
  shop: shopSchema.default({}),
  enemies: z.int().min(1).max(MAX_SWARM_ENEMIES).default(DEFAULT_SWARM_ENEMIES),
  sandbox: z.boolean().default(false),
  map: z.string().optional(),
  depth: z.int().optional(),
});

/** Runs a core function that reads the shop levels, and names the item when one is refused. */
export function withShop(
  instance: Instance,
  bible: Bible,
  shop: ShopLevels,
  place: string,
  call: () => number,
): number {
  const { tables } = instance;
  const maxLevel = (id: string): number => bible.meta_upgrades.find((item) => item.id === id)?.max_level ?? MAX_BYTE;
  const refuse = (id: string): never => {
    throw refusal("BAD_SETUP", `${place}: shop.${id}`, shop[id], `a whole number from 0 to ${maxLevel(id)}`);
  };
  const levels = instance.bytes(instance.address("SHOP_PTR"), MAX_SHOP_ITEMS).fill(0);
  for (const [id, level] of Object.entries(shop)) {
    const row = tables.row(Table.ShopItem, id, "BAD_SETUP", `${place}: shop`);
    levels[row] = level;
    if (levels[row] !== level) refuse(id);
  }
  const result = call();
  const culprit = result === -Fault.BadShop && Object.entries(shop).find(([id, level]) => level > maxLevel(id));
  return culprit ? refuse(culprit[0]) : accepted(result, place);
}

/** Starts the instance's run, and returns the setup as it took effect. */
export function startRun(instance: Instance, bible: Bible, given: unknown, place = "setup"): RunSetup {
  const { tables } = instance;
  const setup = validate(setupSchema, given, place, "BAD_SETUP");
  const row = (table: Table, field: string, id: string): number =>
    tables.row(table, id, "BAD_SETUP", `${place}: ${field}`);
  const { depth = 0 } = setup;
  const deepest = tables.ids(Table.Depth).length;
  if (depth < 0 || depth > deepest)
    throw refusal("BAD_SETUP", `${place}: depth`, depth, `a whole number from 0 to ${deepest}`);
  instance.write("Setup", instance.address("SETUP_PTR"), {
    seed: setup.seed,
    mode: row(Table.Mode, "mode", setup.mode),
    ruleset: setup.ruleset === "crystals" ? RulesetNumber.Crystals : RulesetNumber.Reactions,
    difficulty: row(Table.Difficulty, "difficulty", setup.difficulty),
    ship: setup.ship === undefined ? 0 : row(Table.Ship, "ship", setup.ship),
    enemies: setup.enemies,
    sandbox: Number(setup.sandbox),
    map: setup.map === undefined ? 0 : row(Table.Map, "map", setup.map),
    depth,
  });
  withShop(instance, bible, setup.shop, place, () => instance.call.start());
  const taken = instance.read("Setup", instance.address("SETUP_PTR"));
  const levels = tables.byId(Table.ShopItem, [...instance.bytes(instance.address("SHOP_PTR"), MAX_SHOP_ITEMS)]);
  const field = instance.read("RunInfo", instance.call.readRun());
  const hasMap = field.map !== NONE && tables.ids(Table.Map).length > 0;
  return frozenSetup({
    ...setup,
    map: hasMap ? tables.id(Table.Map, field.map) : undefined,
    depth: field.depth,
    ruleset: memberName(RulesetNumber, taken.ruleset),
    difficulty: tables.id(Table.Difficulty, taken.difficulty),
    ship: tables.id(Table.Ship, taken.ship),
    shop: Object.fromEntries(Object.entries(levels).filter(([, level]) => level > 0)),
  });
}

/** A run hands its setup out, and its replay must not change with it. The key order is that of every replay. */
export function frozenSetup(setup: RunSetup): RunSetup {
  const { seed, mode, ruleset, difficulty, ship, enemies, sandbox, map, depth = 0 } = setup;
  const shop = Object.freeze({ ...setup.shop });
  const field = { ...(map !== undefined && { map }), ...((map !== undefined || depth > 0) && { depth }) };
  return Object.freeze({ seed, mode, ruleset, difficulty, ship, shop, enemies, sandbox, ...field });
}
