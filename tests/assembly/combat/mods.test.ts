// Each weapon mod and evolution is recorded beside the plain weapon, and must show everything that its entry asks for.
import { describe, expect, test } from "vitest";
import { EventFlag, Layer, ShotForm, SpriteFlag } from "../../../assembly/abi.ts";
import { PARTS } from "../../../host/content/layout/parts.ts";
import { bible, ticksIn, type Weapon } from "../support/content.ts";
import { DUMMY_RADIUS_PX, emptySpace, grant, lattice, loadLab, place, prick, TOUGH } from "../support/lab.ts";
import { ON_HIT_SIGNS } from "../support/signs.ts";
import { distance, Recording, spritesOn } from "../support/watch.ts";

type Patch = Weapon["evolution"];
type Measure = (weapon: Weapon, cards: string[]) => Promise<number>;

const lab = await loadLab();
const FAR: [number, number][] = [[140, 0]];

async function record(
  weapon: Weapon,
  cards: string[],
  dummies: [number, number][],
  ticks: number,
  hp = TOUGH,
): Promise<Recording> {
  const run = await emptySpace(lab);
  prick(run);
  place(run, "dummy", dummies, hp);
  grant(run, `weapon:${weapon.id}`, ...cards);
  return new Recording(run, ticks);
}

const inCrowd = (weapon: Weapon, cards: string[], hp?: number): Promise<Recording> =>
  record(weapon, cards, lattice(3), ticksIn(Math.min(weapon.duration_s, 3) * 1.5 + 0.6), hp);
const firstTicks = (weapon: Weapon, cards: string[]): Promise<Recording> => record(weapon, cards, FAR, 3);

/** What each number of a patch should raise, if it is above its default. */
const MEASURES = {
  damage_times: async (weapon, cards) => (await inCrowd(weapon, cards)).events("hit")[0]!.value,
  async cooldown_times(weapon, cards) {
    return (await record(weapon, cards, FAR, ticksIn(weapon.cooldown_s * 2))).events("fire")[1]!.at;
  },
  async radius_times(weapon, cards) {
    const seen = await firstTicks(weapon, cards);
    return seen.shots()[0]?.radius ?? seen.events("burst")[0]!.value;
  },
  async speed_times(weapon, cards) {
    const { x, y, prevX, prevY } = (await record(weapon, cards, FAR, 16)).firstShot()[
      weapon.motion === "orbit" ? 15 : 0
    ]!;
    return Math.hypot(x - prevX, y - prevY);
  },
  async range_times(weapon, cards) {
    const beyond = Math.max(weapon.range_px, weapon.radius_px) + DUMMY_RADIUS_PX + 2;
    return (await record(weapon, cards, [[beyond, 0]], 3)).events("fire").length;
  },
  duration_times: async (weapon, cards) => 1 / (await firstTicks(weapon, cards)).shots()[0]!.progress,
  async extra_count(weapon, cards) {
    const seen = await record(weapon, cards, FAR, weapon.form === "pulse" ? 40 : 1);
    return spritesOn(Layer.Shot, seen.views[0]!).length + seen.events("burst").length + seen.events("arc").length;
  },
  async extra_pierce(weapon, cards) {
    const line = Array.from({ length: 10 }, (_, index): [number, number] => [0, 60 + 25 * index]);
    return (await record(weapon, cards, line, 120)).events("hit").length;
  },
} satisfies Record<string, Measure>;

const spread = (numbers: number[]): number => Math.max(...numbers) - Math.min(...numbers);

/** How the first shot moves when a patch replaces the motion. */
const MOTIONS: Partial<Record<Weapon["motion"], (weapon: Weapon, cards: string[]) => Promise<void>>> = {
  async homing(weapon, cards) {
    // Its prey appears only after it has been fired at another.
    const prey = { x: 200, y: -200 };
    const run = await emptySpace(lab);
    place(run, "dummy", [[300, 0]]);
    grant(run, `weapon:${weapon.id}`, ...cards);
    run.step();
    run.dev.blast({ x: 300, radius: 1 });
    place(run, "dummy", [[prey.x, prey.y]]);
    const path = new Recording(run, 120).firstShot();
    const nearest = Math.min(...path.map((at) => distance(at, prey)));
    expect(Math.min(...path.map(({ y }) => y))).toBeLessThan(path[0]!.y - 30);
    expect(nearest).toBeLessThan(distance(path[0]!, prey) - 40);
  },
  async spiral(weapon, cards) {
    const reach = (await record(weapon, cards, FAR, 90)).firstShot().map((at) => distance(at));
    expect(reach.every((px, tick) => tick === 0 || px > reach[tick - 1]!)).toBe(true);
  },
  async sweep(weapon, cards) {
    expect(spread((await record(weapon, cards, FAR, 25)).firstShot().map(({ angle }) => angle))).toBeGreaterThan(0.2);
  },
  async orbit(weapon, cards) {
    const path = (await record(weapon, cards, FAR, 90)).firstShot().slice(15);
    expect(spread(path.map((at) => distance(at)))).toBeLessThan(1);
    expect(distance(path[0]!, path.at(-1)!)).toBeGreaterThan(20);
  },
};

async function expectPatchToShow(weapon: Weapon, patch: Patch, card: string): Promise<void> {
  for (const [field, measure] of Object.entries(MEASURES)) {
    const asked = Math.sign(patch[field as keyof typeof MEASURES] - (field.startsWith("extra") ? 0 : 1));
    if (asked !== 0)
      expect(Math.sign((await measure(weapon, [card])) - (await measure(weapon, []))), field).toBe(asked);
  }
  for (const word of patch.on_hit) {
    const sign = async (cards: string[]): Promise<number> =>
      ON_HIT_SIGNS[word](await inCrowd(weapon, cards, word === "leech" ? 1 : TOUGH));
    expect(await sign([card]), word).toBeGreaterThan(await sign([]));
  }
  if (patch.motion) await MOTIONS[patch.motion]!(weapon, [card]);
  if (patch.form) expect((await firstTicks(weapon, [card])).shots()[0]!.form).toBe(PARTS.Form.indexOf(patch.form));
}

describe.each(bible.weapons)("$id", (weapon) => {
  test.each(weapon.mods)("with $id: $text", async (mod) => {
    expect.hasAssertions();
    await expectPatchToShow(weapon, mod, `wm:${weapon.id}:${mod.id}`);
  });

  test(`evolved: ${weapon.evolution.text}`, async () => {
    const card = `evolve:${weapon.id}`;
    await expectPatchToShow(weapon, weapon.evolution, card);
    const seen = await firstTicks(weapon, [card]);
    expect(seen.events("fire")[0]!.flags & EventFlag.Evolved).not.toBe(0);
    for (const { flags } of seen.shots()) expect(flags & SpriteFlag.Evolved).not.toBe(0);
  });
});

test("the bible's forms begin with the ABI's, under the same numbers", () => {
  const abiForms = Object.keys(ShotForm).filter((key) => isNaN(Number(key)));
  expect(PARTS.Form.slice(0, abiForms.length)).toEqual(abiForms.map((name) => name.toLowerCase()));
});
