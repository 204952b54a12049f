// Making and checking `Card` records.
import { CardKind, ELEMENT_COUNT, MAX_BUNDLE_AMOUNT } from "../abi";
import { Numbers } from "../base/columns";
import { addressOf, clear } from "../base/memory";
import { bible, weaponOfMod } from "../content/bible";
import { Card } from "../records";
import { weaponOfLink } from "./perks";
import { evolutionCount } from "./thresholds";

/** A bundle's amounts, by element. */
export function crystalsOf(card: Card): Numbers<u16> {
  return changetype<Numbers<u16>>(addressOf(card) + offsetof<Card>("crystals0"));
}

export function writeCard(card: Card, kind: CardKind, index: i32, mod: i32 = 0): Card {
  clear(card);
  card.kind = <u8>kind;
  card.index = <u8>index;
  card.mod = <u16>mod;
  return card;
}

export function isPerkCard(card: Card): bool {
  return card.kind == CardKind.Relic || card.kind == CardKind.Link;
}

function rowsFor(kind: CardKind): i32 {
  switch (kind) {
    case CardKind.Weapon:
    case CardKind.WeaponMod:
    case CardKind.Evolve:
    case CardKind.Link:
      return bible().weaponCount;
    case CardKind.Crystals:
      return 1;
    case CardKind.Aim:
      return bible().aimCount;
    case CardKind.Upgrade:
      return bible().upgradeCount;
    case CardKind.Relic:
      return bible().relicCount;
    default:
      return 0;
  }
}

/** Whether the card names content that exists, with its unused fields zero. */
export function isValidCard(card: Card): bool {
  let crystals = 0;
  for (let element = 0; element < ELEMENT_COUNT; element++) {
    if (<i32>crystalsOf(card)[element] > MAX_BUNDLE_AMOUNT) return false;
    crystals += crystalsOf(card)[element];
  }
  if (<i32>card.index >= rowsFor(card.kind) || crystals > 0 != (card.kind == CardKind.Crystals)) return false;
  if (card.kind == CardKind.Link) return <i32>card.mod < bible().linkCount && weaponOfLink(card.mod) != <i32>card.index;
  if (card.kind == CardKind.Evolve) return <i32>card.mod < evolutionCount(bible().weapon(card.index));
  return card.kind == CardKind.WeaponMod ? weaponOfMod(card.mod) == <i32>card.index : card.mod == 0;
}
