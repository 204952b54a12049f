// The depths' rules and the maps' hazards, which are the same mechanism.
import { describe, expect, test } from "vitest";
import { EnemyFlag, HazardForm, Layer, WarningForm } from "../../../assembly/abi.ts";
import type { Perk } from "../../../host/content/perk-problems.ts";
import type { Core, Run } from "../../../host/index.ts";
import { pickFirst } from "../../host/support.ts";
import { harmOfThorn } from "../perks/support.ts";
import { bible, byId, idsOf, rules, ticksIn } from "../support/content.ts";
import { grant, lattice, loadLab, place, prick, THORN_DAMAGE } from "../support/lab.ts";
import { about, distance, look, Recording, RIGHT, spritesOn } from "../support/watch.ts";
import { damageToClear } from "./support.ts";
import { enemiesCalled, hazardsOf, killAll, launch, PARTIES, repeatUntil, silence, WARNING_TICKS } from "./support.ts";

/** What a rule waits for: one unit of it, and how many of those its text asks for. */
interface Cause {
  nudge(run: Run): unknown;
  needed(perk: Perk): number;
  /** Whether the whole party does it, or only the first pilot. */
  byAll: boolean;
}

function killOne(run: Run, elite: boolean): void {
  const { kills } = run;
  run.dev.spawn("dummy", { x: -300, hp: 1, elite });
  grant(run, "weapon:tap-fire");
  repeatUntil(
    () => run.kills > kills,
    () => run.step(),
  );
}

const flyRight = (run: Run): number => run.step([RIGHT, RIGHT]);
const ticksAfter = ({ after_s }: Perk): number => ticksIn(after_s);
const every = (perk: Perk): number => perk.every;

const CAUSES = {
  waiting: { nudge: (run) => run.step(), needed: ticksAfter, byAll: true },
  straight: { nudge: flyRight, needed: ticksAfter, byAll: true },
  travel: { nudge: flyRight, needed: (perk) => ticksIn(perk.every / rules.pilot_speed_px_per_s), byAll: true },
  kills: { nudge: (run) => killOne(run, false), needed: every, byAll: false },
  elite: { nudge: (run) => killOne(run, true), needed: () => 1, byAll: false },
  gems: { nudge: (run) => (run.dev.drop("gem", { x: -1 }), run.step([], 2)), needed: every, byAll: false },
  hit: { nudge: prick, needed: () => 1, byAll: false },
} satisfies Record<string, Cause>;

/** Counts what a rule has just sent, and says how many its text promises when `ships` set it off. */
type Threat = (run: Run, perk: Perk, ships: number) => [found: number, said: unknown];

const afterWarning = (run: Run): Run => (run.step([], WARNING_TICKS), run);
const summons =
  (enemy: string, elite = false): Threat =>
  (run, { count }, ships) => [
    enemiesCalled(afterWarning(run), enemy).filter(({ flags }) => Boolean(flags & EnemyFlag.Elite) === elite).length,
    count * ships,
  ];
const bullets: Threat = (run, { count }, ships) => [
  hazardsOf(afterWarning(run), HazardForm.Bullet).length,
  count * ships,
];
const mines: Threat = (run, { count }, ships) => [hazardsOf(afterWarning(run), HazardForm.Mine).length, count * ships];
const shells: Threat = (run, { count }, ships) => [
  spritesOn(Layer.Warning, look(afterWarning(run))).filter(({ form }) => form === WarningForm.Circle).length,
  count * ships,
];
/** One for the whole party, with gaps in it. */
const wall: Threat = (run, { count }) => [
  hazardsOf(afterWarning(run), HazardForm.Bullet).length,
  expect.toSatisfy((found: number) => found > count / 2 && found < count),
];

/** A cause and a threat for each perk, as the rule's text has them. */
type Sending = [Cause, Threat][];

const DEPTHS_THAT_SEND: Record<string, Sending> = {
  champions: [[CAUSES.waiting, summons("drifter", true)]],
  "split-tide": [[CAUSES.kills, summons("mite")]],
  spite: [[CAUSES.kills, bullets]],
  "sown-space": [[CAUSES.travel, mines]],
  "range-finders": [
    [CAUSES.straight, shells],
    [CAUSES.waiting, shells],
  ],
  "blood-scent": [[CAUSES.hit, summons("lancer")]],
  "hoard-wardens": [[CAUSES.gems, summons("warden")]],
  crossfire: [[CAUSES.waiting, wall]],
  "last-words": [[CAUSES.elite, bullets]],
  "the-press": [[CAUSES.waiting, summons("brute")]],
};

const HAZARDS: Record<string, Sending> = {
  drift: [[CAUSES.waiting, shells]],
  belt: [[CAUSES.travel, mines]],
  glacier: [[CAUSES.waiting, wall]],
  forge: [[CAUSES.waiting, shells]],
};

function isThreatened(run: Run): boolean {
  return run.frame().layer.some((layer) => layer === Layer.Warning || layer === Layer.Hazard);
}

async function expectSent(start: () => Promise<Run>, perks: Perk[], sending: Sending): Promise<void> {
  expect(sending).toHaveLength(perks.length);
  for (const [place, [cause, threat]] of sending.entries()) {
    const [run, perk] = [await start(), perks[place]!];
    const nudges = repeatUntil(
      () => isThreatened(run),
      () => cause.nudge(run),
    );
    // A course is straight from its second tick, and a distance is a sum of f32.
    expect(Math.abs(nudges - cause.needed(perk))).toBeLessThanOrEqual(cause.byAll ? 2 : 0);
    const sentTick = run.tick;
    run.dev.setInvulnerable(true);
    // So that the tap kills nothing that comes.
    if (!cause.byAll) run.dev.resetUpgrades();
    const [found, said] = threat(run, perk, cause.byAll ? run.pilotCount : 1);
    expect(found).toEqual(said);
    if (cause !== CAUSES.waiting || place > 0) continue;

    run.drainEvents();
    repeatUntil(
      () => run.drainEvents().events.some(({ type }) => type === "depthRule" || type === "mapHazard"),
      () => run.step(),
    );
    expect(run.tick - sentTick).toBe(ticksIn(perk.rest_s));
  }
}

const BOSS_AT_ONCE = { at_s: 0, every_s: 0, formation: "pack", enemy: "ram", count: 1 } as const;

/** Each sees that a rule without a threat does what its text says. */
const DEPTHS_THAT_LAST: Record<string, (run: Run, perk: Perk) => void> = {
  "twin-thrones"(run) {
    expect(enemiesCalled(afterWarning(run), "ram")).toHaveLength(2);
    killAll(run);
    repeatUntil(
      () => !run.offer(),
      () => pickFirst(run),
    );
    expect(run.summary().timeline.map(({ pilot, source }) => [pilot, source])).toEqual(
      run.pilotIndexes.map((seat) => [seat, "boss"]),
    );
  },
  "thin-air"(run, { times }) {
    prick(run);
    const { hp } = run.pilot(0);
    run.dev.drop("repair", { x: -1, worth: THORN_DAMAGE });
    run.step([], 2);
    expect(run.pilot(0).hp - hp).toBeCloseTo(THORN_DAMAGE * times, 3);
  },
  quickening(run, { times }) {
    run.step();
    place(run, "drifter", [[-700, 0]]);
    place(run, "eclipse", [[0, -1000]]);
    const from = look(run).enemies;
    run.step([], ticksIn(2));
    for (const [id, faster] of [["drifter", times] as const, ["eclipse", 1] as const]) {
      const [now] = enemiesCalled(run, id);
      const flownPx = distance(
        now!,
        from.find(({ kind }) => kind === now!.kind),
      );
      expect(flownPx).toEqual(about(2 * byId(bible.enemies, id).speed_px_per_s * faster));
    }
  },
  brittle(run, { hull, times }) {
    while (run.pilot(0).hp >= run.pilot(0).maxHp * hull) expect(harmOfThorn(run)).toBe(THORN_DAMAGE);
    expect(harmOfThorn(run)).toBeCloseTo(THORN_DAMAGE * times, 3);
  },
  // Alone it is a pair. Below, it comes on top of Twin Thrones.
  "third-throne": (run, perk) => DEPTHS_THAT_LAST["twin-thrones"]!(run, perk),
};

test("every depth's text and every hazard's is put to the test", () => {
  expect(Object.keys({ ...DEPTHS_THAT_SEND, ...DEPTHS_THAT_LAST }).sort()).toEqual(idsOf(bible.depths).sort());
  expect(Object.keys(HAZARDS)).toEqual(idsOf(bible.maps));
});

const withBoss = (isWanted: boolean) => ({
  surges: isWanted ? [{ ...BOSS_AT_ONCE, elite: false, hp_times: 1, from_map: false }] : [],
});

describe.each(bible.depths)("the rule $id", async (depth) => {
  const core = await loadLab((copy) => {
    silence(copy, withBoss(depth.perks.some(({ effect }) => effect === "bosses")));
    copy.depths = [depth];
  });

  test.each(PARTIES)("does what its text says to $pilots in $ruleset", async (party) => {
    const start = (): Promise<Run> => launch(core, { ...party, depth: 1 });
    const sending = DEPTHS_THAT_SEND[depth.id];
    if (sending) await expectSent(start, depth.perks, sending);
    else DEPTHS_THAT_LAST[depth.id]!(await start(), depth.perks[0]!);
  });
});

describe("a map's hazard", async () => {
  const core = await loadLab((copy) => {
    silence(copy);
    for (const map of copy.maps) map.perks = byId(bible.maps, map.id).perks;
  });

  describe.each(bible.maps)("on $id", ({ id: map, perks }) => {
    test.each(PARTIES)("does what its text says to $pilots in $ruleset", (party) =>
      expectSent(() => launch(core, { ...party, map }), perks, HAZARDS[map]!),
    );
  });

  test.each(["drift", "forge"])("on %s strikes enemies too", async (map) => {
    const run = await launch(core, { map });
    const [{ after_s, amount }] = byId(bible.maps, map).perks as [Perk];
    place(run, "dummy", lattice(8));
    run.step([], ticksIn(after_s));
    expect(new Recording(run, ticksIn(3)).events("hit")[0]).toMatchObject({ value: amount, pilot: null });
  });
});

describe("a depth", () => {
  const atDepth = (core: Core, depth: number): Promise<Run> => launch(core, { depth });
  const deepest = bible.depths.length;

  test("has the rules of all before it, whose hit points and gold multiply", async () => {
    const core = await loadLab((copy) => silence(copy, withBoss(true)));
    const usualHp = damageToClear(afterWarning(await atDepth(core, 0)));
    for (const depth of [1, 3, deepest]) {
      const run = await atDepth(core, depth);
      const inForce = bible.depths.slice(0, depth);
      const product = (key: "hp_times" | "gold_times"): number => inForce.reduce((all, each) => all * each[key], 1);
      const twins = inForce.filter(({ perks }) => perks.some(({ effect }) => effect === "bosses")).length;
      run.dev.drop("gold", { worth: 1000 });
      afterWarning(run);
      expect([run.setup.depth, run.info().depthRules]).toEqual([depth, idsOf(inForce)]);
      expect(Math.abs(run.pilot(0).gold - 1000 * product("gold_times"))).toBeLessThanOrEqual(1);
      expect(enemiesCalled(run, "ram")).toHaveLength(1 + twins);
      if (twins === 0) expect(damageToClear(run) / usualHp).toBeCloseTo(product("hp_times"), 3);
    }
  });

  test("with twins is won only when the last of the last bosses dies", async () => {
    const run = await atDepth(await loadLab((copy) => silence(copy, { goal: 1 })), deepest);
    run.step([], ticksIn(1) + WARNING_TICKS);
    const bosses = look(run).enemies;
    expect(bosses).toHaveLength(3);
    for (const { x, y } of bosses) {
      expect(run.status).toBe("running");
      run.dev.blast({ x, y, radius: 20 });
      run.step();
    }
    expect([run.status, run.summary().timeline]).toEqual(["won", []]);
  });
});
