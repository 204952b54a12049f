import { describe, expect, test } from "vitest";
import { EnemyFlag } from "../../../assembly/abi.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Core, Pilot, Run, Site } from "../../../host/index.ts";
import { harmOfThorn } from "../perks/support.ts";
import { bible, byId, idsOf, rules, sum, ticksIn } from "../support/content.ts";
import { lattice, loadLab, place } from "../support/lab.ts";
import { about, distance, Recording } from "../support/watch.ts";
import { enemiesCalled, headFor, killAll, launch, PARTIES, repeatUntil, silence, WARNING_TICKS } from "./support.ts";
import type { Party } from "./support.ts";

type SiteDef = Bible["sites"][number];

/** Longer than a site waits, with the longest task after that. */
const PERIOD_S = 2 * Math.ceil(rules.site_open_s + Math.max(...bible.sites.map(({ limit_s }) => limit_s)));

/** Only these appear, and from the start. */
function loadSites(ids: string[], edit?: (copy: Bible) => unknown): Promise<Core> {
  return loadLab((copy) => {
    silence(copy, { sites_every_s: PERIOD_S });
    for (const site of copy.sites) site.from_s = ids.includes(site.id) ? 0 : 14_400;
    edit?.(copy);
  });
}

async function opened(core: Core, party?: Party): Promise<Run> {
  const run = await launch(core, party);
  run.step([], ticksIn(PERIOD_S / 2));
  run.drainEvents();
  return run;
}

const siteOf = (run: Run): Site => run.info().sites[0]!;
const isClosed = (run: Run): boolean => run.info().sites.length === 0;

function flyInto(run: Run): void {
  repeatUntil(
    () => siteOf(run).started,
    () => headFor(run, siteOf(run)),
  );
}

/** Keeps to the site until it closes, and returns where it was in each tick. */
function follow(run: Run): Site[] {
  const seen: Site[] = [];
  repeatUntil(
    () => isClosed(run),
    () => (seen.push(siteOf(run)), headFor(run, siteOf(run))),
  );
  return seen;
}

const xpOf = ({ level, xp }: Pilot): number =>
  xp + sum(Array.from({ length: level - 1 }, (_, steps) => barAfter(steps)));
const barAfter = (steps: number): number =>
  Math.floor(rules.xp_base + rules.xp_per_level * steps + rules.xp_per_level_squared * steps ** 2);

function expectWoken(run: Run, { wakes, count, elite }: SiteDef): void {
  const woken = enemiesCalled(run, wakes!);
  expect(woken.filter(({ flags }) => Boolean(flags & EnemyFlag.Elite) === elite)).toHaveLength(count);
}

/** Each does the task of a site that has just been started, and sees that it takes what its text says. */
const TASKS: Record<SiteDef["task"], (run: Run, def: SiteDef) => void> = {
  hold(run, def) {
    expect(follow(run)).toHaveLength(ticksIn(def.goal));
    expectWoken(run, def.wakes ? def : { ...def, wakes: "dummy", count: 0 });
  },
  travel(run, { goal, hop_px }) {
    const gates = follow(run).filter((gate, at, all) => at === 0 || distance(gate, all[at - 1]) > 1);
    expect(gates.slice(1).map((gate, at) => distance(gate, gates[at]))).toEqual(Array(goal - 1).fill(about(hop_px)));
  },
  kill(run, def) {
    run.step([], WARNING_TICKS);
    expectWoken(run, def);
    expect(siteOf(run).progress).toBe(0);
    killAll(run);
  },
  hunt(run, def) {
    place(run, "dummy", [[0, 0]]);
    run.dev.blast({ radius: 20 });
    TASKS.kill(run, def);
  },
};

describe.each(bible.sites)("$id", async (def) => {
  const core = await loadSites([def.id]);

  test.each(PARTIES)("shows its reward, and pays it to each of $pilots in $ruleset for its task", async (party) => {
    const run = await opened(core, party);
    for (let hits = 0; hits < 5; hits++) harmOfThorn(run);
    run.dev.setInvulnerable(true);
    run.dev.setNoXp(false);
    const isOfUse = def.reward !== "crystals" || party.ruleset === "crystals";
    const [kind, amount] = isOfUse ? [def.reward, def.amount] : ["xp", 0];
    const levels = def.levels + (isOfUse ? 0 : rules.site_spare_levels);
    const { reward } = siteOf(run);
    expect(reward).toMatchObject({ kind, amount, levels: expect.closeTo(levels, 4) });
    expect(reward.element !== null).toBe(kind === "crystals");

    const before = run.pilotIndexes.map((seat) => run.pilot(seat));
    flyInto(run);
    TASKS[def.task](run, def);
    expect([isClosed(run), run.summary().sitesDone]).toEqual([true, { [def.id]: 1 }]);
    for (const [seat, { hp, maxHp, crystals }] of before.entries()) {
      const now = run.pilot(seat);
      expect(xpOf(now)).toBeCloseTo(levels * barAfter(0), 3);
      expect([now.gold, now.hp]).toEqual([
        kind === "gold" ? amount : 0,
        Math.min(hp + (kind === "repair" ? amount : 0), maxHp),
      ]);
      expect(now.crystals).toEqual({ ...crystals, ...(reward.element && { [reward.element]: amount }) });
    }
  });

  test("takes its toll from every ship as it is started", async () => {
    const run = await opened(core, { pilots: 2 });
    flyInto(run);
    for (const { hp, maxHp } of [run.pilot(0), run.pilot(1)]) expect(hp / maxHp).toBeCloseTo(1 - def.toll, 4);
    expect(Object.keys(run.summary().damageTaken)).toEqual(def.toll > 0 ? [`site:${def.id}`] : []);
  });

  test("closes with nothing for a ship that starts it and leaves", async () => {
    const run = await opened(core);
    run.dev.setInvulnerable(true);
    flyInto(run);
    const startTick = run.tick;
    repeatUntil(
      () => isClosed(run),
      () => headFor(run, { x: 0, y: 0 }),
    );
    expect([run.tick - startTick + 1, run.summary().sitesDone]).toEqual([ticksIn(def.limit_s), {}]);
  });
});

describe("a pair of sites", async () => {
  const core = await loadSites(idsOf(bible.sites));

  test("is of two kinds, in opposite directions, and every kind and element comes with some seed", async () => {
    const seen = new Set<string | null>();
    for (let seed = 0; seed < 100; seed++) {
      const [one, other] = (await opened(core, { seed })).info().sites as [Site, Site];
      expect(one.kind).not.toBe(other.kind);
      expect([distance(one), other.x, other.y]).toEqual([rules.site_distance_px, -one.x, -one.y].map(about));
      for (const { kind, reward } of [one, other]) seen.add(kind).add(reward.element);
    }
    expect(seen).toEqual(new Set([null, ...idsOf(bible.sites), ...idsOf(bible.elements)]));
  });

  test("loses one when the other is started", async () => {
    const run = await opened(core);
    const [one, other] = run.info().sites as [Site, Site];
    flyInto(run);
    expect(run.info().sites).toMatchObject([{ kind: one.kind, started: true }]);
    expect(run.drainEvents().events.filter(({ type }) => type.startsWith("site"))).toMatchObject([
      { type: "siteCloses", id: other.kind, flags: 0 },
      { type: "siteStarts", id: one.kind },
    ]);
  });

  test("that is ignored closes, and the next comes a period after it", async () => {
    const run = await opened(core);
    expect(siteOf(run).secondsLeft).toBe(rules.site_open_s);
    const ticksUntil = (isSo: boolean): number =>
      repeatUntil(
        () => isClosed(run) === isSo,
        () => run.step(),
      );
    expect([ticksUntil(true), ticksUntil(false)]).toEqual(
      [rules.site_open_s, PERIOD_S - rules.site_open_s].map(ticksIn),
    );
  });

  test("does not come while the stage's boss is out", async () => {
    const run = await launch(await loadSites(idsOf(bible.sites), (copy) => silence(copy, { goal: 1 })));
    run.dev.setInvulnerable(true);
    run.step([], ticksIn(PERIOD_S / 2 + 1));
    expect([run.info().objective.kind, run.info().sites]).toEqual(["boss", []]);
  });
});

test("where no gold is paid, a site gives XP in its place", async () => {
  const { id, levels } = bible.sites.find(({ reward }) => reward === "gold")!;
  const run = await opened(await loadSites([id], ({ modes }) => (byId(modes, "survival").pays_gold = false)));
  expect(siteOf(run).reward).toMatchObject({ kind: "xp", levels: expect.closeTo(levels + rules.site_spare_levels, 4) });
});

test("a Nest's hatchlings are worth twice the XP of the commonest enemy", () => {
  const xpFor = (id: string): number => byId(bible.enemies, id).xp;
  expect(xpFor(byId(bible.sites, "nest").wakes!)).toBe(2 * xpFor("drifter"));
});

describe("a Pulsar", () => {
  const { beam_damage, drift_px_per_s, goal } = byId(bible.sites, "pulsar");

  test("moves, and after a second's warning its beam hurts ships and enemies alike", async () => {
    const run = await opened(await loadSites(["pulsar"]));
    const first = siteOf(run);
    place(
      run,
      "dummy",
      lattice(5, first.x).map(([x, y]) => [x, y + first.y]),
    );
    flyInto(run);
    const ride = new Recording(run, ticksIn(2));
    expect(distance(siteOf(run), first)).toEqual(about(2 * drift_px_per_s));
    expect(ride.events("hit")[0]).toMatchObject({ value: beam_damage, pilot: null });
    expect(ride.events("hit")[0]!.at).toBeGreaterThanOrEqual(ticksIn(1) - 2);
    repeatUntil(
      () => run.pilot(0).hp < run.pilot(0).maxHp,
      () => headFor(run, siteOf(run)),
      ticksIn(goal),
    );
    expect(run.summary().damageTaken).toEqual({ "site:pulsar": beam_damage });
  });

  test("that destroys a ship leaves a relic its chance to revive it", async () => {
    const run = await opened(await loadSites(["pulsar"], ({ sites }) => (byId(sites, "pulsar").beam_damage = 1e4)));
    run.dev.grant("relic:last-ember");
    flyInto(run);
    repeatUntil(
      () => run.pilot(0).hp === 0,
      () => headFor(run, siteOf(run)),
    );
    expect([run.step(), run.status, run.pilot(0).hp > 0]).toEqual([1, "running", true]);
    repeatUntil(
      () => run.status === "lost",
      () => headFor(run, siteOf(run)),
    );
    expect(run.summary().killedBy).toBe("site:pulsar");
  });
});
