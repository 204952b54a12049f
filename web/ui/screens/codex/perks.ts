// The chapters on what changes a rule: relics and links.
import { linkText } from "../../../../host/content/describe-card.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { CODEX } from "../../../messages/codex.ts";
import { weaponLook } from "../../game/names.ts";
import { relicTerms } from "../../game/perks.ts";
import { bonusFacts } from "../../game/ship-facts.ts";
import { COLORS } from "../../theme.ts";
import { icon, row, text } from "../../widgets.ts";
import { type Entry, isSold, note } from "./entry.ts";

export function relicEntries(bible: Bible): Entry[] {
  return bible.relics.map((relic) => ({
    ...relic,
    kind: isSold(bible, "unlock_relic", relic.id) ? CODEX.soldRelic() : CODEX.relic(),
    // Its text is only its gain, which must not stand above its price.
    text: "",
    details: [
      relicTerms({ textScale: 1 }, relic.text, relic.price, true),
      ...bonusFacts(bible, relic.bonuses),
      note(CODEX.aboutRelics()),
    ],
  }));
}

export function linkEntries(bible: Bible): Entry[] {
  return bible.links.map((link) => {
    const { name, icon: key, color } = weaponLook(bible, link.id);
    const chain = row(
      { gap: 12, pad: 10, justify: "center", wrap: true, surface: "inset" },
      text(CODEX.anyWeapon(), { style: "label" }),
      icon("next", { color: COLORS.link }),
      row({ gap: 8 }, icon(key, { size: 40, color }), text(name, { style: "label", color })),
    );
    return {
      ...link,
      color,
      text: linkText(link, CODEX.linkSource()),
      kind: CODEX.link({ weapon: name }),
      details: [chain, note(CODEX.aboutLinks())],
    };
  });
}
