// Keeps its own account of a run's XP, gold and damage from the events, and compares it with what the pilots hold.
import assert from "node:assert/strict";
import { EventFlag, EventType } from "../../assembly/abi.ts";
import { sum } from "../../host/base/sum.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { GameEvent, Pilot, Run, RunInfo } from "../../host/index.ts";
import { internalsOf } from "../../host/run/run.ts";

/** The core sums in f32, a little at a time. */
function assertClose(held: number, due: number, slack: number, what: string): void {
  assert.ok(Math.abs(held - due) <= slack + due * 1e-4, `${what}: ${held} is held, but ${due} is due`);
}

const lifeOf = ({ hp, shield }: Pilot): number => hp + shield;

/** What a perk that a pilot has chosen drains is no hit, and has no event. */
const mayDrain = (source: string): boolean => /^(relic|link|ship):/.test(source);

function sourcesIn({ enemies, maps, sites, depths, relics, links, ships }: Bible): string[] {
  const kinds = Object.entries({ map: maps, site: sites, depth: depths, relic: relics, link: links, ship: ships });
  return [...enemies.map(({ id }) => id), ...kinds.flatMap(([kind, rows]) => rows.map(({ id }) => `${kind}:${id}`))];
}

/** A batch this long has had no room for more kills or pickups. */
export const FULL_BATCH_EVENTS = 1792;
const ENTERED_TYPES = [EventType.Kill, EventType.PilotHurt, EventType.SiteReward, EventType.Collect];

/** Most events are hits, and reading those too would take longer than playing the run. */
function drainEntries(run: Run): { entries: GameEvent[]; isFull: boolean } {
  const { instance, nameEvents } = internalsOf(run);
  const batchAt = instance.call.drainEvents();
  const { view, layouts } = instance;
  const { size, offsets } = layouts.GameEvent;
  const entries = [];
  const firstAt = batchAt + layouts.EventBatch.size;
  const count = layouts.EventBatch.get(view, batchAt, "count");
  for (let at = firstAt; at < firstAt + count * size; at += size) {
    if (ENTERED_TYPES.includes(view.getUint8(at + offsets.type))) entries.push(layouts.GameEvent.read(view, at));
  }
  return { entries: nameEvents(entries), isFull: count >= FULL_BATCH_EVENTS };
}

export class Ledger {
  /** XP that enemies have dropped and nobody has collected. */
  xpOnField: number;
  /** False once events have been dropped, after which no account can be exact. */
  complete: boolean;
  private kills: number;
  private info: RunInfo;
  private damageBefore: Record<string, number> = {};
  private hits = 0;
  private opening: Pilot[] = [];
  private collected: { gem: number; gold: number; siteXp: number }[] = [];

  /** A restored run carries on from the ledger of its original. */
  constructor(
    private readonly run: Run,
    private readonly bible: Bible,
    original?: Ledger,
  ) {
    this.xpOnField = original?.xpOnField ?? 0;
    this.complete = original?.complete ?? true;
    this.kills = run.kills;
    this.info = run.info();
    this.open();
  }

  /** Starts a period in which no build changes. */
  open(): void {
    this.info = this.run.info();
    this.damageBefore = this.run.summary().damageTaken;
    this.hits = 0;
    this.opening = this.run.pilotIndexes.map((seat) => this.run.pilot(seat));
    this.collected = this.opening.map(() => ({ gem: 0, gold: 0, siteXp: 0 }));
  }

  /** Enters the last tick's events. */
  enter(): void {
    const { entries, isFull } = drainEntries(this.run);
    for (const event of entries) {
      if (event.type === "kill") this.enterKill(event);
      if (event.type === "pilotHurt") this.hits += event.value;
      if (event.type === "siteReward") this.enterSite(event);
      if (event.type !== "collect" || (event.id !== "gem" && event.id !== "gold")) continue;
      const purse = this.collected[event.pilot ?? 0];
      if (purse) purse[event.id] += event.value;
      if (event.id === "gem") this.xpOnField -= event.value;
    }
    if (isFull || this.kills !== this.run.kills) this.complete = false;
  }

  /** Checks that each pilot has gained in this period just what it collected, and lost nothing without a source. */
  settle(): void {
    if (!this.complete) return;
    this.settleDamage();
    const stage = this.bible.modes.flatMap(({ stages }) => stages).find(({ id }) => id === this.info.stage);
    const goldTimes = this.goldTimes();
    // The end of a stage pays a reward, and changes what XP is worth.
    if (!stage || this.run.info().stage !== stage.id || this.run.status === "won") return;
    assert.ok(this.xpOnField >= 0, "more XP was collected than dropped");
    for (const [seat, before] of this.opening.entries()) {
      const { gem = 0, gold = 0, siteXp = 0 } = this.collected[seat] ?? {};
      const { greed = NaN, insight = NaN } = before.stats;
      const now = this.run.pilot(seat);
      assertClose(now.gold, before.gold + gold * greed * goldTimes, 1, `pilot ${seat}'s gold`);
      // Two levels at once pass through a bar whose length is not shown.
      if (now.level > before.level + 1 || now.level >= stage.level_cap) continue;
      const filled = now.level > before.level ? before.xpToNext : 0;
      assertClose(now.xp + filled, before.xp + gem * insight * stage.xp_times + siteXp, 0.01, `pilot ${seat}'s XP`);
    }
  }

  private goldTimes(): number {
    const { difficulties, depths, modes } = this.bible;
    const { difficulty, mode } = this.run.setup;
    if (this.info.breach || !modes.find(({ id }) => id === mode)?.pays_gold) return 0;
    const inForce = [
      ...difficulties.filter(({ id }) => id === difficulty),
      ...depths.filter(({ id }) => this.info.depthRules.includes(id)),
    ];
    return inForce.reduce((times, { gold_times }) => times * gold_times, 1);
  }

  private settleDamage(): void {
    const taken = Object.entries(this.run.summary().damageTaken);
    const since = (rows: typeof taken): number => sum(rows.map(([id, all]) => all - (this.damageBefore[id] ?? 0)));
    const slack = 0.01 + 1e-5 * sum(taken.map(([, all]) => all));
    const unknown = taken.filter(([id]) => !(id in this.damageBefore) && !sourcesIn(this.bible).includes(id));
    assert.deepEqual(unknown, [], "damage is put down to something that is not in the bible");
    const lost = sum(this.opening.map((before, seat) => Math.max(lifeOf(before) - lifeOf(this.run.pilot(seat)), 0)));
    assert.ok(Math.max(lost, this.hits) <= since(taken) + slack, "some damage has no source");
    assert.ok(since(taken.filter(([id]) => !mayDrain(id))) <= this.hits + slack, "a source has damage that was no hit");
  }

  private enterSite({ id, pilot, value }: GameEvent): void {
    const site = this.bible.sites.find((each) => each.id === id);
    const purse = this.collected[pilot ?? 0];
    if (!purse || !site) return;
    purse.siteXp += value;
    if (site.reward === "gold") purse.gold += site.amount;
  }

  private enterKill({ id, flags }: GameEvent): void {
    const xp = this.bible.enemies.find((enemy) => enemy.id === id)?.xp ?? NaN;
    this.kills++;
    if (!this.info.breach) this.xpOnField += xp * (flags & EventFlag.Elite ? this.bible.rules.elite_xp_times : 1);
  }
}
