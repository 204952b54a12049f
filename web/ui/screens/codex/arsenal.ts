// The chapters on what a pilot can have. Every figure is read from the bible.
import { type Evolution, evolutionGiven, evolutionsOf, giftOf } from "../../../../host/content/evolutions.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { decimal } from "../../../language/format.ts";
import { CODEX } from "../../../messages/codex.ts";
import { COMMON } from "../../../messages/common.ts";
import { fact, section } from "../../kit/index.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import { nameIn } from "../../game/run-records.ts";
import { column, icon, row, text, type Widget } from "../../widgets.ts";
import { type Entry, isSold, note, tile, tiles } from "./entry.ts";

type Weapon = Bible["weapons"][number];
type Rule = Weapon["rules"][number];

const elementOf = (bible: Bible, id: string): Bible["elements"][number] | undefined =>
  bible.elements.find((element) => element.id === id);

const needOf = (bible: Bible, rule: Rule | undefined): string =>
  rule
    ? CODEX.crystalAmount({ amount: rule.amount, element: nameIn(bible.elements, rule.element) })
    : CODEX.reactionsOnly();

const ruleFor = (weapon: Weapon, gift: string): Rule | undefined => weapon.rules.find(({ gives }) => gives === gift);

/** What a rule or a card gives, beside what it takes. */
function reward(look: Pick<Entry, "icon" | "color">, title: string, about: string, need: string, gold = false): Widget {
  return row(
    { gap: 10, pad: [5, 10], surface: gold ? "highlight" : "inset", tone: gold ? "gold" : undefined, role: "listitem" },
    icon(look.icon, { size: 24, color: look.color, tone: gold ? "gold" : "accent" }),
    column(
      { grow: 1 },
      row(
        { gap: 8 },
        text(title, { style: "label", tone: gold ? "gold" : "normal", grow: 1 }),
        need !== "" && text(need, { style: "label", color: look.color, align: "end" }),
      ),
      text(about, { style: "small", tone: "muted" }),
    ),
  );
}

/** A rule as its element's page lists it. */
function threshold(bible: Bible, weapon: Weapon, rule: Rule): Widget {
  const evolution = evolutionGiven(weapon, rule.gives);
  const patch = evolution ?? rowOf(weapon.mods, rule.gives);
  const gain = evolution ? CODEX.evolvesInto({ evolution: patch.name }) : patch.name;
  const look = { icon: evolution?.icon ?? weapon.icon, color: elementOf(bible, rule.element)?.color };
  const title = CODEX.weaponGain({ weapon: weapon.name, gain });
  return reward(look, title, patch.text, needOf(bible, rule), evolution !== undefined);
}

function modReward(bible: Bible, weapon: Weapon, mod: Weapon["mods"][number]): Widget {
  const rule = ruleFor(weapon, mod.id);
  const look = (rule && elementOf(bible, rule.element)) ?? { icon: "wrench" };
  return reward(look, mod.name, mod.text, needOf(bible, rule));
}

function evolutionReward(bible: Bible, weapon: Weapon, evolution: Evolution, gold: boolean): Widget {
  const rule = ruleFor(weapon, giftOf(weapon, evolution));
  const look = { icon: evolution.icon ?? weapon.icon, color: rule && elementOf(bible, rule.element)?.color };
  return reward(look, evolution.name, evolution.text, needOf(bible, rule), gold);
}

function weaponDetails(bible: Bible, weapon: Weapon): Widget[] {
  const evolutions = evolutionsOf(weapon);
  return [
    section(
      CODEX.forks({ evolutions: evolutions.length }),
      ...evolutions.map((evolution) => evolutionReward(bible, weapon, evolution, true)),
    ),
    section(CODEX.mods(), ...weapon.mods.map((mod) => modReward(bible, weapon, mod))),
    note(CODEX.earned({ mods: bible.rules.evolve_after_mods })),
    section(
      CODEX.beforeUpgrades(),
      fact(
        CODEX.damage(),
        weapon.count > 1
          ? CODEX.several({ count: weapon.count, what: decimal(weapon.damage) })
          : decimal(weapon.damage),
      ),
      fact(CODEX.firesEvery(), COMMON.seconds({ seconds: weapon.cooldown_s })),
    ),
  ];
}

export function weaponEntries(bible: Bible): Entry[] {
  return bible.weapons.map((weapon) => {
    const sold = isSold(bible, "unlock_weapon", weapon.id);
    const kind = (sold ? CODEX.soldWeapon : CODEX.weapon)({ element: nameIn(bible.elements, weapon.element) });
    return { ...weapon, kind, color: elementOf(bible, weapon.element)?.color, details: weaponDetails(bible, weapon) };
  });
}

function evolutionEntry(bible: Bible, weapon: Weapon, evolution: Evolution): Entry {
  const rule = ruleFor(weapon, giftOf(weapon, evolution));
  const twin = evolutionsOf(weapon).find(({ id }) => id !== evolution.id);
  const mods = Math.min(bible.rules.evolve_after_mods, weapon.mods.length);
  return {
    ...weaponLook(bible, weapon.id, evolution.id),
    id: `${weapon.id}:${evolution.id}`,
    kind: CODEX.evolutionOf({ weapon: weapon.name }),
    details: [
      tiles(
        rule && tile(CODEX.inCrystals(), needOf(bible, rule), "gold"),
        tile(CODEX.inReactions(), CODEX.afterMods({ mods }), "gold"),
      ),
      twin && section(CODEX.closes(), evolutionReward(bible, weapon, twin, false)),
      twin && note(CODEX.aboutForks()),
    ],
  };
}

export const evolutionEntries = (bible: Bible): Entry[] =>
  bible.weapons.flatMap((weapon) => evolutionsOf(weapon).map((evolution) => evolutionEntry(bible, weapon, evolution)));

export function crystalEntries(bible: Bible): Entry[] {
  return bible.elements.map((element) => {
    const fed = bible.weapons
      .flatMap((weapon) => weapon.rules.filter((rule) => rule.element === element.id).map((rule) => ({ weapon, rule })))
      .sort((a, b) => a.rule.amount - b.rule.amount)
      .map(({ weapon, rule }) => threshold(bible, weapon, rule));
    return { ...element, kind: CODEX.neverSpent(), details: [section(CODEX.thresholds(), ...fed)] };
  });
}

export function reactionEntries(bible: Bible): Entry[] {
  const { aura_s, reaction_cooldown_s } = bible.rules;
  const how = CODEX.howToReact({ seconds: aura_s });
  return bible.reactions.map((reaction) => {
    const pair = [reaction.first, reaction.second].flatMap((id) => elementOf(bible, id) ?? []);
    const half = (element: (typeof pair)[number]): Widget =>
      column(
        { gap: 4, align: "center" },
        icon(element.icon, { size: 40, color: element.color }),
        text(element.name, { style: "label", color: element.color }),
      );
    const halves = pair.map(half).flatMap((shown, at) => (at > 0 ? [icon("plus", { tone: "muted" }), shown] : [shown]));
    const details = [
      row({ gap: 24, pad: 10, justify: "center", surface: "inset" }, ...halves),
      tiles(
        tile(CODEX.damage(), CODEX.ofTheHit({ share: reaction.damage_times })),
        tile(CODEX.radius(), decimal(reaction.radius_px)),
        tile(CODEX.cooldown(), COMMON.seconds({ seconds: reaction_cooldown_s })),
      ),
      note(how),
    ];
    const kind = CODEX.pair({
      first: nameIn(bible.elements, reaction.first),
      second: nameIn(bible.elements, reaction.second),
    });
    return { ...reaction, kind, icon: pair[0]?.icon ?? "sparkle", color: pair[0]?.color, partner: pair[1], details };
  });
}
