// Every attack of every enemy, in each phase: it happens, and it is announced at least half a second before.
import { describe, expect, test } from "vitest";
import { HazardForm, Layer, WarningForm } from "../../../assembly/abi.ts";
import { bible, idsOf, sum, ticksIn, type Enemy } from "../support/content.ts";
import { emptySpace, loadLab, place, TOUGH } from "../support/lab.ts";
import { distance, Recording, isWinding, spritesOn, stepPx, type SeenEnemy, type View } from "../support/watch.ts";

type Attack = Enemy["attacks"][number];

/** The ticks just before and after an attack, and the attacker in each. */
interface Moment {
  before: View;
  after: View;
  self: (view: View) => SeenEnemy | undefined;
}

const WARNING_TICKS = ticksIn(0.5);
const lab = await loadLab();
const rowOf = (id: string): number => idsOf(bible.enemies).indexOf(id);

const freshSprites = (layer: Layer, form: number, view: View) =>
  spritesOn(layer, view).filter((sprite) => sprite.form === form && sprite.progress <= 0.02);
const bulletsOf = ({ after }: Moment) => freshSprites(Layer.Hazard, HazardForm.Bullet, after);
const countOf = (kind: number, { enemies }: View): number => enemies.filter((enemy) => enemy.kind === kind).length;

/** Whether a moment shows this attack. Heals and shields have events of their own. */
const SIGNS: Record<Attack["pattern"], (moment: Moment, attack: Attack) => boolean> = {
  charge: ({ after, self }, { speed_px_per_s }) => Math.abs(stepPx(self(after)!) * 60 - speed_px_per_s) < 30,
  fan: (moment, { count }) => bulletsOf(moment).length === count,
  ring(moment, { count }) {
    const bullets = bulletsOf(moment);
    return bullets.length === count && Math.abs(sum(bullets.map(({ angle }) => Math.cos(angle)))) < 0.01;
  },
  mortar: ({ after }, { count }) => freshSprites(Layer.Warning, WarningForm.Circle, after).length === count,
  mine: ({ after }) => freshSprites(Layer.Hazard, HazardForm.Mine, after).length === 1,
  detonate: ({ after, self }) => self(after) === undefined,
  summon: ({ before, after }, { minion, count }) =>
    countOf(rowOf(minion!), after) - countOf(rowOf(minion!), before) === count,
  blink({ before, after, self }) {
    const mark = spritesOn(Layer.Warning, before).find(({ form }) => form === WarningForm.Arrival);
    return mark !== undefined && distance(self(before)!, mark) > 50 && distance(self(after)!, mark) < 20;
  },
  heal: () => true,
  shield: () => true,
};

/** The patterns that put something on the field, and so must mark where. */
const MARKED: Attack["pattern"][] = ["charge", "fan", "ring", "detonate", "blink", "summon"];

async function recordPhase(enemy: Enemy, phase: number): Promise<Recording> {
  const phases = enemy.attacks.at(-1)!.phase + 1;
  const run = await emptySpace(lab);
  run.dev.setInvulnerable(true);
  place(run, enemy.id, [[260, 0]], TOUGH);
  if (phase > 0) run.dev.drop("bomb", { worth: Math.round((TOUGH * (phase + 0.5)) / phases / (1 - enemy.armor)) });
  const attacks = [enemy.attacks[0]!, ...enemy.attacks.filter((attack) => attack.phase === phase)];
  return new Recording(run, ticksIn(3 + sum(attacks.map(({ warn_s, rest_s }) => warn_s + rest_s + 1))));
}

describe.each(bible.enemies.filter(({ attacks }) => attacks.length > 0))("$id", (enemy) => {
  const self = ({ enemies }: View): SeenEnemy | undefined => enemies.find(({ kind }) => kind === rowOf(enemy.id));

  test.each([...new Set(enemy.attacks.map(({ phase }) => phase))])(
    "warns of each attack of phase %i, then makes it",
    async (phase) => {
      const recording = await recordPhase(enemy, phase);
      const changes = recording.events("bossPhase");
      expect(changes.map(({ value }) => value)).toEqual(phase > 0 ? [phase] : []);

      const inPhase = ({ id, at }: { id: string | null; at: number }): boolean =>
        id === enemy.id && at > (changes[0]?.at ?? 0);
      for (const attack of enemy.attacks.filter((candidate) => candidate.phase === phase)) {
        const events = recording.events(["heal", "shield"].includes(attack.pattern) ? "enemyAid" : "enemyAttack");
        const made = events.filter(inPhase).find(({ at }) => {
          const [before, after] = [recording.views[at - 1]!, recording.views[at + 1]];
          return after !== undefined && SIGNS[attack.pattern]({ before, after, self }, attack);
        });
        expect(made, attack.pattern).toBeDefined();
        for (const view of recording.views.slice(made!.at - WARNING_TICKS, made!.at)) {
          expect(isWinding(self(view)!), attack.pattern).toBe(true);
          const marks = spritesOn(Layer.Warning, view).filter(({ kind }) => kind === rowOf(enemy.id));
          if (MARKED.includes(attack.pattern)) expect(marks, attack.pattern).not.toEqual([]);
        }
      }
    },
  );
});

test("a shell shows its circle for half a second or more, and then lands on it", async () => {
  const enemy = bible.enemies.find(({ attacks }) => attacks[0]?.pattern === "mortar")!;
  const recording = await recordPhase(enemy, 0);
  const [blast] = recording.events("enemyBlast");
  for (const view of recording.views.slice(blast!.at - WARNING_TICKS, blast!.at)) {
    expect(spritesOn(Layer.Warning, view)).toContainEqual(
      expect.objectContaining({ x: blast!.x, radius: blast!.value }),
    );
  }
});

test.each(bible.enemies.filter(({ boss }) => boss))(
  "the boss $id shows its health, and leaves its prize",
  async (boss) => {
    const run = await emptySpace(lab);
    run.dev.setInvulnerable(true);
    place(run, boss.id, [[60, 0]], 1000);
    run.dev.drop("bomb", { worth: 400 });
    run.step([], 3);
    expect(run.info().boss).toEqual({ id: boss.id, health: expect.closeTo(1 - 0.4 * (1 - boss.armor), 3) });
    run.dev.blast({ radius: 200 });
    run.step();
    if (run.offer()) run.skip();
    const loot = new Recording(run, 90).events("collect").map(({ id, value }) => [id, value]);
    expect(Object.fromEntries(loot)).toMatchObject({ gem: boss.xp, gold: boss.gold, repair: expect.any(Number) });
    expect(run.info().boss).toBeNull();
  },
);
