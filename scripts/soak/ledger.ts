// Keeps its own account of a run's XP and gold from the events, and compares it with what the pilots hold.
import assert from "node:assert/strict";
import { EventFlag } from "../../assembly/abi.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { GameEvent, Pilot, Run } from "../../host/index.ts";

/** The core sums in f32, a little at a time. */
function assertClose(held: number, due: number, slack: number, what: string): void {
  assert.ok(Math.abs(held - due) <= slack + due * 1e-4, `${what}: ${held} is held, but ${due} is due`);
}

export class Ledger {
  /** XP that enemies have dropped and nobody has collected. */
  xpOnField: number;
  /** False once events have been dropped, after which no account can be exact. */
  complete: boolean;
  private kills: number;
  private stage = "";
  private opening: Pilot[] = [];
  private collected: { gem: number; gold: number }[] = [];

  /** A restored run carries on from the ledger of its original. */
  constructor(
    private readonly run: Run,
    private readonly bible: Bible,
    original?: Ledger,
  ) {
    this.xpOnField = original?.xpOnField ?? 0;
    this.complete = original?.complete ?? true;
    this.kills = run.kills;
    this.open();
  }

  /** Starts a period in which no build changes. */
  open(): void {
    this.stage = this.run.info().stage;
    this.opening = this.run.pilotIndexes.map((seat) => this.run.pilot(seat));
    this.collected = this.opening.map(() => ({ gem: 0, gold: 0 }));
  }

  /** Enters the last tick's events. */
  enter(): void {
    for (const event of this.run.drainEvents().events) {
      if (event.type === "kill") this.enterKill(event);
      if (event.type !== "collect" || (event.id !== "gem" && event.id !== "gold")) continue;
      const purse = this.collected[event.pilot ?? 0];
      if (purse) purse[event.id] += event.value;
      if (event.id === "gem") this.xpOnField -= event.value;
    }
    if (this.kills !== this.run.kills) this.complete = false;
  }

  /** Checks that each pilot has gained in this period just what it collected. */
  settle(): void {
    const { setup } = this.run;
    const stage = this.bible.modes.flatMap(({ stages }) => stages).find(({ id }) => id === this.stage);
    const goldTimes = this.bible.difficulties.find(({ id }) => id === setup.difficulty)?.gold_times ?? NaN;
    // The end of a stage pays a reward, and changes what XP is worth.
    if (!this.complete || !stage || this.run.info().stage !== this.stage || this.run.status === "won") return;
    assert.ok(this.xpOnField >= 0, "more XP was collected than dropped");
    for (const [seat, before] of this.opening.entries()) {
      const { gem = 0, gold = 0 } = this.collected[seat] ?? {};
      const { greed = NaN, insight = NaN } = before.stats;
      const now = this.run.pilot(seat);
      assertClose(now.gold, before.gold + gold * greed * goldTimes, 1, `pilot ${seat}'s gold`);
      // Two levels at once pass through a bar whose length is not shown.
      if (now.level > before.level + 1 || now.level >= stage.level_cap) continue;
      const filled = now.level > before.level ? before.xpToNext : 0;
      assertClose(now.xp + filled, before.xp + gem * insight * stage.xp_times, 0.01, `pilot ${seat}'s XP`);
    }
  }

  private enterKill({ id, flags }: GameEvent): void {
    const xp = this.bible.enemies.find((enemy) => enemy.id === id)?.xp ?? NaN;
    this.kills++;
    this.xpOnField += xp * (flags & EventFlag.Elite ? this.bible.rules.elite_xp_times : 1);
  }
}
