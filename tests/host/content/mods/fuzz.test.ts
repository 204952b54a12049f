import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { MAX_REACH, outlineOf } from "../../../../host/content/art/outline.ts";
import { MAX_SEGMENTS } from "../../../../host/content/art/problems.ts";
import { ART } from "../../../../host/content/art/tables.ts";
import { defaultBible } from "../../../../host/content/default-bible.ts";
import { ModdedContent } from "../../../../host/content/mods/apply.ts";
import { MOD_CONTENT, type ModSource, readMod } from "../../../../host/content/mods/format.ts";
import { type Schema, unwrapped } from "../../../../host/content/mods/structure.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { loadCore, ShardwakeError } from "../../../../host/index.ts";
import { autoplay } from "../../../../host/run/autoplay.ts";
import { internalsOf } from "../../../../host/run/run.ts";
import { Sounds } from "../../../../web/audio/sounds.ts";
import { Icons } from "../../../../web/ui/icons/icons.ts";
import { mutationsOf, patience, runs } from "../../../fuzzing.ts";
import { applied, example, exampleText, modOf } from "./support.ts";

/** The modded bible, or undefined for a proper refusal. Anything else that is thrown fails the test. */
function unlessRefused(read: () => ModSource): Bible | undefined {
  try {
    const content = new ModdedContent(defaultBible);
    content.add(read());
    return content.bible;
  } catch (thrown) {
    if (!(thrown instanceof ShardwakeError)) throw thrown;
    for (const line of thrown.message.split("\n")) expect(line).toMatch(/^f\b\P{Cc}{1,5000}$/u);
    return undefined;
  }
}

const bibleWith = (json: unknown): Bible | undefined => unlessRefused(() => ({ file: "f", json }));

test("any bytes are a mod or a refusal", patience, () => {
  const good = Buffer.from(exampleText);
  const spliced = fc
    .tuple(fc.nat(good.length), fc.nat(4), fc.uint8Array({ maxLength: 3 }))
    .map(([at, cut, put]) => Buffer.concat([good.subarray(0, at), put, good.subarray(at + cut)]));
  const reads = (bytes: Uint8Array): void => void unlessRefused(() => readMod(bytes, "f"));
  fc.assert(fc.property(fc.oneof(spliced, fc.uint8Array()), reads), runs(80));
});

test("an altered mod is refused, or plays, and leaves the prototypes alone", patience, async () => {
  const plays = async (json: unknown): Promise<void> => {
    const bible = bibleWith(json);
    if (bible) expect((await (await loadCore({ bible })).start({ seed: 1 })).step([], 30)).toBeGreaterThan(0);
  };
  await fc.assert(fc.asyncProperty(mutationsOf(example), plays), runs(40));
  expect(bibleWith(JSON.parse('{"__proto__":{"x":1},"rules":{"__proto__":{"x":1}}}'))).toBeUndefined();
  expect({}).not.toHaveProperty("x");
});

/** A value that the schema takes, with its numbers mostly at the ends of their ranges. */
function extreme(field: Schema): fc.Arbitrary<unknown> {
  const schema = unwrapped(field);
  if (schema instanceof z.ZodNumber) {
    const [min, max] = [schema.minValue!, schema.maxValue!];
    return fc.constantFrom(min, max, Math.min(max, Math.max(min, Math.round((min + max) / 8))));
  }
  if (schema instanceof z.ZodTuple) return fc.tuple(...schema.def.items.map(extreme));
  if (schema instanceof z.ZodEnum) return fc.constantFrom(...schema.options);
  if (schema instanceof z.ZodArray) return fc.array(extreme(schema.element), { minLength: 1, maxLength: 3 });
  return schema instanceof z.ZodBoolean ? fc.boolean() : fc.constant(undefined);
}

const extremes = ({ shape }: z.ZodObject, requiredKeys: string[] = []): fc.Arbitrary<Record<string, unknown>> =>
  fc.record(Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, extreme(field)])), { requiredKeys });

test("a shape that is taken is small and finite, also as an icon", patience, () => {
  const figureSchema = ART.shape.shapes.unwrap().element.shape.body.unwrap().element;
  const coordinate = fc.constantFrom("0", "-0", ".5", "-1.45", "1", "0.0000000001", "9".repeat(400));
  const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 4 }).map((all) => all.join(" "));
  const figure = fc
    .tuple(extremes(figureSchema), fc.constantFrom("points", "polygon", "star", "arc"), points)
    .map(([{ polygon, star, arc, ...rest }, source, text]) => ({
      ...rest,
      [source]: { points: text, polygon, star, arc }[source],
    }));
  let taken = 0;
  const holds = (part: string, one: object): void => {
    const bible = bibleWith(modOf({ shapes: [{ id: "odd", [part]: [one] }] }));
    if (!bible) return;
    taken++;
    const corners = Object.values(outlineOf(bible.shapes![0]!)).flat(3) as number[];
    expect(corners.length).toBeLessThanOrEqual(4 * MAX_SEGMENTS);
    expect(corners.filter((value) => !(Math.abs(value) <= MAX_REACH))).toEqual([]);
    expect(JSON.stringify(new Icons(bible).get("odd"))).not.toMatch(/NaN|Infinity/);
  };
  fc.assert(fc.property(fc.constantFrom("body", "lines", "core"), figure, holds), runs(60));
  expect(taken).toBeGreaterThan(0);
});

test("a sound that is taken can be scheduled", patience, () => {
  const toneSchema = ART.shape.sounds.unwrap().element.shape.tones.element;
  const tones = fc.array(extremes(toneSchema, ["wave", "hz", "length_s", "gain"]), { minLength: 1, maxLength: 2 });
  let taken = 0;
  const holds = (given: object[]): void => {
    const bible = bibleWith(modOf({ sounds: [{ id: "event-kill", tones: given }] }));
    for (const { hz, toHz, gain, attackS = 0.004, lengthS } of bible ? new Sounds(bible).event("kill") : []) {
      taken++;
      // An exponential ramp throws at zero, and the swell must end before the fade does.
      expect([Math.min(hz, toHz, gain) > 0, gain <= 1, attackS < lengthS - 0.01]).toEqual([true, true, true]);
    }
  };
  fc.assert(fc.property(tones, holds), runs(20));
  expect(taken).toBeGreaterThan(0);
});

test(
  "with any numbers and parts that are allowed, a run goes on in the memory that it began with",
  patience,
  async () => {
    const { weapons, enemies, rules } = MOD_CONTENT.shape;
    const plainKeys = (schema: z.ZodObject): z.ZodObject =>
      z.object(
        Object.fromEntries(
          Object.entries(schema.shape).filter(([key]) => !/^(mods|rules|attacks|bundle_m..|.*evolution)$/.test(key)),
        ),
      );
    const patch = extremes(weapons.element.shape.evolution);
    const changes = fc.record({
      weapon: extremes(plainKeys(weapons.element)),
      patches: fc.array(patch, { minLength: 4, maxLength: 4 }),
      enemy: extremes(plainKeys(enemies.element)),
      attack: extremes(enemies.element.shape.attacks.unwrap().element, ["pattern", "rest_s", "range_px"]),
      rules: extremes(plainKeys(rules)),
    });
    const odd = modOf({ enemies: [{ ...defaultBible.enemies[0], id: "odd" }] }, "odd");
    const modIds = applied(example)
      .bible.weapons.at(-1)!
      .mods.map(({ id }) => id);
    const plays = async (given: typeof changes extends fc.Arbitrary<infer Value> ? Value : never): Promise<void> => {
      const mod = modOf({
        weapons: [
          {
            ...given.weapon,
            id: "skipper",
            pierce: 8,
            mods: given.patches.map((one, at) => ({ ...one, id: modIds[at], extra_count: 4, extra_pierce: 2 })),
          },
        ],
        enemies: [{ ...given.enemy, id: "odd", splits_into: "odd", attacks: [{ ...given.attack, minion: "odd" }] }],
        rules: given.rules,
      });
      const run = await (
        await loadCore({ mods: [example, odd, mod] })
      ).start({ seed: 1, ship: "manta", sandbox: true });
      const { memory } = internalsOf(run).instance.call;
      const bytes = memory.buffer.byteLength;
      run.dev.setInvulnerable(true);
      run.dev.grant("crystals:cold=16,lightning=12,void=16,light=8");
      run.dev.spawn("odd", { x: 150, y: 0, count: 20 });
      autoplay(run, { untilTick: 90 });
      expect([run.tick, memory.buffer.byteLength]).toEqual([90, bytes]);
      expect(run.frame().x.every(Number.isFinite)).toBe(true);
    };
    await fc.assert(fc.asyncProperty(changes, plays), { ...runs(8), endOnFailure: true });
  },
);
