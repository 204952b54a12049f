// What the shipped texts promise, where a promise is easiest to break: with a second pilot, and in Swarm.
import { describe, expect, test } from "vitest";
import { EnemyFlag } from "../../../assembly/abi.ts";
import { evolutionCard, evolutionsOf } from "../../../host/content/evolutions.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { textsOf } from "../../../host/content/texts.ts";
import type { Run, Setup } from "../../../host/index.ts";
import { bible, byId, rules, sum, ticksIn, type Weapon } from "../support/content.ts";
import { emptySpace, lattice, loadLab, place, prick, TAP_DAMAGE, THORN_DAMAGE, TOUGH } from "../support/lab.ts";
import { UNSCALED } from "../support/lab.ts";
import { distance, LEFT, look, Recording, RIGHT } from "../support/watch.ts";

test("no text has a number typed into it", () => {
  const typed = [...textsOf(bible)].filter(({ text, scopes }) => scopes && /\d/.test(text.replace(/\{[^{}]*\}/g, "")));
  expect(typed.map(({ name, text }) => `${name}: ${text}`)).toEqual([]);
});

describe("the text of a mod or an evolution", () => {
  const patches = bible.weapons.flatMap((weapon) =>
    [...weapon.mods, ...evolutionsOf(weapon)].map((patch) => ({ patch, weapon })),
  );

  test("quotes only factors that it has, and says the right way", () => {
    const wrong = patches.filter(({ patch }) =>
      [...patch.text.matchAll(/\{(\w+_times):(change|faster)\} (\w+)/g)].some(([, key, style, word]) => {
        const gain = ((patch[key as "damage_times"] ?? NaN) - 1) * (style === "faster" ? -1 : 1);
        return !(/less|smaller|shorter|slower/.test(word!) ? gain < 0 : gain > 0);
      }),
    );
    expect(wrong.map(({ patch }) => patch.id)).toEqual([]);
  });

  // `mods.test.ts` shows each of these in flight.
  test.each<[Weapon["on_hit"][number], RegExp]>([
    ["burn", /on fire|alight|burns? on|and burns\.|clings/],
    ["slow", /\bslows? (their|what)|slowing|and slowed/i],
    ["stun", /\bstuns?\b|freezes/i],
    ["expose", /exposed/],
    ["leech", /mend/],
    ["rend", /elites and bosses/],
    ["exploit", /against slowed/],
    ["rupture", /kills explode/],
    ["parry", /bullets/],
    ["gather", /gems and coins/],
    ["shatter", /shards/],
  ])("speaks of %s exactly when it adds that", (word, said) => {
    const wrong = patches.filter(({ patch }) => said.test(patch.text) !== patch.on_hit.includes(word));
    expect(wrong.map(({ patch }) => patch.id)).toEqual([]);
  });
});

test("the modes last as long as they say", () => {
  const seconds = { "fifteen minutes": 900, "ninety seconds": 90 };
  const claims = bible.modes.flatMap(({ text, stages }) =>
    stages.flatMap((stage) => [text, stage.text].map((said) => ({ said, stage }))),
  );
  for (const [words, goal] of Object.entries(seconds)) {
    const stages = claims.filter(({ said }) => said.toLowerCase().includes(words)).map(({ stage }) => stage);
    expect(stages.length, words).toBeGreaterThan(0);
    for (const stage of stages) expect(stage).toMatchObject({ objective: "survive", goal });
  }
});

const SWARM_ENEMIES = 400;

/** Swarm keeps its count with enemies that neither move nor hurt. */
function stillSwarm({ modes }: Bible): void {
  const [stage] = byId(modes, "swarm").stages;
  Object.assign(stage!, { xp_times: 1, damage_times: 1 });
  for (const wave of stage!.waves) Object.assign(wave, UNSCALED, { mix: [{ enemy: "dummy", weight: 1 }] });
}

const lab = await loadLab(stillSwarm);

/** A pilot under test, and the place of its ship. */
interface Scene {
  run: Run;
  seat: number;
  x: number;
}

const SETTINGS: Record<string, (setup?: Partial<Setup>) => Promise<Scene>> = {
  async "for a second pilot"(setup) {
    const run = await emptySpace(lab, setup);
    const seat = run.addPilot({ ship: "unarmed" });
    // Out of the reach of the first pilot's magnet.
    run.step([LEFT], ticksIn(160 / rules.pilot_speed_px_per_s));
    run.step([], ticksIn(rules.arrival_grace_s));
    return { run, seat, x: run.pilot(seat).x };
  },
  async "in Swarm"(setup) {
    const run = await emptySpace(lab, { mode: "swarm", enemies: SWARM_ENEMIES, ...setup });
    // With the director off, this leaves room for the test's own enemies.
    run.dev.blast({ radius: 1e5 });
    run.step([], 2);
    return { run, seat: 0, x: 0 };
  },
};

function tapping({ run, seat, x }: Scene, ticks: number, hp = TOUGH, element = "fire"): Recording {
  place(run, "dummy", [[x + 150, 0]], hp);
  run.dev.grant(`weapon:tap-${element}`, seat);
  return new Recording(run, ticks);
}

function orbiting({ run, seat }: Scene): Recording {
  run.dev.grant("weapon:orbit", seat);
  return new Recording(run, 2);
}

function reacting(scene: Scene, ticks: number): Recording {
  scene.run.dev.grant("weapon:tap-void", scene.seat);
  return tapping(scene, ticks, TOUGH, "light");
}

function hurt({ run, seat }: Scene): number {
  const { hp } = run.pilot(seat);
  prick(run, seat);
  return hp - run.pilot(seat).hp;
}

/** How near a gem must lie to be drawn in. */
function pickupRangePx({ run, x }: Scene): number {
  const places = Array.from({ length: 100 }, (_, index) => x + 2 * (index + 1));
  for (const at of places) run.dev.drop("gem", { x: at });
  return 2 * new Recording(run, 90).events("collect").length;
}

/** For each card, how much of its promise a scene shows. With the card, that must rise by the card's own number. */
const GAINS: Record<string, (scene: Scene) => number> = {
  damage: (scene) => tapping(scene, 1).events("hit")[0]!.value / TAP_DAMAGE,
  haste: (scene) => tapping(scene, ticksIn(25)).events("fire").length / 50,
  area: (scene) => orbiting(scene).shots()[0]!.radius / byId(bible.weapons, "orbit").radius_px,
  duration: (scene) => 1 / orbiting(scene).shots()[0]!.progress / ticksIn(byId(bible.weapons, "orbit").duration_s),
  multishot: (scene) => tapping(scene, 1).events("hit").length,
  crit(scene) {
    const { run, seat } = scene;
    tapping(scene, 1, 1e9);
    run.step([], ticksIn(200));
    const times = run.summary().damageByWeapon["tap-fire"]! / (400 * TAP_DAMAGE * run.pilot(seat).stats.damage!);
    return (times - 1) / (rules.crit_times - 1);
  },
  hull: ({ run, seat }) => run.pilot(seat).hp,
  regen(scene) {
    hurt(scene);
    const { hp } = scene.run.pilot(scene.seat);
    scene.run.step([], ticksIn(1));
    return scene.run.pilot(scene.seat).hp - hp;
  },
  armor: (scene) => -hurt(scene) / THORN_DAMAGE,
  speed({ run, seat, x }) {
    run.step(
      run.pilotIndexes.map(() => RIGHT),
      ticksIn(1),
    );
    return (run.pilot(seat).x - x) / rules.pilot_speed_px_per_s;
  },
  magnet: (scene) => pickupRangePx(scene) / rules.magnet_px,
  insight({ run, seat, x }) {
    run.dev.setNoXp(false);
    run.dev.drop("gem", { x });
    run.step([], 30);
    return run.pilot(seat).xp;
  },
  catalyst: (scene) =>
    reacting(scene, 10).events("hit")[2]!.value / TAP_DAMAGE / byId(bible.reactions, "annihilation").damage_times,
  lingering(scene) {
    tapping(scene, 1);
    scene.run.dev.resetUpgrades();
    const seen = new Recording(scene.run, ticksIn(rules.aura_s * 2)).enemies();
    return seen.filter(({ aura }) => aura === seen[0]!.aura).length / ticksIn(rules.aura_s);
  },
  "stasis-web"({ run, x }) {
    // On the side of the first pilot, who has no web and is the nearer to the last.
    place(
      run,
      "dummy",
      [4, 3, 2, 1].map((step) => [x - 27 * step, 0]),
    );
    run.step([], 20);
    const slowed = look(run).enemies.filter(({ flags }) => flags & EnemyFlag.Slowed);
    return Math.max(0, ...slowed.map((enemy) => distance(enemy, { x, y: 0 })));
  },
  volatile({ run, seat, x }) {
    run.dev.grant("weapon:tap-fire", seat);
    let blasts = 0;
    for (let kill = 0; kill < 400; kill++) {
      run.dev.spawn("dummy", { x: x + 200, hp: 1 });
      run.step([], 30);
      blasts += run.drainEvents().events.filter(({ type }) => type === "burst").length;
    }
    return blasts / 400;
  },
  retaliate(scene) {
    place(scene.run, "dummy", [[scene.x + 100, 0]]);
    scene.run.drainEvents();
    hurt(scene);
    return scene.run.drainEvents().events.find(({ type, x }) => type === "hit" && x > scene.x + 90)?.value ?? 0;
  },
  executioner(scene) {
    return 1 - tapping(scene, ticksIn(30), 49.5 * TAP_DAMAGE).events("hit").length / 50;
  },
};

const EVOLVED = bible.weapons.flatMap((weapon) =>
  evolutionsOf(weapon).map((evolution) => ({
    name: evolution.id,
    cards: [
      `weapon:${weapon.id}`,
      ...weapon.mods.map(({ id }) => `wm:${weapon.id}:${id}`),
      evolutionCard(weapon, evolution),
    ],
  })),
);
const ARMOURY = ["tesla", "nova", "glaive", "lance", "wake"].map((id) => `weapon:${id}`);
const FULL_BUILDS = [...EVOLVED, ...bible.relics.map(({ id }) => ({ name: id, cards: [...ARMOURY, `relic:${id}`] }))];

function damageWith({ run, seat, x }: Scene, cards: string[]): number {
  run.dev.setInvulnerable(true);
  run.apply({ type: "reseed", seed: 1 });
  place(
    run,
    "dummy",
    lattice(3).map(([across, down]) => [x + 1.5 * across, 1.5 * down]),
  );
  for (const card of cards) run.dev.grant(card, seat);
  run.step([], ticksIn(4));
  return sum(Object.values(run.summary().damageByWeapon));
}

/** Counts of chance events are only this near to their odds. */
const CHANCY = ["crit", "volatile"];

describe.each(Object.entries(SETTINGS))("%s", (_name, open) => {
  test.each(bible.upgrades.filter(({ effect }) => effect === "stat"))(
    "$id gives its $magnitude",
    async ({ id, magnitude }) => {
      const [plain, carded] = [await open({ ruleset: "reactions" }), await open({ ruleset: "reactions" })];
      carded.run.dev.grant(id, carded.seat);
      const gain = GAINS[id]!(carded) - GAINS[id]!(plain);
      expect(Math.abs(gain / magnitude - 1)).toBeLessThan(CHANCY.includes(id) ? 0.35 : 0.06);
    },
  );

  test.each(FULL_BUILDS)("$name fights as it does for a lone pilot in Survival", async ({ cards }) => {
    const [alone, here] = [{ run: await emptySpace(lab), seat: 0, x: 0 }, await open()];
    // From another place, a shot may fall on the other side of an edge.
    expect(Math.abs(damageWith(here, cards) / damageWith(alone, cards) - 1)).toBeLessThan(0.25);
  });

  test("a shield takes its damage first, and a repair restores what it says", async () => {
    const scene = await open();
    const { run, seat } = scene;
    const { maxHp } = run.pilot(seat);
    const [shield, repair] = ["shield", "repair"].map((id) => byId(bible.upgrades, id).magnitude);
    run.dev.grant("shield", seat);
    for (let hit = 0; hit < 8; hit++) {
      hurt(scene);
      run.step([], ticksIn(rules.hurt_grace_s));
    }
    run.dev.grant("repair", seat);
    expect(run.pilot(seat).hp).toBe(maxHp - 8 * THORN_DAMAGE + shield! + repair!);
  });

  test.each(bible.reactions)(
    "the first pilot's $first and this one's $second make $id",
    async ({ id, first, second }) => {
      const scene = await open({ ruleset: "reactions" });
      scene.run.dev.grant(`weapon:tap-${first}`, 0);
      expect(tapping(scene, 10, TOUGH, second).events("reaction")).toMatchObject([{ id }]);
    },
  );

  test("a bomb blasts all round the ship that takes it, and a magnet brings every gem to that ship", async () => {
    const { run, seat, x } = await open();
    place(
      run,
      "dummy",
      lattice(1).map(([dx, dy]) => [x + 16 * dx, 16 * dy]),
      50,
    );
    run.dev.drop("gem", { x: -3000 });
    for (const id of ["bomb", "magnet"]) run.dev.drop(id, { x: x + 5, worth: 50 });
    const taken = new Recording(run, 200).events("collect");
    expect([run.enemyCount, taken.length]).toEqual([0, 3]);
    expect(taken.every(({ pilot }) => pilot === seat)).toBe(true);
  });

  test("a splitter and a hive make mites where there is room", async () => {
    const { run, x } = await open();
    place(run, "splitter", [[x + 300, 0]]);
    run.dev.blast({ x: x + 300, radius: 30 });
    run.step([], 3);
    expect(run.enemyCount).toBe(byId(bible.enemies, "splitter").split_count);
    run.dev.blast({ radius: 1e4 });
    run.dev.setInvulnerable(true);
    place(run, "hive", [[x + 300, 0]]);
    run.step([], ticksIn(10));
    expect(run.enemyCount).toBeGreaterThan(1);
  });

  test("Hard has tougher, angrier enemies, and more gold wherever there is any", async () => {
    const [normal, hard] = [await open(), await open({ difficulty: "hard" })];
    const { damage_times, gold_times } = byId(bible.difficulties, "hard");
    expect(hurt(hard) / hurt(normal)).toBeCloseTo(damage_times, 3);
    const [usual, more] = [normal, hard].map(({ run, seat, x }) => {
      run.dev.grant("weapon:tap-fire", seat);
      place(run, "drifter", [[x + 390, 0]]);
      run.dev.drop("gold", { x, worth: 100 });
      run.step([], ticksIn(5));
      return { hp: run.summary().damageByWeapon["tap-fire"]!, gold: run.pilot(seat).gold };
    });
    expect(more!.hp).toBeGreaterThan(usual!.hp);
    expect(more!.gold).toBe(usual!.gold * gold_times);
    expect(usual!.gold === 0).toBe(normal.run.setup.mode === "swarm");
  });
});
