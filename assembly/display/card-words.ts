// A card's id, name and text, as the package spells and words them.
import { CardKind, ELEMENT_COUNT, Table } from "../abi";
import { bible } from "../content/bible";
import { Facet } from "../generated/limits";
import { crystalsOf } from "../loadout/cards";
import { weaponOfLink } from "../loadout/perks";
import { Card } from "../records";
import { textOf } from "./entries";
import { nameOf, Text } from "./text";

const ABOUT_CRYSTALS = "Crystals are never spent. Each weapon grows as your wallet reaches its thresholds.";

/** The table that has the card's own row. A bundle has none, and is about the elements. */
function tableOf(card: Card): Table {
  switch (<CardKind>card.kind) {
    case CardKind.Weapon:
      return Table.Weapon;
    case CardKind.WeaponMod:
      return Table.Mod;
    case CardKind.Evolve:
      return card.mod == 0 ? Table.Evolution : Table.SecondEvolution;
    case CardKind.Crystals:
      return Table.Element;
    case CardKind.Aim:
      return Table.Aim;
    case CardKind.Upgrade:
      return Table.Upgrade;
    case CardKind.Relic:
      return Table.Relic;
    case CardKind.Link:
      return Table.Link;
  }
  return unreachable();
}

function rowOf(card: Card): i32 {
  const table = tableOf(card);
  if (table == Table.SecondEvolution) return bible().weapon(card.index).secondEvolutionRow;
  return table == Table.Mod || table == Table.Link ? <i32>card.mod : <i32>card.index;
}

function writeBundle(text: Text, card: Card, asId: bool): Text {
  for (let element = 0, written = 0; element < ELEMENT_COUNT; element++) {
    const amount = <f64>crystalsOf(card)[element];
    if (amount == 0) continue;
    if (written++ > 0) text.put(asId ? "," : ", ");
    if (asId) text.id(Table.Element, element).put("=").fixed(amount, 0, "");
    else text.put("+").fixed(amount, 0, "").put(" ").name(Table.Element, element);
  }
  return text;
}

export function writeCardId(text: Text, card: Card): Text {
  const table = tableOf(card);
  if (table == Table.Element) return writeBundle(text.put("crystals:"), card, true);
  if (table == Table.Evolution) return text.put("evolve:").id(Table.Weapon, card.index);
  if (table == Table.SecondEvolution) text.put("evolve:").id(Table.Weapon, card.index).put(":");
  if (table == Table.Mod) text.put("wm:").id(Table.Weapon, card.index).put(":");
  if (table == Table.Link) text.put("link:").id(Table.Weapon, card.index).put(":");
  if (table == Table.Weapon) text.put("weapon:");
  if (table == Table.Relic) text.put("relic:");
  if (table == Table.Aim) text.put("aim:");
  return text.id(table, rowOf(card));
}

export function writeCardName(text: Text, card: Card): Text {
  const table = tableOf(card);
  if (table == Table.Element) return writeBundle(text, card, false);
  if (table == Table.Link)
    return text.name(Table.Weapon, card.index).put(" → ").name(Table.Weapon, weaponOfLink(card.mod));
  return text.put(table == Table.Weapon ? "Add " : "").name(table, rowOf(card));
}

export function writeCardText(text: Text, card: Card): Text {
  const table = tableOf(card);
  if (table == Table.Element) return text.put(ABOUT_CRYSTALS);
  const own = textOf(table, rowOf(card), Facet.Text);
  return table == Table.Link ? text.copy(own, "{from}", nameOf(Table.Weapon, card.index)) : text.copy(own);
}

export function writeCardPrice(text: Text, card: Card): Text {
  return text.copy(textOf(tableOf(card), rowOf(card), Facet.Price));
}
