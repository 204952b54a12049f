import { describe, expect, test } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { describeCard } from "../../../host/content/describe-card.ts";
import { loadCore } from "../../../host/index.ts";
import { editedBible, quietRun } from "../support.ts";

const core = await loadCore();
const orbit = defaultBible.weapons.find(({ id }) => id === "orbit")!;
const everyCard = [
  ...defaultBible.weapons.flatMap(({ id, mods }) => [
    `weapon:${id}`,
    `evolve:${id}`,
    ...mods.map((mod) => `wm:${id}:${mod.id}`),
  ]),
  ...defaultBible.aims.map(({ id }) => `aim:${id}`),
  ...defaultBible.upgrades.map(({ id }) => id),
  "crystals:fire=4,light=2",
];

describe("a preview", () => {
  test("of a bundle lists the rules it crosses, then each element with its next rule", async () => {
    const bible = editedBible(({ weapons }) => {
      for (const weapon of weapons) weapon.rules = [];
      weapons.find(({ id }) => id === "orbit")!.rules = [
        { element: "cold", amount: 5, gives: "shard" },
        { element: "void", amount: 18, gives: "evolve" },
      ];
    });
    const run = await quietRun(await loadCore({ bible }));
    run.dev.grant("weapon:orbit");
    run.dev.grant("crystals:void=9");
    expect(run.upgradeEffects("crystals:cold=5,void=3")).toEqual({
      kind: "crystal",
      headline: "+5 Cold, +3 Void",
      changes: [
        { target: "orbit", detail: "shard", evolve: false },
        { target: "cold", detail: "Cold 0→5", evolve: false },
        { target: "void", detail: "Void 9→12, next: Orbit evolve @18", evolve: false },
      ],
      details: ["rule", "wallet", "wallet"].map((kind) => expect.objectContaining({ kind })),
      figures: expect.arrayContaining([expect.objectContaining({ weapon: "orbit", figure: "count" })]),
      closes: [],
      why: { kind: "adds-mods", weapon: "orbit", count: 1 },
      dead: false,
      score: expect.any(Number),
    });
    expect(run.upgradeEffects("crystals:void=9").changes[0]).toEqual({
      target: "orbit",
      detail: "EVOLVE",
      evolve: true,
    });
    expect(run.upgradeEffects("crystals:void=3").details).toEqual([
      {
        kind: "wallet",
        target: "void",
        before: 9,
        after: 12,
        next: { weapon: "orbit", mod: null, evolution: "event-horizon", amount: 18 },
      },
    ]);
  });

  test("of a weapon says that it is new", async () => {
    expect((await quietRun(core)).upgradeEffects("weapon:orbit")).toMatchObject({
      kind: "weapon",
      headline: "Add Orbit",
      changes: [{ target: "orbit", detail: "new weapon", evolve: false }],
    });
  });

  test("of a stat shows now and after in the stat's format", async () => {
    const bible = editedBible(({ upgrades }) => (upgrades.find(({ id }) => id === "damage")!.magnitude = 0.125));
    const { changes } = (await quietRun(await loadCore({ bible }))).upgradeEffects("damage");
    expect(changes).toEqual([{ target: "damage", detail: "100% → 112.5%", evolve: false }]);
  });

  test("of a dead card says why", async () => {
    const effects = (await quietRun(core)).upgradeEffects("catalyst");
    expect(effects).toMatchObject({
      dead: true,
      score: 0,
      reason: "Reactions are off in Crystals",
      cause: "needsReactions",
    });
  });

  test("of any card has words for everything", async () => {
    const run = await quietRun(core, { ruleset: "reactions" });
    for (const id of everyCard) {
      const { headline, changes, dead, reason } = run.upgradeEffects(id);
      const words = [headline, ...changes.flatMap(({ target, detail }) => [target, detail]), ...(dead ? [reason] : [])];
      for (const word of words) expect(word, id).toMatch(/^(?!.*(undefined|NaN)).+$/);
    }
  });
});

describe("a card's description", () => {
  test("has a name, a text and an icon for every card", () => {
    for (const id of everyCard) {
      const { name, text, icon } = describeCard(defaultBible, id);
      expect([name, text, icon], id).not.toContain("");
    }
  });

  test("gives a mod its own name with its weapon's icon and element", () => {
    const { name } = orbit.mods.find(({ id }) => id === "shard")!;
    const expected = { kind: "weaponMod", name, icon: orbit.icon, element: orbit.element };
    expect(describeCard(defaultBible, "wm:orbit:shard")).toMatchObject(expected);
  });

  test("gives a bundle the element of its largest share", () => {
    const expected = { name: "+1 Fire, +3 Void", element: "void" };
    expect(describeCard(defaultBible, "crystals:fire=1,void=3")).toMatchObject(expected);
  });
});
