// Every shipped relic does what its two sentences say. The numbers are read from those sentences.
import { beforeAll, describe, expect, it } from "vitest";
import { EnemyFlag, Layer, ShotForm } from "../../../assembly/abi.ts";
import type { Core, Run } from "../../../host/index.ts";
import { levelUp } from "../../host/support.ts";
import { bible, byId, idsOf, ticksIn } from "../support/content.ts";
import { bringDown, emptySpace, grant, loadLab, place, prick, TAP_DAMAGE, TAP_TICKS } from "../support/lab.ts";
import { THORN_DAMAGE, TOUGH } from "../support/lab.ts";
import { look, Recording, spritesOn } from "../support/watch.ts";
import { circling, dropGems, expectAbout, Fight, fight, harmOfThorn, NEAR, numbersIn, ring } from "./support.ts";
import { type Scene, shownBible, straight } from "./support.ts";

let core: Core;
beforeAll(async () => {
  core = await loadLab();
});

const TAP = "tap-cold";
const tapping = { cards: [`weapon:${TAP}`] };
const armed = (...weapons: string[]): Scene => ({ cards: weapons.map((id) => `weapon:${id}`) });

/** One relic on trial. */
class Relic {
  readonly gain: number[];
  readonly price: number[];
  readonly card: string;

  constructor(id: string) {
    const { text, price } = byId(shownBible.relics, id);
    [this.gain, this.price, this.card] = [numbersIn(text), numbersIn(price), `relic:${id}`];
  }

  fight(scene: Scene): Promise<Fight> {
    return fight(core, scene, this.card);
  }

  async held(...cards: string[]): Promise<Run> {
    const run = await emptySpace(core);
    grant(run, ...cards, this.card);
    return run;
  }

  /** Expects a figure of a fight to be `times` what it is without the relic. */
  async scales(figure: (fought: Fight) => number, times: number, scene: Scene): Promise<void> {
    expectAbout(figure(await this.fight(scene)) / figure(await fight(core, scene)), times);
  }

  damage(times: number, scene: Scene = {}, weapon = TAP): Promise<void> {
    return this.scales((fought) => fought.damage(weapon), times, { ...armed(weapon), ...scene });
  }

  rate(times: number, scene: Scene = {}, weapon = TAP): Promise<void> {
    return this.scales((fought) => fought.rate(weapon), times, { ...armed(weapon), ...scene });
  }

  async harm(times: number): Promise<void> {
    expectAbout(harmOfThorn(await this.held()), THORN_DAMAGE * times);
  }

  async stat(stat: string, change: number): Promise<void> {
    expect((await this.held()).pilot(0).stats[stat]).toBeCloseTo(byId(bible.stats, stat).base + change, 4);
  }

  /** Expects the weapon's hits to leave a status only with the relic. */
  async afflicts(weapon: string, flag: EnemyFlag, posts = NEAR): Promise<void> {
    const flagged = async (...cards: string[]): Promise<number> =>
      new Recording((await fight(core, { ...armed(weapon), posts, warmTicks: 0, ticks: 0 }, ...cards)).run, 40).flagged(
        flag,
      );
    expect([await flagged(), (await flagged(this.card)) > 0]).toEqual([0, true]);
  }

  async extraShots(weapon: string): Promise<number> {
    const shots = async (...cards: string[]): Promise<number> => {
      const run = await emptySpace(core);
      place(run, "dummy", [[300, 0]]);
      grant(run, `weapon:${weapon}`, ...cards);
      run.step();
      return spritesOn(Layer.Shot, look(run)).filter(({ form }) => form !== ShotForm.Shard).length;
    };
    return (await shots(this.card)) - (await shots());
  }
}

/** Leaves the weapons in hand to kill this many, one at a time. */
function feed(run: Run, count: number): Fight[] {
  return Array.from({ length: count }, () => {
    run.dev.spawn("dummy", { x: 120, y: 0, hp: 1 });
    return new Fight(run, TAP_TICKS + 10);
  });
}

function skip(run: Run, times: number): void {
  for (let skipped = 0; skipped < times; skipped++) {
    levelUp(run);
    run.skip();
  }
}

const wound = (times: number) => (run: Run) => Array.from({ length: times }, () => harmOfThorn(run));
const tapNow = (run: Run): Fight => new Fight(run, 5 * TAP_TICKS);

async function arrivals(...cards: string[]): Promise<number> {
  const run = await emptySpace(core);
  grant(run, ...cards);
  run.dev.setWaves(true);
  run.dev.setInvulnerable(true);
  for (let second = 0; second < 80; second++) {
    run.step([], 60);
    run.dev.blast({ radius: 5000 });
  }
  return run.kills;
}

type Check = (relic: Relic, gain: number[], price: number[]) => Promise<void>;

const CHECKS: Record<string, Check> = {
  async "siege-anchor"(relic, [waitS, more], [less]) {
    await relic.rate(1 + more!);
    await relic.rate(1 - less!, { stick: straight });
    const [signal] = (await relic.fight({ warmTicks: 0, posts: [] })).events("relic");
    expect(signal!.tick - 3).toBeCloseTo(ticksIn(waitS!), -0.5);
  },
  async "empty-throne"(relic, [more], [hull]) {
    await relic.damage(1 + 4 * more!);
    await relic.damage(1 + 2 * more!, armed(TAP, "tap-fire", "tap-void"));
    await relic.stat("hull", -hull!);
  },
  async "fasting-bowl"(relic, [more, safer, most], [less]) {
    await relic.damage(1 - less!);
    await relic.damage((1 - less!) * (1 + 3 * more!), { prepare: (run) => skip(run, 3) });
    await relic.damage((1 - less!) * (1 + most! * more!), { prepare: (run) => skip(run, most! + 2) });
    const run = await relic.held();
    skip(run, 3);
    expectAbout(harmOfThorn(run), THORN_DAMAGE * (1 - 3 * safer!));
  },
  async "siren-lamp"(relic, [more, most], [hurt, enemies]) {
    await relic.damage(1);
    await relic.damage(1 + 5 * more!, { posts: ring(5, 150) });
    await relic.damage(1 + most! * more!, { posts: ring(most! + 5, 150) });
    await relic.harm(1 + hurt!);
    expect((await arrivals(relic.card)) / (await arrivals())).toBeGreaterThan(1 + enemies! / 3);
  },
  async "glass-heart"(relic, [more], [hurt]) {
    await relic.damage(1 + more!);
    await relic.harm(1 + hurt!);
  },
  async "knife-edge"(relic, [more], [less]) {
    await relic.damage(1 + more!, { posts: NEAR });
    await relic.damage(1 - less!);
  },
  async whetstone(relic, [extra, more], [less]) {
    expect(await relic.extraShots("orbit")).toBe(extra);
    await relic.damage(1 + more!, { posts: ring(8, 105) }, "orbit");
    await relic.damage(1 - less!);
  },
  async "hall-of-mirrors"(relic, [extra], [less]) {
    const lone = { cards: ["weapon:blaster"], warmTicks: 0, ticks: 22, posts: ring(8, 34) };
    const hits = (fought: Fight): number => fought.events("hit").length;
    expect(hits(await fight(core, lone))).toBe(1);
    expect(hits(await relic.fight(lone))).toBe(1 + byId(bible.weapons, "blaster").pierce + extra!);
    await relic.damage(1 - less!);
  },
  async "war-drum"(relic, [more], [smaller]) {
    const scene = { ...armed("nova"), posts: ring(4, 40), ticks: 300 };
    await relic.rate(1 + more!, scene, "nova");
    await relic.scales((fought) => fought.events("burst")[0]!.value, 1 - smaller!, scene);
    await relic.afflicts("nova", EnemyFlag.Stunned);
  },
  async "storm-jar"(relic, [every, more], [less]) {
    const fought = await relic.fight({ ...armed("tap-lightning"), warmTicks: 0, ticks: 2 * every! * TAP_TICKS + 5 });
    expectAbout(fought.damage("tesla"), byId(bible.weapons, "tesla").damage * (1 + more!));
    expect(fought.events("fire", "tesla")).toHaveLength(2);
    await relic.rate(1 - less!);
  },
  async "tally-bone"(relic, [every, more], [less]) {
    const run = await relic.held(...tapping.cards);
    feed(run, 5 * every!);
    place(run, "dummy", [[0, 300]]);
    expectAbout(tapNow(run).rate(TAP) * TAP_TICKS, (1 - less!) * (1 + 5 * more!));
    prick(run);
    expectAbout(tapNow(run).rate(TAP) * TAP_TICKS, 1 - less!);
  },
  async "last-ember"(relic, [share], [hull]) {
    const run = await relic.held();
    place(run, "dummy", [[300, 0]], 50);
    while (!run.drainEvents().events.some(({ type }) => type === "pilotRevived") && run.status === "running")
      wound(1)(run);
    expect(run.pilot(0).hp).toBe(run.pilot(0).maxHp * share!);
    expect(run.enemyCount).toBe(0);
    bringDown(run);
    expect(run.status).toBe("lost");
    await relic.stat("hull", -hull!);
  },
  async "burning-glass"(relic, [more], [slower, forS]) {
    await relic.damage(1 + more!, {}, "lance");
    await relic.afflicts("lance", EnemyFlag.Burning);
    const scene = { ...armed("lance"), stick: straight, warmTicks: 0, ticks: ticksIn(forS!) - 2 };
    await relic.scales(({ flownPx }) => flownPx, 1 - slower!, {
      ...scene,
      warmTicks: 1,
      cards: [],
      prepare: (run) => grant(run, "weapon:lance"),
    });
    await relic.scales(({ flownPx }) => flownPx, 1, { ...scene, warmTicks: ticksIn(forS!) + 10 });
  },
  async undertow(relic, [wider], [shorter]) {
    const cloud = async (...cards: string[]) => {
      const { run } = await fight(core, { ...armed("wake"), posts: [[-22, 45]], warmTicks: 0, ticks: 0 }, ...cards);
      const recording = new Recording(run, 240);
      return {
        radius: recording.firstShot()[0]!.radius,
        ticks: recording.firstShot().length,
        flags: recording.enemies().at(-1)!.flags,
      };
    };
    const [plain, changed] = [await cloud(), await cloud(relic.card)];
    expectAbout(changed.radius / plain.radius, 1 + wider!);
    expectAbout(changed.ticks / plain.ticks, 1 - shorter!);
    expect([plain.flags & EnemyFlag.Slowed, changed.flags & EnemyFlag.Slowed]).toEqual([0, EnemyFlag.Slowed]);
  },
  async "sappers-key"(relic, [extra, more], [less]) {
    await relic.damage(1 + more!, { posts: NEAR }, "sentry");
    expect([await relic.extraShots("mines"), await relic.extraShots("sentry")]).toEqual([extra, extra]);
    await relic.rate(1 - less!);
  },
  async "long-lens"(relic, [more], [less]) {
    await relic.damage(1 + more!);
    await relic.damage(1 - less!, { posts: NEAR });
  },
  async tinderbox(relic, _, [less]) {
    await relic.afflicts("tap-fire", EnemyFlag.Burning);
    const blasts = async (weapon: string): Promise<number> =>
      feed(await relic.held(`weapon:${weapon}`), 1)[0]!.events("burst").length;
    expect([await blasts("tap-fire"), await blasts(TAP)]).toEqual([1, 0]);
    await relic.damage(1 - less!);
  },
  async "brittle-star"(relic, [more], [slower]) {
    await relic.damage(1 + more!);
    await relic.damage(1, {}, "tap-fire");
    await relic.stat("speed", -slower!);
  },
  async "hungry-dark"(relic, [more, hull], [range]) {
    await relic.damage(1 + more!, {}, "tap-void");
    await relic.damage(1);
    const run = await relic.held("weapon:tap-void");
    prick(run);
    const before = run.pilot(0).hp;
    feed(run, 3);
    expectAbout(run.pilot(0).hp - before, 3 * hull!);
    await relic.stat("magnet", -range!);
  },
  async "plague-censer"(relic, [every], [less]) {
    await relic.afflicts("tap-toxic", EnemyFlag.Exposed);
    const clouds = feed(await relic.held("weapon:tap-toxic"), every!).map(
      (fought) => fought.events("fire", "wake").length,
    );
    expect(clouds).toEqual([...new Array(every! - 1).fill(0), 1]);
    const mended = ({ run }: Fight): number => run.pilot(0).hp - (run.pilot(0).maxHp - 5 * THORN_DAMAGE);
    const hurt = (then: (run: Run) => void): Scene => ({ prepare: (run) => (wound(5)(run), then(run)) });
    await relic.scales(
      mended,
      1 - less!,
      hurt((run) => grant(run, "regen")),
    );
    await relic.scales(
      mended,
      1 - less!,
      hurt((run) => run.dev.drop("repair", { worth: 20 })),
    );
  },
  async "thin-halo"(relic, [hull, more], [less]) {
    const safeHits = Math.floor((100 * (1 - hull!) - 0.01) / THORN_DAMAGE);
    await relic.damage(1 + more!, { prepare: wound(safeHits) }, "tap-light");
    await relic.damage(1 - less!, { prepare: wound(safeHits + 2) }, "tap-light");
    await relic.damage(1);
  },
  async "hair-trigger"(relic, [chance, soonerS], [less]) {
    expect((await relic.held()).pilot(0).stats.crit).toBeCloseTo(chance!);
    const fought = await relic.fight({ ...tapping, ticks: 1500 });
    const hits = fought.events("hit");
    const first = hits.findIndex(({ flags }) => flags !== 0);
    expect(hits[first + 1]!.tick - hits[first]!.tick).toBe(TAP_TICKS - ticksIn(soonerS!));
    expectAbout(hits.find(({ flags }) => flags === 0)!.value, TAP_DAMAGE * (1 - less!));
  },
  async slipstream(relic, [, more, faster], [less]) {
    await relic.rate(1 + more!, { stick: straight });
    await relic.scales(({ flownPx }) => flownPx, 1 + faster!, { stick: straight });
    await relic.rate(1 - less!, { stick: circling });
    await relic.rate(1);
  },
  async "martyrs-thorn"(relic, [more, forS], [hurt]) {
    await relic.damage(1 + more!, { prepare: prick, warmTicks: 0, ticks: ticksIn(forS!) - 10 });
    await relic.damage(1, { prepare: prick, warmTicks: ticksIn(forS!) });
    const run = await relic.held("weapon:orbit");
    run.step([], 10);
    run.dev.spawn("thorn", { x: 10, y: 0 });
    expect(new Fight(run, 4).events("fire", "orbit")).toHaveLength(1);
    await relic.harm(1 + hurt!);
  },
  async "red-line"(relic, [more], [floor, drain, everyS]) {
    const { run } = await relic.fight({ ...tapping, warmTicks: 0, ticks: 4 * ticksIn(everyS!) - 2 });
    expect(run.pilot(0).hp).toBe(100 - 4 * drain!);
    run.step([], 3000);
    const { hp } = run.pilot(0);
    expect(hp).toBeLessThan(100 * floor!);
    expect(hp).toBeGreaterThanOrEqual(100 * floor! - drain!);
    expectAbout(tapNow(run).damage(TAP), TAP_DAMAGE * (1 + (100 - hp) * more!));
  },
  async "giants-bane"(relic, [more], [less]) {
    await relic.damage(1 + more!, { posts: [], prepare: (run) => run.dev.spawn("dummy", { x: 200, elite: true }) });
    const boss = (run: Run): void => (run.dev.setInvulnerable(true), run.dev.spawn("ram", { x: 200, hp: TOUGH }));
    await relic.damage(1 + more!, { posts: [], prepare: boss });
    await relic.damage(1 - less!);
  },
  async heirloom(relic, [more], [less]) {
    await relic.damage(1 + more!, { setup: { ship: "kestrel" } }, "blaster");
    await relic.damage(1 - less!);
  },
  async "loaded-die"(relic, [extra], [less]) {
    expect(await relic.extraShots("blaster")).toBe(extra);
    await relic.damage(1 - less!);
  },
  async "gem-cutter"(relic, [every, shield, most], [less]) {
    const run = await relic.held();
    dropGems(run, every! - 1);
    expect(run.pilot(0).shield).toBe(0);
    dropGems(run, 1);
    expect(run.pilot(0).shield).toBe(shield);
    dropGems(run, every! * (most! / shield! + 1));
    expect(run.pilot(0).shield).toBe(most);
    await relic.stat("insight", -less!);
  },
  async "prism-crown"(relic, [more], [less]) {
    // The lab's ship begins with a Light weapon.
    await relic.damage(1 + 2 * more!, armed(TAP, "tap-light"));
    await relic.damage(1 + 4 * more!, armed(TAP, "tap-fire", "tap-void"));
    await relic.rate(1 - less!);
  },
};

describe("the shipped relics", () => {
  it("number thirty, of which twelve are free, and each is tried here", () => {
    expect(Object.keys(CHECKS)).toEqual(idsOf(bible.relics));
    expect(bible.relics).toHaveLength(30);
    expect(bible.meta_upgrades.filter(({ effect }) => effect === "unlock_relic")).toHaveLength(18);
  });

  it.each(Object.entries(CHECKS))("%s gives what it says, at the price that it says", (id, check) => {
    const relic = new Relic(id);
    return check(relic, relic.gain, relic.price);
  });
});
