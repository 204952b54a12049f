// Each weapon mod and evolution is recorded beside the plain weapon, and must show everything that its entry asks for.
import { describe, expect, test } from "vitest";
import { EventFlag, Layer, ShotForm, SpriteFlag } from "../../../assembly/abi.ts";
import { evolutionCard, evolutionsOf } from "../../../host/content/evolutions.ts";
import { PARTS } from "../../../host/content/layout/parts.ts";
import { bible, ticksIn, type Weapon } from "../support/content.ts";
import { DUMMY_RADIUS_PX, emptySpace, grant, lattice, loadLab, place, prick, TOUGH } from "../support/lab.ts";
import { ON_HIT_SIGNS } from "../support/signs.ts";
import { distance, Recording, RIGHT, spritesOn } from "../support/watch.ts";

type Patch = Weapon["evolution"];
type Places = [number, number][];
type Measure = (weapon: Weapon, cards: string[]) => Promise<number>;

const partsOf = ({ emitter, motion, form }: Patch): Partial<Weapon> =>
  Object.fromEntries(Object.entries({ emitter, motion, form }).filter(([, part]) => part));

/** An evolution's numbers are measured against a control, whose evolution has its parts and none of its numbers. */
function controlOf(weapon: Weapon): Weapon {
  const [evolution, second_evolution] = evolutionsOf(weapon).map((patch) => {
    return { id: patch.id, name: patch.name, text: "", on_hit: patch.on_hit, ...partsOf(patch) } as Patch;
  });
  return { ...weapon, id: `${weapon.id}-control`, evolution: evolution!, second_evolution };
}

const lab = await loadLab(({ weapons }) => weapons.push(...bible.weapons.map(controlOf)));
const FAR: Places = [[140, 0]];

async function record(weapon: Weapon, cards: string[], dummies: Places, ticks: number, hp = TOUGH): Promise<Recording> {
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
    return (await record(weapon, cards, FAR, ticksIn(weapon.cooldown_s * 4.5))).events("fire")[1]!.at;
  },
  async radius_times(weapon, cards) {
    const seen = await firstTicks(weapon, cards);
    return seen.shots()[0]?.radius ?? seen.events("burst")[0]!.value;
  },
  async blast_times(weapon, cards) {
    if (weapon.motion === "orbit") return distance((await record(weapon, cards, FAR, 16)).firstShot()[15]!);
    if (weapon.form === "chain" || weapon.form === "coil") {
      const widening = Array.from(
        { length: 12 },
        (_, gap) =>
          [
            [20, 0],
            [20, 90 + 5 * gap],
          ] as Places,
      );
      const seen = await Promise.all(widening.map((pair) => record(weapon, cards, pair, 1)));
      return seen.filter((recording) => recording.events("arc").length > 1).length;
    }
    const withBlast = weapon.mods
      .filter(({ on_hit }) => on_hit.includes("explode"))
      .map(({ id }) => `wm:${weapon.id}:${id}`);
    return (await inCrowd(weapon, [...cards, ...withBlast])).events("burst")[0]!.value;
  },
  async speed_times(weapon, cards) {
    const path = (await record(weapon, cards, FAR, 16)).firstShot();
    if (weapon.motion === "spin") return distance(path[0]!, path[1]);
    const { x, y, prevX, prevY } = path[weapon.motion === "orbit" ? 15 : 0]!;
    return Math.hypot(x - prevX, y - prevY);
  },
  async range_times(weapon, cards) {
    if (weapon.emitter === "rear") {
      const run = await emptySpace(lab);
      place(run, "dummy", [[weapon.range_px + 30, 60]]);
      grant(run, `weapon:${weapon.id}`, ...cards);
      if (weapon.form === "turret") return new Recording(run, 3).shots(ShotForm.Shard).length;
      return Math.max(...new Recording(run, 120, [RIGHT]).shots().map(({ length }) => length));
    }
    const beyond = Math.max(weapon.range_px, weapon.radius_px) + DUMMY_RADIUS_PX + 2;
    return (await record(weapon, cards, [[beyond, 0]], 3)).events("fire").length;
  },
  duration_times: async (weapon, cards) => 1 / (await firstTicks(weapon, cards)).shots()[0]!.progress,
  async extra_count(weapon, cards) {
    const seen = await record(weapon, cards, FAR, weapon.form === "pulse" ? 40 : 1);
    return spritesOn(Layer.Shot, seen.views[0]!).length + seen.events("burst").length + seen.events("arc").length;
  },
  async extra_pierce(weapon, cards) {
    const line = Array.from({ length: 14 }, (_, index): [number, number] => [0, 60 + 25 * index]);
    const seen = await record(weapon, cards, line, 120);
    return seen.events("hit").length / seen.events("fire").length;
  },
} satisfies Record<string, Measure>;

const spread = (numbers: number[]): number => Math.max(...numbers) - Math.min(...numbers);

/** How the first shot moves when a patch replaces the motion. parts.test.ts has the other motions. */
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

/** `plain` is the weapon and the cards that the patch's numbers are measured against. */
async function expectNumbersToShow(
  weapon: Weapon,
  patch: Patch,
  card: string,
  plain: [Weapon, string[]],
): Promise<void> {
  const asks = { ...patch, blast_times: patch.blast_times === 1 ? 1 : patch.blast_times * patch.radius_times };
  for (const [field, measure] of Object.entries(MEASURES)) {
    const asked = Math.sign(asks[field as keyof typeof MEASURES] - (field.startsWith("extra") ? 0 : 1));
    if (asked === 0) continue;
    const after = await measure({ ...weapon, ...partsOf(patch) }, [card]);
    expect(Math.sign(after - (await measure({ ...plain[0], ...partsOf(patch) }, plain[1]))), field).toBe(asked);
  }
}

async function expectEffectsToShow(weapon: Weapon, patch: Patch, card: string): Promise<void> {
  for (const word of patch.on_hit) {
    const signOf = ON_HIT_SIGNS[word];
    if (!signOf) continue;
    const needsKills = word === "leech" || word === "rupture";
    const sign = async (cards: string[]): Promise<number> =>
      signOf(await inCrowd(weapon, cards, needsKills ? 1 : TOUGH));
    expect(await sign([card]), word).toBeGreaterThan(await sign([]));
  }
}

describe.each(bible.weapons)("$id", (weapon) => {
  test.each(weapon.mods)("with $id: $text", async (mod) => {
    expect.hasAssertions();
    const card = `wm:${weapon.id}:${mod.id}`;
    await expectNumbersToShow(weapon, mod, card, [weapon, []]);
    await expectEffectsToShow(weapon, mod, card);
  });

  describe.each(evolutionsOf(weapon))("as $id", (evolution) => {
    const card = evolutionCard(weapon, evolution);

    test(evolution.text, async () => {
      const control = controlOf(weapon);
      await expectNumbersToShow(weapon, evolution, card, [control, [evolutionCard(control, evolution)]]);
      await expectEffectsToShow(weapon, evolution, card);
      if (evolution.motion) await MOTIONS[evolution.motion]?.(weapon, [card]);
      const seen = await firstTicks(weapon, [card]);
      if (evolution.form)
        expect(seen.shots()[0]!.form).toBe(PARTS.Form.indexOf(evolution.form.replace("coil", "turret") as never));
      expect(seen.events("fire")[0]!.flags & EventFlag.Evolved).not.toBe(0);
      for (const { flags } of seen.shots()) expect(flags & SpriteFlag.Evolved).not.toBe(0);
    });

    test("still has a use for each mod", async () => {
      const run = await emptySpace(lab);
      grant(run, `weapon:${weapon.id}`, card);
      expect(weapon.mods.filter(({ id }) => run.upgradeEffects(`wm:${weapon.id}:${id}`).dead)).toEqual([]);
    });
  });
});

test("the bible's forms begin with the ABI's, under the same numbers", () => {
  const abiForms = Object.keys(ShotForm).filter((key) => isNaN(Number(key)));
  expect(PARTS.Form.slice(0, abiForms.length)).toEqual(abiForms.map((name) => name.toLowerCase()));
});
