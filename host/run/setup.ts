import { z } from "zod";
import { Fault, MAX_ENEMIES, MAX_SHOP_ITEMS, Ruleset, Table } from "../../assembly/abi.ts";
import { validate } from "../files/validate.ts";
import { memberName } from "../base/enum-names.ts";
import { accepted } from "../wasm/faults.ts";
import type { Machine } from "./machine.ts";
import { refusal } from "../base/refusal.ts";
import type { RunSetup, ShopLevels } from "./api.ts";

export const MAX_SEED = 2 ** 32 - 1;
export const RULESETS = ["crystals", "reactions"] as const;
export const DEFAULT_SWARM_ENEMIES = 10_000;
const MAX_BYTE = 255;

export const shopSchema = z.record(z.string(), z.number());

export const setupSchema = z.strictObject({
  seed: z.int().min(0).max(MAX_SEED),
  mode: z.string().default("survival"),
  ruleset: z.enum(RULESETS).default("crystals"),
  difficulty: z.string().default("normal"),
  ship: z.string().optional(),
  shop: shopSchema.default({}),
  enemies: z.int().min(1).max(MAX_ENEMIES).default(DEFAULT_SWARM_ENEMIES),
  sandbox: z.boolean().default(false),
});

/** Runs a core function that reads the shop levels, and names the item when one is refused. */
export function withShop(machine: Machine, shop: ShopLevels, place: string, call: () => number): number {
  const { instance, tables, bible } = machine;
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

/** Starts the machine's run, and returns the setup as it took effect. */
export function startRun(machine: Machine, given: unknown, place = "setup"): RunSetup {
  const { instance, tables } = machine;
  const setup = validate(setupSchema, given, place, "BAD_SETUP");
  const row = (table: Table, field: string, id: string): number =>
    tables.row(table, id, "BAD_SETUP", `${place}: ${field}`);
  instance.write("Setup", instance.address("SETUP_PTR"), {
    seed: setup.seed,
    mode: row(Table.Mode, "mode", setup.mode),
    ruleset: setup.ruleset === "crystals" ? Ruleset.Crystals : Ruleset.Reactions,
    difficulty: row(Table.Difficulty, "difficulty", setup.difficulty),
    ship: setup.ship === undefined ? 0 : row(Table.Ship, "ship", setup.ship),
    enemies: setup.enemies,
    sandbox: Number(setup.sandbox),
  });
  withShop(machine, setup.shop, place, () => instance.call.start());
  const taken = instance.read("Setup", instance.address("SETUP_PTR"));
  const levels = tables.byId(Table.ShopItem, [...instance.bytes(instance.address("SHOP_PTR"), MAX_SHOP_ITEMS)]);
  return frozenSetup({
    ...setup,
    ruleset: memberName(Ruleset, taken.ruleset),
    difficulty: tables.id(Table.Difficulty, taken.difficulty),
    ship: tables.id(Table.Ship, taken.ship),
    shop: Object.fromEntries(Object.entries(levels).filter(([, level]) => level > 0)),
  });
}

/** A run hands its setup out, and its replay must not change with it. The key order is that of every replay. */
export function frozenSetup({ seed, mode, ruleset, difficulty, ship, shop, enemies, sandbox }: RunSetup): RunSetup {
  return Object.freeze({ seed, mode, ruleset, difficulty, ship, shop: Object.freeze({ ...shop }), enemies, sandbox });
}
