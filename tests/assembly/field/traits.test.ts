import { describe, expect, test } from "vitest";
import { HazardForm, Layer, WarningForm } from "../../../assembly/abi.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Run } from "../../../host/index.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import { bible, byId, idsOf, ticksIn } from "../support/content.ts";
import { grant, loadLab, TAP_DAMAGE, TAP_TICKS } from "../support/lab.ts";
import { about, distance, look, Recording, spritesOn } from "../support/watch.ts";
import { damageToClear } from "./support.ts";
import { enemiesCalled, hazardsOf, killAll, launch, PARTIES, repeatUntil, silence, WARNING_TICKS } from "./support.ts";

type Perks = Bible["traits"][number]["perks"];
const HP = 20 * TAP_DAMAGE;

function addElite(run: Run, x = -350, enemy = "dummy"): void {
  run.dev.spawn(enemy, { x, elite: true, hp: HP });
  run.step();
}

/** What it takes to kill the elite, after `taps` taps and then a wait. */
function damageToKill(run: Run, taps: number, waitTicks: number): number {
  const dealt = (): number => run.summary().damageByWeapon["tap-fire"] ?? 0;
  grant(run, "weapon:tap-fire");
  repeatUntil(
    () => dealt() >= taps * TAP_DAMAGE,
    () => run.step(),
  );
  run.dev.resetUpgrades();
  run.step([], waitTicks);
  return damageToClear(run);
}

/** Each sees that a trait does what its text says. */
const TEXTS: Record<string, (start: () => Promise<Run>, perks: Perks) => Promise<void>> = {
  async swift(start, [perk]) {
    const run = await start();
    addElite(run, -700, "drifter");
    run.step([], 10);
    const from = look(run).enemies[0]!;
    run.step([], ticksIn(2));
    const usualPx = 2 * byId(bible.enemies, "drifter").speed_px_per_s;
    expect(distance(look(run).enemies[0]!, from)).toEqual(about(usualPx * perk!.times));
  },
  async plated(start, [perk]) {
    const run = await start();
    addElite(run);
    grant(run, "weapon:tap-fire");
    let left = HP;
    for (const { value } of new Recording(run, (TAP_TICKS * HP) / TAP_DAMAGE / perk!.times).events("hit")) {
      expect(value).toBeCloseTo(TAP_DAMAGE * (left >= HP * perk!.hull ? perk!.times : 1), 3);
      left -= value;
    }
    expect([left <= 0, run.kills]).toEqual([true, 1]);
  },
  async brooding(start, [shedding, dying]) {
    const [living, killed] = [await start(), await start()];
    for (const run of [living, killed]) addElite(run, -600);
    living.step([], WARNING_TICKS);
    const before = enemiesCalled(living, "mite").length;
    living.step([], ticksIn(2 * shedding!.rest_s));
    expect(enemiesCalled(living, "mite")).toHaveLength(before + 2 * shedding!.count);
    killAll(killed);
    killed.step([], ticksIn(2 * shedding!.rest_s));
    expect(enemiesCalled(killed, "mite")).toHaveLength(dying!.count);
  },
  async spiked(start, [perk]) {
    const run = await start();
    addElite(run, -700);
    const ticksUntilBullets = (more: number): number => {
      const isFresh = ({ progress }: Sprite): boolean => progress === 0;
      const fresh = (): number => hazardsOf(run, HazardForm.Bullet).filter(isFresh).length;
      run.step([], more);
      const ticks = repeatUntil(fresh, () => run.step());
      expect(fresh()).toBe(perk!.count);
      return more + ticks;
    };
    ticksUntilBullets(0);
    expect(ticksUntilBullets(1)).toBe(ticksIn(perk!.rest_s));
  },
  async regrowing(start, [perk]) {
    const [far, near] = [await start(), await start()];
    addElite(far, -perk!.near_px - 100);
    addElite(near, -perk!.near_px + 50);
    const [waited, unhealed] = [far, near].map((run) => damageToKill(run, 15, ticksIn(3 * perk!.rest_s)));
    expect(unhealed).toBe(HP);
    expect(waited! - HP).toBeGreaterThanOrEqual((3 * HP * perk!.amount) / 100);
  },
  async doomed(start, [perk]) {
    const run = await start();
    addElite(run);
    run.step([], 100);
    killAll(run);
    const marks = spritesOn(Layer.Warning, look(run)).filter(({ form }) => form === WarningForm.Circle);
    expect([marks.length, marks[0]!.x]).toEqual([perk!.count, about(-350)]);
    expect(new Recording(run, ticksIn(3)).events("enemyBlast")).toHaveLength(perk!.count);
  },
};

test("every trait's text is put to the test", () => expect(Object.keys(TEXTS)).toEqual(idsOf(bible.traits)));

describe.each(bible.traits)("$id", async (trait) => {
  const core = await loadLab((copy) => (silence(copy), copy.traits.push(trait)));

  test.each(PARTIES)("does what its text says to $pilots in $ruleset", (party) => {
    const start = async (): Promise<Run> => {
      const run = await launch(core, party);
      run.dev.setInvulnerable(true);
      return run;
    };
    return TEXTS[trait.id]!(start, trait.perks);
  });
});

test("elites that come together each show another trait, and no other enemy has one", async () => {
  const run = await launch(await loadLab((copy) => (silence(copy), copy.traits.push(...bible.traits))));
  run.dev.spawn("dummy", { x: 500, count: bible.traits.length, elite: true });
  run.dev.spawn("brute", { x: -500 });
  run.dev.spawn("ram", { y: -500, elite: true });
  run.step([], 3);
  const marks = spritesOn(Layer.Trait, look(run));
  const places = (things: { x: number; y: number }[]) => new Set(things.map(({ x, y }) => `${x} ${y}`));
  expect(marks.map(({ kind }) => kind).sort()).toEqual([...bible.traits.keys()].sort());
  expect(places(marks)).toEqual(places(enemiesCalled(run, "dummy")));
});
