// What the panels say of a card is true of the build that the pilot has now.
import { beforeEach, expect, it } from "vitest";
import { loadCore, type Ruleset, type Run } from "../../../../host/index.ts";
import { LevelUpScreen } from "../../../../web/ui/screens/level-up/index.ts";
import { quietRun } from "../../../host/support.ts";
import { offerModel } from "../fixtures.ts";
import { DISPLAYS, drive, type DriveOptions } from "../support.ts";

let run: Run;
beforeEach(async () => {
  run = await quietRun(await loadCore(), { ruleset: "crystals" });
});

/** The card is previewed, and the panel has come in. */
function panelWith(id: string, options: DriveOptions = {}, ruleset: Ruleset = "crystals") {
  const model = offerModel(ruleset, { pilot: run.pilot(0) });
  const ids = [id, "damage", "haste"];
  const effects = Object.fromEntries(ids.map((card) => [card, run.upgradeEffects(card)]));
  const screen = new LevelUpScreen({ ...model, offer: { ...model.offer, ids, ranked: ids, effects } });
  const panel = drive(screen, options);
  panel.wait(1);
  return panel;
}

it.each(["crystals:light=1", "wm:blaster:twin"])("calls an evolved weapon by its new name, for %s", (id) => {
  run.dev.grant("evolve:blaster");
  const panel = panelWith(id);
  const shown = panel.texts();
  panel.press("stats");
  panel.wait();
  expect(shown.filter((text) => text.includes("Starfall")).length).toBeGreaterThan(1);
  expect(panel.texts()).toContain("HOW STARFALL GROWS");
  expect([...shown, ...panel.texts()].filter((text) => /blaster/i.test(text))).toEqual([]);
});

it.each(["crystals", "reactions"] as const)("in %s, tells a larger hull from its repair", (ruleset) => {
  const texts = panelWith("hull", {}, ruleset).texts().join("|");
  expect(texts.match(/100 → 125/g)).toHaveLength(1);
  expect(texts).toContain("Repair|+25");
});

it("shows in SHIP STATS how a new weapon grows, and a held one again for the next card", () => {
  const panel = panelWith("weapon:nova");
  panel.press("stats");
  panel.wait(1);
  expect(panel.texts()).toEqual(expect.arrayContaining(["WITH NOVA", "HOW NOVA GROWS"]));
  panel.press("next");
  panel.wait();
  expect(panel.texts()).toContain("HOW BLASTER GROWS");
});

it("on a phone gives the build what a short preview leaves, and scrolls it only for a finger", () => {
  const panel = panelWith("crit", { display: DISPLAYS.phone, device: "touch" });
  for (let second = 0; second < 6; second++) {
    panel.wait(1);
    expect(panel.find("build:list")?.scrolled?.by ?? 0).toBe(0);
  }
  expect(panel.rectOf("build").height).toBeGreaterThan(3 * panel.rectOf("changes").height);
});
