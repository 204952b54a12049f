// One attempt at recording a pin. Whatever a scenario does here is carried out by the pins' own player and written down.
import { CommandType, Ruleset, Status, Table, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { parseCard } from "../../host/content/card-id.ts";
import { ContentTables } from "../../host/wasm/tables.ts";
import { accepted } from "../../host/wasm/faults.ts";
import type { Instance } from "../../host/wasm/instance.ts";
import { LAYOUTS, type Fields } from "../../host/wasm/records.ts";
import type { ShopLevels } from "../../host/run/api.ts";
import type { Checkpoint } from "../../host/pins/pins.ts";
import { perform, readCheckpoint, type Operation } from "../../host/pins/player.ts";
import { Witness } from "./witness.ts";

export interface TakeSetup {
  mode: string;
  ruleset?: Ruleset;
  difficulty?: string;
  ship?: string;
  shop?: ShopLevels;
  enemies?: number;
  /** A sandbox run in which nothing harms a pilot, so that the pin does not depend on surviving. */
  safe?: boolean;
  /** For a mode that deals: the seed is the first that deals these. */
  dealt?: Deal;
}

interface Deal {
  map?: string;
  rule: string;
}

/** Each attempt looks for its deal among this many seeds of its own. */
const SEEDS_PER_ATTEMPT = 10_000;

/** Early on, a difference is caught while it is still in one section. */
const FIRST_CHECKPOINT_TICKS = [1, TICKS_PER_SECOND];

function lineOf(operation: Operation, values: readonly number[]): string {
  const inexact = values.find((value) => Math.fround(value) !== value);
  if (inexact !== undefined) throw new Error(`${inexact} is not an f32, so hosts could round it differently`);
  return [operation, ...values].join(" ").replace(/( 0)+$/, "");
}

export class Take {
  readonly steps: (string | Checkpoint)[] = [];
  readonly tables: ContentTables;
  readonly witness: Witness;
  enemyTicks = 0;
  private pilots = 1;

  constructor(
    private readonly instance: Instance,
    private readonly seed: number,
    private readonly checkpointTicks: number,
  ) {
    this.tables = new ContentTables(instance);
    this.witness = new Witness(instance, this.tables);
  }

  get run(): Fields<"RunInfo"> {
    return this.instance.read("RunInfo", this.instance.call.readRun());
  }

  get sites(): Fields<"SiteInfo">[] {
    return this.instance.readAll("SiteInfo", this.instance.call.readSites(), this.run.siteCount);
  }

  get ship(): Fields<"PilotInfo"> {
    return this.instance.read("PilotInfo", this.instance.call.readPilot(0));
  }

  row(table: Table, id: string | undefined): number {
    return id === undefined ? 0 : this.tables.row(table, id, "BAD_SETUP", "a scenario");
  }

  start({ mode, ruleset = Ruleset.Crystals, difficulty, ship, shop = {}, enemies = 0, safe, dealt }: TakeSetup): void {
    const rows = [
      this.row(Table.Mode, mode),
      ruleset,
      this.row(Table.Difficulty, difficulty),
      this.row(Table.Ship, ship),
    ];
    this.write(
      "shop",
      this.tables.ids(Table.ShopItem).map((id) => shop[id] ?? 0),
    );
    this.write("start", [dealt ? this.seedThatDeals(dealt, rows) : this.seed, ...rows, enemies, Number(safe ?? false)]);
    this.witness.saw(`mode:${mode}`);
    if (safe) this.command(CommandType.SetInvulnerable, { flag: 1 });
    this.check();
  }

  command(type: CommandType, fields: Partial<Fields<"Command">> = {}): void {
    const record: Record<string, number | undefined> = { type, ...fields };
    this.write(
      "command",
      Object.keys(LAYOUTS.Command.offsets).map((field) => record[field] ?? 0),
    );
    this.witness.sawCommand(type);
  }

  grant(cardId: string): void {
    const { kind, index, mod, crystals } = parseCard(cardId, this.tables.cardIds);
    this.write("card", [kind, index, mod, ...crystals]);
    this.witness.weighCard(0);
    this.command(CommandType.Grant);
  }

  join(ship: string | undefined): void {
    this.command(CommandType.Join, { index: this.row(Table.Ship, ship) });
    this.witness.saw(`pilots:${++this.pilots}`);
  }

  /** Only the newest pilot leaves, so that the taken seats are always the first ones. */
  leave(): void {
    this.command(CommandType.Leave, { pilot: --this.pilots });
  }

  /** Opens an offer for the first pilot. Needs the sandbox. */
  levelUp(): void {
    this.command(CommandType.GrantXp, { value: Math.ceil(this.ship.xpToNext) });
    this.awaitOffer();
  }

  /** Flies the tick that opens an offer, and leaves that open. */
  awaitOffer(): void {
    this.advance("fly", [this.pilots]);
  }

  answer(type: CommandType.Reroll | CommandType.Skip): void {
    this.command(type, { pilot: this.run.offerPilot, serial: this.run.offerSerial });
    this.check();
  }

  /** Takes the autopilot's card from every offer that is waiting. */
  pickAll(): void {
    const { call, layouts } = this.instance;
    while (this.run.status === Status.Levelup) {
      const { offerPilot: pilot, offerSerial: serial } = this.run;
      const index = call.autopilotPick();
      this.witness.sawPick(pilot, call.readOffer() + index * layouts.Card.size);
      this.command(CommandType.Pick, { pilot, serial, index });
    }
  }

  /** The autopilot steers and picks for everyone, for that long or until the run ends. */
  fly(seconds: number): void {
    this.play("fly", seconds, [this.pilots]);
  }

  /** The sticks are held at these x and y, seat by seat. */
  hold(seconds: number, ...axes: number[]): void {
    this.play("step", seconds, axes);
  }

  check(): void {
    if (typeof this.steps.at(-1) !== "string") return;
    this.steps.push(readCheckpoint(this.instance));
    this.witness.sawFrame();
  }

  /** A `start` line has no map and no depth, since a host written for release 1 would not pass them on. */
  private seedThatDeals({ map, rule }: Deal, rows: number[]): number {
    for (let seed = this.seed * SEEDS_PER_ATTEMPT; seed < (this.seed + 1) * SEEDS_PER_ATTEMPT; seed++) {
      perform(this.instance, "start", [seed, ...rows]);
      const isOnMap = map === undefined || this.run.map === this.row(Table.Map, map);
      if (isOnMap && this.run.depthRules === 1 << this.row(Table.Depth, rule)) return seed;
    }
    throw new Error(`no seed deals ${rule} on ${map ?? "any map"}`);
  }

  private play(operation: "fly" | "step", seconds: number, values: number[]): void {
    this.pickAll();
    for (let left = seconds * TICKS_PER_SECOND; left > 0 && this.run.status === Status.Running; left--) {
      this.advance(operation, values);
      this.pickAll();
    }
  }

  /** One tick, which lengthens the last line if that is of the same kind. */
  private advance(operation: "fly" | "step", values: number[]): void {
    perform(this.instance, operation, [1, ...values]);
    const last = this.steps.at(-1);
    const ticks = typeof last === "string" ? Number(last.split(" ")[1]) : 0;
    if (ticks > 0 && last === lineOf(operation, [ticks, ...values])) {
      this.steps[this.steps.length - 1] = lineOf(operation, [ticks + 1, ...values]);
    } else {
      this.steps.push(lineOf(operation, [1, ...values]));
    }
    const run = this.run;
    this.enemyTicks += run.enemyCount;
    this.witness.sawTick(run);
    if (run.tick % this.checkpointTicks === 0 || FIRST_CHECKPOINT_TICKS.includes(run.tick)) this.check();
  }

  private write(operation: Operation, values: number[]): void {
    const line = lineOf(operation, values);
    accepted(perform(this.instance, operation, values), line);
    this.steps.push(line);
  }
}
