import { describe, expect, it } from "vitest";
import { rowOf } from "../../../../web/ui/game/names.ts";
import { flatten } from "../../../../web/ui/layout/layout.ts";
import { ReadyScreen } from "../../../../web/ui/screens/ready.ts";
import { bible, BUNDLE, EARLY_CARDS, FRESH_PILOT, FULL_PILOT, REACTION_CARDS } from "../fixtures.ts";
import { DISPLAYS, drive } from "../support.ts";
import { cardId, open } from "./level-up-support.ts";

type Panel = ReturnType<typeof open>;

const badges = (panel: Panel): string[] => panel.texts().filter((text) => /^(BEST|GOOD|OK|WEAK)$/.test(text));
const widgetsIn = (panel: Panel, id: string) => flatten(panel.find(id)!).map(({ widget }) => widget);
const wordsIn = (panel: Panel, id: string): string =>
  widgetsIn(panel, id)
    .flatMap((widget) => (widget.type === "text" ? [widget.text] : []))
    .join(" ");

describe("the crystals panel", () => {
  it("lists cards best first with badges by position, and a dead card is WEAK", () => {
    const panel = open("crystals");
    expect(panel.cards().map(cardId)).toEqual([BUNDLE, "crit", "catalyst"]);
    expect(badges(panel)).toEqual(["BEST", "GOOD", "WEAK"]);
    expect(badges(open("crystals", { cards: EARLY_CARDS, pilot: FRESH_PILOT }))).toEqual(["BEST", "GOOD", "OK"]);
  });

  it("hides badges and keeps roll order as soon as ranks are off", () => {
    const panel = open("crystals");
    panel.show({ options: { showRanks: false } });
    expect(panel.cards().map(cardId)).toEqual(["catalyst", "crit", BUNDLE]);
    expect(badges(panel)).toEqual([]);
  });

  it("lists every change of the focused card by name, with its evolution highlighted", () => {
    const panel = open("crystals");
    const [orbit, well] = ["orbit", "well"].map((id) => rowOf(bible.weapons, id));
    const words = wordsIn(panel, "changes");
    for (const mod of [orbit!.mods[3], well!.mods[2], well!.mods[3]]) expect(words).toContain(mod!.name);
    expect(words).toContain(`EVOLVE → ${orbit!.evolution.name}`);
    expect(words).toContain(`Void 12→18 next: ${well!.name} evolve @21`);
    expect(
      widgetsIn(panel, "changes").filter((widget) => "surface" in widget && widget.surface === "highlight"),
    ).toHaveLength(1);
  });

  it("follows the focus, and says why a dead card does nothing", () => {
    const panel = open("crystals");
    panel.step("down");
    expect(wordsIn(panel, "changes")).toContain("40% → 50%");
    expect(wordsIn(panel, "build")).toContain("→50%");
    panel.step("down");
    expect(wordsIn(panel, "changes")).toBe("Reactions are off in Crystals");
  });

  it("shows under an upgrade the thresholds that the wallet is nearest to, leaving out those that it has met", () => {
    const { name, rules, mods } = rowOf(bible.weapons, "blaster");
    const [met, next] = rules.filter(({ gives }) => gives !== "evolve");
    const weapons = [{ id: "blaster", level: 1, evolved: false, mods: [met!.gives] }];
    const pilot = { ...FRESH_PILOT, weapons, crystals: { [next!.element]: next!.amount - 1 } };
    const words = wordsIn(open("crystals", { pilot, cards: EARLY_CARDS.slice(1, 2) }), "changes");
    const nearest = `${name} + ${rowOf(mods, next!.gives).name} ${next!.amount - 1}/${next!.amount}`;
    expect(words).toContain(`NEXT FROM CRYSTALS ${nearest}`);
    expect(words).not.toContain(rowOf(mods, met!.gives).name);
  });

  it("shows the whole build", () => {
    const panel = open("crystals");
    panel.step("up");
    const words = wordsIn(panel, "build");
    const names = widgetsIn(panel, "build").map(({ name }) => name);
    expect(names).toContain(`${rowOf(bible.weapons, "blaster").evolution.name}, level 6, evolved`);
    expect(names).toContain(`${rowOf(bible.weapons, "orbit").name}, level 3`);
    expect(names).toContain(`${bible.upgrades[0]!.name} ×3`);
    for (const { id, name } of bible.elements) expect(words).toContain(`${name} ${FULL_PILOT.crystals[id]}`);
    for (const { name } of bible.stats.filter((stat) => !stat.needs_reactions)) expect(words).toContain(name);
  });

  it.each([
    ["tv", "pad"],
    ["tv", "remote"],
    ["tablet", "touch"],
    ["desktop", "keyboard"],
  ] as const)("needs no scrolling with a full build on a %s with a %s", (display, device) => {
    expect(
      open("crystals", { display: DISPLAYS[display], device }).driver.arrangement.lists.map(({ key }) => key),
    ).toEqual([]);
  });

  it("on a phone, focuses a card at the first tap and picks it at the second, the first card too", () => {
    const panel = open("crystals", { display: DISPLAYS.phone, device: "touch" });
    const [first, second] = panel.cards();
    panel.tap(first!);
    panel.tap(second!);
    expect([panel.outcomes, panel.focus()]).toEqual([[], second]);
    expect(wordsIn(panel, "changes")).toContain("40% → 50%");
    panel.tap(second!);
    expect(panel.answers()).toEqual(["crit"]);
  });
});

describe("the card panel", () => {
  const [evolution, stat, mod] = REACTION_CARDS.map(([id]) => id);

  it("has three cards in a row", () => {
    const panel = open("reactions");
    expect(panel.cards().map((id) => panel.rectOf(id).y)).toEqual(Array(3).fill(panel.rectOf(panel.focus()!).y));
  });

  it.each(["tv", "phone"] as const)("puts the best card first on a %s, with badges by position", (display) => {
    const panel = open("reactions", { display: DISPLAYS[display] });
    expect(panel.cards().map(cardId)).toEqual([evolution, mod, stat]);
    expect(badges(panel)).toEqual(["BEST", "GOOD", "OK"]);
  });

  it("cycles with left and right in a narrow window too", () => {
    const panel = open("reactions", { display: DISPLAYS.phone, device: "keyboard" });
    panel.step("right", "down");
    expect(panel.focus()).toBe(panel.cards()[2]);
  });

  it("marks a dead card WEAK", () => {
    const panel = open("reactions", { cards: [["crit", 0, [], "Already at its cap"], ...REACTION_CARDS.slice(1)] });
    expect([badges(panel), cardId(panel.cards()[2])]).toEqual([["BEST", "GOOD", "WEAK"], "crit"]);
  });

  it("hides badges and keeps roll order as soon as ranks are off", () => {
    const panel = open("reactions");
    panel.show({ options: { showRanks: false } });
    expect([badges(panel), panel.cards().map(cardId)]).toEqual([[], [evolution, stat, mod]]);
  });

  it("picks at one tap, since each card shows all that it does", () => {
    const panel = open("reactions", { display: DISPLAYS.phone, device: "touch" });
    expect(wordsIn(panel, panel.cards()[2]!)).toContain("150% → 175%");
    panel.tap(panel.cards()[2]!);
    expect(panel.answers()).toEqual(["lingering"]);
  });

  it("names every upgrade taken in SHIP STATS, however many there are", () => {
    const panel = open("reactions");
    panel.press("stats");
    expect(panel.texts()).toContain(`${bible.upgrades[0]!.name} ×3`);
  });

  it("previews the focused card against the build in SHIP STATS", () => {
    const panel = open("reactions");
    panel.step("left");
    panel.press("stats");
    expect(panel.texts()).toEqual(expect.arrayContaining(["150% → 175%", "→175%"]));
  });
});

describe("READY", () => {
  it.each([0.5, 3])("holds for %s s, takes no input, and lets go once", (holdS) => {
    const ready = drive(new ReadyScreen(holdS));
    ready.wait(holdS - 0.01);
    expect([ready.press("confirm"), ready.texts(), ready.outcomes]).toEqual([false, ["READY"], []]);
    ready.wait(0.02);
    ready.wait(1);
    expect(ready.outcomes).toEqual(["go"]);
  });

  it("lets go on its first frame when the hold is zero", () => {
    expect(drive(new ReadyScreen(0)).outcomes).toEqual(["go"]);
  });
});
