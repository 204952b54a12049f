// The panels with what the real core says of the real bible's cards.
import { beforeAll, describe, expect, it } from "vitest";
import { evolutionCard, evolutionsOf } from "../../../../host/content/evolutions.ts";
import { loadCore, type Ruleset, type Run } from "../../../../host/index.ts";
import { LevelUpScreen } from "../../../../web/ui/screens/level-up/index.ts";
import { viewportOf } from "../../../../web/ui/viewport.ts";
import { quietRun } from "../../../host/support.ts";
import { bible, offerModel } from "../fixtures.ts";
import { layoutFaults } from "../layout-faults.ts";
import { DISPLAYS, drive } from "../support.ts";

const scripted = bible.modes.flatMap(({ offers = [] }) => offers.flatMap(({ cards }) => cards));
const SHARED = [
  ...bible.weapons.map(({ id }) => `weapon:${id}`),
  ...bible.upgrades.map(({ id }) => id),
  ...bible.aims.map(({ id }) => `aim:${id}`),
  ...bible.relics.map(({ id }) => `relic:${id}`),
  ...bible.links.filter(({ id }) => id !== "blaster").map(({ id }) => `link:blaster:${id}`),
];
const CARDS: Record<Ruleset, string[]> = {
  crystals: [...SHARED, ...new Set(scripted.filter((id) => id.startsWith("crystals:")))],
  reactions: [
    ...SHARED,
    ...bible.weapons.flatMap((weapon) => [
      ...evolutionsOf(weapon).map((evolution) => evolutionCard(weapon, evolution)),
      ...weapon.mods.map((mod) => `wm:${weapon.id}:${mod.id}`),
    ]),
  ],
};
const TIGHTEST = [
  { display: DISPLAYS.tv, device: "remote" },
  { display: { ...DISPLAYS.phoneSideways, textScale: 1.3 }, device: "touch" },
] as const;

/** The card is focused, beside two others. */
function panelWith(run: Run, ruleset: Ruleset, id: string): LevelUpScreen {
  const model = offerModel(ruleset, { pilot: run.pilot(0) });
  const ids = [id, ...["damage", "hull", "haste"].filter((other) => other !== id)].slice(0, 3);
  const effects = Object.fromEntries(ids.map((card) => [card, run.upgradeEffects(card)]));
  return new LevelUpScreen({ ...model, offer: { ...model.offer, ids, ranked: ids, effects } });
}

describe.each(["crystals", "reactions"] as const)("the %s panel", (ruleset) => {
  let run: Run;
  beforeAll(async () => {
    run = await quietRun(await loadCore(), { ruleset });
    for (const id of ["orbit", "tesla", "well", "wake"]) run.dev.grant(`weapon:${id}`);
  });

  it("shows every card cleanly and by name, in the tightest layouts", () => {
    const ids = new Set(
      [...bible.weapons, ...bible.weapons.flatMap(({ mods }) => mods), ...bible.stats].map(({ id }) => id),
    );
    const faults = CARDS[ruleset].flatMap((id) =>
      TIGHTEST.flatMap((options) => {
        const panel = drive(panelWith(run, ruleset, id), options);
        const rawIds = panel.texts().filter((text) => ids.has(text.replace(/^\+ /, "")));
        return [...layoutFaults(panel.driver.arrangement.root!, viewportOf(options.display)), ...rawIds].map(
          (fault) => `${id}: ${fault}`,
        );
      }),
    );
    expect(faults).toEqual([]);
  });

  it("on a TV shows all of any card but a bundle without scrolling", () => {
    const scrolls = (id: string): boolean =>
      drive(panelWith(run, ruleset, id), TIGHTEST[0]).driver.arrangement.lists.length > 0;
    expect(CARDS[ruleset].filter((id) => !id.startsWith("crystals:")).filter(scrolls)).toEqual([]);
  });
});

it("previewing a stat moves no row of the build on a TV", async () => {
  const run = await quietRun(await loadCore(), { ruleset: "crystals" });
  const lastRowAt = (id: string): number | undefined =>
    drive(panelWith(run, "crystals", id), TIGHTEST[0]).driver.arrangement.nodes.find(
      ({ widget }) => widget.type === "text" && widget.text === bible.aims[0]!.name,
    )?.rect.y;
  const ids = bible.upgrades.map(({ id }) => id);
  expect(lastRowAt("damage")).toBeGreaterThan(0);
  expect(ids.filter((id) => lastRowAt(id) !== lastRowAt("damage"))).toEqual([]);
});
