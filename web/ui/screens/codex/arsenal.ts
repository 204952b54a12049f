// The chapters on what a pilot can have. Every figure is read from the bible.
import type { Bible } from "../../../../host/content/schema.ts";
import { decimal } from "../../../language/format.ts";
import { CODEX } from "../../../messages/codex.ts";
import { COMMON } from "../../../messages/common.ts";
import { fact, section } from "../../kit/index.ts";
import { nameIn } from "../../game/run-records.ts";
import { column, icon, row, text, type Widget } from "../../widgets.ts";
import { type Entry, tile, tiles } from "./entry.ts";

type Weapon = Bible["weapons"][number];
type Rule = Weapon["rules"][number];

const elementOf = (bible: Bible, id: string): Bible["elements"][number] | undefined =>
  bible.elements.find((element) => element.id === id);

const evolves = (rule: Rule): boolean => rule.gives === "evolve";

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

function threshold(bible: Bible, weapon: Weapon, rule: Rule, underElement: boolean): Widget {
  const element = elementOf(bible, rule.element);
  const patch = weapon.mods.find(({ id }) => id === rule.gives) ?? weapon.evolution;
  const gain = evolves(rule) ? CODEX.evolvesInto({ evolution: patch.name }) : patch.name;
  const look = { icon: underElement ? weapon.icon : (element?.icon ?? "sparkle"), color: element?.color };
  const need = CODEX.crystalAmount({ amount: rule.amount, element: nameIn(bible.elements, rule.element) });
  return reward(
    look,
    underElement ? CODEX.weaponGain({ weapon: weapon.name, gain }) : gain,
    patch.text,
    need,
    evolves(rule),
  );
}

function weaponDetails(bible: Bible, weapon: Weapon): Widget[] {
  const unruled = [...weapon.mods, { ...weapon.evolution, id: "evolve" }]
    .filter(({ id }) => !weapon.rules.some(({ gives }) => gives === id))
    .map((patch) => reward({ icon: "wrench" }, patch.name, patch.text, CODEX.reactionsOnly()));
  const earned = CODEX.earned({ mods: bible.rules.evolve_after_mods });
  return [
    section(CODEX.thresholds(), ...weapon.rules.map((rule) => threshold(bible, weapon, rule, false)), ...unruled),
    text(earned, { style: "small", tone: "muted" }),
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
    const sold = bible.meta_upgrades.some(({ effect, target }) => effect === "unlock_weapon" && target === weapon.id);
    const kind = (sold ? CODEX.soldWeapon : CODEX.weapon)({ element: nameIn(bible.elements, weapon.element) });
    return { ...weapon, kind, color: elementOf(bible, weapon.element)?.color, details: weaponDetails(bible, weapon) };
  });
}

export function crystalEntries(bible: Bible): Entry[] {
  return bible.elements.map((element) => {
    const fed = bible.weapons
      .flatMap((weapon) => weapon.rules.filter((rule) => rule.element === element.id).map((rule) => ({ weapon, rule })))
      .sort((a, b) => a.rule.amount - b.rule.amount)
      .map(({ weapon, rule }) => threshold(bible, weapon, rule, true));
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
      text(how, { style: "small", tone: "muted" }),
    ];
    const kind = CODEX.pair({
      first: nameIn(bible.elements, reaction.first),
      second: nameIn(bible.elements, reaction.second),
    });
    return { ...reaction, kind, icon: pair[0]?.icon ?? "sparkle", color: pair[0]?.color, partner: pair[1], details };
  });
}
