import { expect, it } from "vitest";
import { evolutionGiven, evolutionsOf } from "../../../../host/content/evolutions.ts";
import { CodexScreen } from "../../../../web/ui/screens/codex/index.ts";
import { bible } from "../fixtures.ts";
import { DISPLAYS, drive } from "../support.ts";

/** The text of each entry's page, as a player finds it by stepping down a chapter's list. */
function pagesOf(chapter: string, rows: readonly { id: string }[]): string[] {
  const codex = drive(new CodexScreen(bible));
  for (let turn = 0; turn < 9 && !codex.find(`list:${chapter}`); turn++) codex.press("next");
  codex.driver.focusOn(`${chapter}:${rows[0]!.id}`);
  return rows.map(({ id }) => {
    codex.wait();
    expect(codex.find(`page:${chapter}:${id}`)).toBeDefined();
    const page = codex.texts().join("\n");
    codex.step("down");
    return page;
  });
}

const elementName = (id: string): string => bible.elements.find((element) => element.id === id)!.name;

it("shows every threshold of every weapon from the start", () => {
  const pages = pagesOf("weapons", bible.weapons);
  for (const [at, weapon] of bible.weapons.entries()) {
    for (const { gives, amount, element } of weapon.rules) {
      const { name, text } = weapon.mods.find(({ id }) => id === gives) ?? evolutionGiven(weapon, gives)!;
      expect(pages[at]).toContain(`${name}\n${amount} ${elementName(element)}\n${text}`);
    }
  }
});

it("has a page for every evolution, which names the one that it closes", () => {
  const rows = bible.weapons.flatMap((weapon) =>
    evolutionsOf(weapon).map((own, at, both) => ({ id: `${weapon.id}:${own.id}`, own, twin: both[1 - at]! })),
  );
  for (const [at, page] of pagesOf("evolutions", rows).entries()) {
    expect(page).toContain(rows[at]!.own.text);
    expect(page).toContain(`IT CLOSES\n${rows[at]!.twin.name}`);
  }
});

it("gives every relic's price with its gain, and every ship's rule", () => {
  for (const [at, page] of pagesOf("relics", bible.relics).entries())
    expect(page).toContain(`${bible.relics[at]!.text}\n${bible.relics[at]!.price}`);
  for (const [at, page] of pagesOf("ships", bible.ships).entries()) expect(page).toContain(bible.ships[at]!.rule);
});

it("has a page for every link, with no place left unfilled", () => {
  for (const page of pagesOf("links", bible.links)) expect(page).toMatch(/^[^{}]*the linked weapon[^{}]*$/i);
});

it("turns its chapters with the shoulder buttons on a phone too", () => {
  const codex = drive(new CodexScreen(bible), { display: DISPLAYS.phoneSideways });
  codex.press("next");
  codex.wait();
  expect(codex.find("list:evolutions")).toBeDefined();
});

it("shows every reaction with its pair", () => {
  const pages = pagesOf("reactions", bible.reactions);
  for (const [at, { name, first, second, text }] of bible.reactions.entries()) {
    expect(pages[at]).toContain(`${name}\n${elementName(first)} + ${elementName(second)}\n${text}`);
  }
});

it.each([
  ["crystals", bible.elements],
  ["upgrades", bible.upgrades],
  ["enemies", bible.enemies],
  ["ships", bible.ships],
])("has a page for each of the %s", (chapter, rows) => {
  for (const [at, page] of pagesOf(chapter, rows).entries()) {
    expect(page).toContain(rows[at]!.text);
    expect(page).not.toMatch(/undefined|NaN/);
  }
});

it("comes back from a page to its entry", () => {
  const codex = drive(new CodexScreen(bible), { display: DISPLAYS.phoneSideways });
  codex.step("down", "down");
  codex.wait();
  codex.step("right", "left");
  expect(codex.focus()).toBe(`weapons:${bible.weapons[2]!.id}`);
});

it("on an upright phone opens a page over the list, and goes back to the list", () => {
  const codex = drive(new CodexScreen(bible), { display: DISPLAYS.phone, device: "touch" });
  codex.tap("weapons:orbit");
  expect(codex.texts()).toContain("5 Cold");
  codex.tap("back");
  expect([codex.find("weapons:orbit") !== undefined, codex.outcomes]).toEqual([true, []]);
  codex.tap("back");
  expect(codex.outcomes).toEqual(["back"]);
});
