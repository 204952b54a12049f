// What the panels show to decide by: figures, what a card closes, its reason, its trial, forks and relics.
import { describe, expect, it } from "vitest";
import { rowOf } from "../../../../web/ui/game/names.ts";
import { flatten } from "../../../../web/ui/layout/layout.ts";
import { TRIAL_WINDOW_ID } from "../../../../web/ui/trial-window.ts";
import { bible, FORK_CARDS, LINK_CARDS, type OfferOptions, RELIC_CARDS, WORDIEST_RELICS } from "../fixtures.ts";
import { DISPLAYS } from "../support.ts";
import { cardId, entering, open, RULESETS } from "./level-up-support.ts";

type Panel = ReturnType<typeof open>;

const textsIn = (panel: Panel, id: string) =>
  flatten(panel.find(id)!).flatMap(({ widget }) => (widget.type === "text" ? widget : []));
const wordsIn = (panel: Panel, id: string): string[] => textsIn(panel, id).map(({ text }) => text);

function played(panel: Panel): string | undefined {
  const widget = panel.find(TRIAL_WINDOW_ID)?.widget;
  return widget?.type === "stack" ? widget.playsTrialOf : undefined;
}

const orbit = rowOf(bible.weapons, "orbit");
const PANELS = [
  ["crystals", "crystals", {}],
  ["card", "reactions", {}],
  ["plain", "reactions", { options: { glass: false } }],
] as const;
const SIZES = ["tv", "phone", "phoneSideways"] as const;

describe.each(PANELS)("the %s panel", (_name, ruleset, given: OfferOptions) => {
  it.each(SIZES)("on a %s gives an evolution's figures, a loss marked as one, and what it closes", (size) => {
    const panel = open(ruleset, { ...given, cards: FORK_CARDS, display: DISPLAYS[size] });
    const widgets = panel.driver.arrangement.nodes.map(({ widget }) => widget);
    const toneOf = (words: string) => widgets.find((widget) => widget.type === "text" && widget.text === words)?.tone;
    expect(["Damage 12 → 18", "Every 3.00 → 0.40\u00a0s", "Shots 5 → 3"].map(toneOf)).toEqual([
      "good",
      "good",
      "danger",
    ]);
    expect(panel.texts()).toContain(`Closes ${orbit.second_evolution!.name}`);
  });

  it("puts an OR between the two sides of a fork, and nowhere else", () => {
    const texts = open(ruleset, { ...given, cards: FORK_CARDS }).texts();
    const marks = [orbit.evolution.name, "OR", orbit.second_evolution!.name];
    expect(texts.filter((text) => marks.includes(text))).toEqual(marks);
    expect(open(ruleset, given).texts()).not.toContain("OR");
  });

  it.each(SIZES)("on a %s sets each relic's price on its card, in the type of its gain", (size) => {
    const panel = open(ruleset, { ...given, cards: RELIC_CARDS, source: "boss", display: DISPLAYS[size] });
    for (const [at, card] of panel.cards().entries()) {
      const { text, price } = rowOf(bible.relics, WORDIEST_RELICS[at]!);
      const terms = textsIn(panel, card).filter((widget) => [text, price].includes(widget.text));
      expect(terms.map(({ style, tone }) => [style, tone])).toEqual([
        ["small", "good"],
        ["small", "danger"],
      ]);
      expect(panel.find(card)!.widget.name).toContain(`Price: ${price}`);
    }
    expect(panel.texts()).toContain("BOSS RELIC");
    expect(panel.texts().join()).not.toContain("LEVEL");
  });

  it("counts the links that a last link closes", () => {
    expect(open(ruleset, { ...given, cards: LINK_CARDS }).texts()).toContain("Last link: closes 3 others");
  });

  it("shows each card's trial on the card, and tells a screen reader", () => {
    const panel = open(ruleset, { ...given, cards: FORK_CARDS });
    const changes = panel.cards().map((card) => wordsIn(panel, card).filter((text) => /^([+-]?\d+%|new)$/.test(text)));
    expect(changes).toEqual([
      ["+125%", "-17%", "0%"],
      ["+11%", "+13%", "+1%"],
      ["+25%", "new", "+25%"],
    ]);
    expect(panel.find(panel.cards()[0]!)!.widget.name).toContain("+125% against a crowd, -17% against a boss");
  });

  it.each(SIZES)("on a %s moves nothing when the trials arrive, and takes a pick before they do", (size) => {
    const options = { ...given, display: DISPLAYS[size] };
    const [waiting, arrived] = [open(ruleset, { ...options, trials: new Map() }), open(ruleset, options)];
    const places = ({ driver }: Panel) =>
      driver.arrangement.nodes.filter(({ widget }) => widget.id !== undefined).map(({ key, rect }) => [key, rect]);
    expect(waiting.texts()).toContain("…");
    expect(places(waiting)).toEqual(places(arrived));
    waiting.press("confirm");
    expect(waiting.answers()).toHaveLength(1);
  });

  it("keeps no room for trials in a run that has none", () => {
    const panel = open(ruleset, { ...given, trials: undefined, playsTrials: false });
    expect(panel.texts().filter((text) => ["…", "Crowd"].includes(text))).toEqual([]);
  });
});

describe.each(RULESETS)("in %s", (ruleset) => {
  const onward = ruleset === "crystals" ? "down" : "right";

  it("the reason stands beside the badge, and goes with it", () => {
    const panel = open(ruleset);
    expect(wordsIn(panel, panel.cards()[0]!)).toEqual(expect.arrayContaining(["BEST", "evolves Orbit"]));
    panel.show({ options: { showRanks: false } });
    expect(panel.texts()).not.toContain("evolves Orbit");
  });

  it("the window plays the focused card once the cards have landed, in SHIP STATS too, and never in a list", () => {
    expect(played(entering(ruleset))).toBeUndefined();
    const panel = open(ruleset, { cards: FORK_CARDS });
    const ids = panel.cards().map(cardId);
    expect(played(panel)).toBe(ids[0]);
    panel.step(onward);
    expect([played(panel), panel.find(TRIAL_WINDOW_ID)!.within]).toEqual([ids[1], undefined]);
    panel.press("stats");
    panel.press("next");
    expect([played(panel), panel.find(TRIAL_WINDOW_ID)!.within]).toEqual([ids[2], undefined]);
  });

  it("there is no window where it is switched off", () => {
    expect(played(open(ruleset, { playsTrials: false }))).toBeUndefined();
  });

  it("SHIP STATS marks the evolution that a card closes, and spells out the relics held", () => {
    const panel = open(ruleset, { cards: FORK_CARDS });
    panel.press("stats");
    expect(panel.texts()).toContain(`${orbit.second_evolution!.name} (closed)`);
    expect(panel.texts()).toContain(rowOf(bible.relics, WORDIEST_RELICS[3]!).price);
    panel.press("next");
    expect(panel.texts()).toContain(`${orbit.evolution.name} (closed)`);
  });
});

it.each(["phone", "phoneSideways"] as const)("on a %s, the first tap moves no card from under the second", (size) => {
  const panel = open("crystals", { display: DISPLAYS[size], device: "touch" });
  const before = panel.cards().map(panel.rectOf);
  for (const card of panel.cards()) {
    panel.tap(card);
    expect(wordsIn(panel, card)).toContain("TAP TO CHOOSE");
    expect(panel.cards().map(panel.rectOf)).toEqual(before);
  }
});
