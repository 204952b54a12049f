// Follows docs/content.md.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readBible } from "../../../host/content/bible.ts";
import { describeCard } from "../../../host/content/describe-card.ts";
import { BIBLE } from "../../../host/content/layout/bible.ts";
import { OBJECTIVES, PARTS } from "../../../host/content/layout/parts.ts";
import { loadCore, type Setup } from "../../../host/index.ts";
import { editedBible, levelUp, quietRun } from "../../host/support.ts";
import { emptySpace, grant, loadLab, place, TAP_TICKS, TOUGH } from "../support/lab.ts";
import { Recording } from "../support/watch.ts";

const page = readFileSync("docs/content.md", "utf8");
const [weapon, relic, shopItem] = [...page.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json!));
const consoleCards = [...page.matchAll(/dev\.grant\("(.*?)"\)/g)].map(([, card]) => card!);

function edited(...shopItems: never[]) {
  const bible = editedBible((bible) => {
    // Whoever follows the page has added them to the shipped bible already.
    bible.weapons = [...bible.weapons.filter(({ id }) => id !== weapon.id), weapon];
    bible.meta_upgrades = [...bible.meta_upgrades.filter(({ id }) => id !== shopItem.id), ...shopItems];
  });
  return readBible(JSON.stringify(bible, null, "\t"), "bible.json");
}

async function isOffered(bible: unknown, setup: Partial<Setup>): Promise<boolean> {
  const run = await quietRun(await loadCore({ bible }), setup);
  levelUp(run);
  return Array.from({ length: 100 }).some(() => {
    run.dev.resetUpgrades();
    return run.offer()!.ids.includes("weapon:skipper");
  });
}

describe("the weapon that the page adds", () => {
  const bible = edited();

  test.each(["crystals", "reactions"] as const)("is offered in %s", async (ruleset) => {
    expect(await isOffered(bible, { ruleset })).toBe(true);
  });

  test("has its words and its preview", async () => {
    const run = await quietRun(await loadCore({ bible }));
    expect(describeCard(bible, "weapon:skipper")).toMatchObject({ name: "Skipper", element: "cold" });
    expect(run.upgradeEffects("weapon:skipper")).toMatchObject({ headline: "Add Skipper", dead: false });
  });

  test("skips round corners, and explodes once the console's cards have evolved it", async () => {
    const core = await loadCore({ bible });
    const recorded = async (...cards: string[]): Promise<Recording> => {
      const run = await quietRun(core);
      place(
        run,
        "drifter",
        [
          [200, 0],
          [200, 120],
          [320, 150],
        ],
        TOUGH,
      );
      grant(run, ...cards);
      return new Recording(run, 70);
    };
    const plain = await recorded(consoleCards[0]!);
    expect(plain.events("hit").filter(({ id }) => id === "skipper")).toHaveLength(3);
    expect(plain.events("burst")).toEqual([]);
    expect((await recorded(...consoleCards)).events("burst").length).toBeGreaterThanOrEqual(3);
  });

  test("must be bought once the shop sells it", async () => {
    const sold = edited(shopItem as never);
    expect([await isOffered(sold, {}), await isOffered(sold, { shop: { [shopItem.id]: 1 } })]).toEqual([false, true]);
  });
});

test("the relic that the page shows sets off a blast at every fifth kill by fire", async () => {
  const run = await emptySpace(await loadLab(({ relics }) => relics.push(relic)));
  grant(run, "weapon:tap-fire", `relic:${relic.id}`);
  place(
    run,
    "dummy",
    [0, 1, 2, 3, 4].map((post) => [300 - 150 * post, 200]),
    1,
  );
  const seen = new Recording(run, 5 * TAP_TICKS);
  expect(seen.events("relic").map(({ at }) => at)).toEqual([seen.events("kill")[4]!.at]);
  expect(seen.events("burst")).toHaveLength(1);
});

test("the page names every list of the bible and every part", () => {
  const { Emitter, Motion, Form, OnHit, Movement, Pattern, Formation } = PARTS;
  const perkParts = [PARTS.Trigger, PARTS.Condition, PARTS.Counter, PARTS.Victim, PARTS.PerkEffect];
  const lists = Object.entries(BIBLE.fields).flatMap(([key, { packing }]) => (packing ? [key] : []));
  const words = [lists, Emitter, Motion, Form, OnHit, Movement, Pattern, Formation, OBJECTIVES, ...perkParts].flat();
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});
