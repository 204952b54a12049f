// Relics, links and a ship's rule, as every screen shows them.
import { splitCardId } from "../../../host/content/card-id.ts";
import { describeCard } from "../../../host/content/describe-card.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Pilot } from "../../../host/run/api.ts";
import { currentLanguage } from "../../language/current.ts";
import { BUILD } from "../../messages/build.ts";
import { section } from "../kit/facts.ts";
import type { Environment } from "../screen.ts";
import { COLORS } from "../theme.ts";
import { type Child, column, icon, row, text, type Tone, type Widget } from "../widgets.ts";
import { heldLook, type Look, rowOf } from "./names.ts";

type Holder = Pick<Pilot, "weapons" | "relics" | "links">;
type TextSize = Pick<Environment, "textScale">;

/** Past this many, a line of relics and links shows them as icons alone. */
const MAX_NAMED = 3;

export const relicLook = (bible: Bible, id: string): Bible["relics"][number] => rowOf(bible.relics, id);

export const linkLook = (bible: Bible, card: string): Look => ({
  ...describeCard(bible, card, currentLanguage()),
  color: COLORS.link,
});

/** A relic's gain and its price, set alike so that neither is the small print. A sign tells them apart in greyscale. */
export function relicTerms({ textScale }: TextSize, gain: string, price: string, boxed = false): Widget {
  const term = (sign: string, name: string, words: string, tone: Tone): Widget =>
    row(
      { gap: 6, align: "start", tone, ...(boxed && { surface: "highlight", pad: [3, 6] }) },
      icon(sign, { size: 17 * textScale, tone, name }),
      text(words, { style: "small", tone, grow: 1 }),
    );
  return column(
    { gap: boxed ? 3 : 0 },
    term("plus", BUILD.gain(), gain, "good"),
    term("minus", BUILD.price(), price, "danger"),
  );
}

/** The weapon that sets a link off, and the one that it fires. */
export function linkMark(bible: Bible, pilot: Holder, card: string, size: number): Widget {
  const [from, to] = splitCardId(card)
    .names.map((id) => heldLook(bible, pilot, id))
    .map(({ icon: key, color }) => icon(key, { size, color }));
  return row({}, from, icon("next", { size: size * 0.6, color: COLORS.link }), to);
}

/** One line, for a sheet with little room. */
export function perkChips({ textScale }: TextSize, bible: Bible, pilot: Holder): Child {
  const { relics, links } = pilot;
  const size = 18 * textScale;
  const named = relics.length + links.length <= MAX_NAMED;
  const chip = (name: string, mark: Widget, shown: boolean): Widget =>
    row(
      { gap: 4, pad: [2, 5], surface: "inset", role: "listitem", name },
      mark,
      shown && text(name, { style: "small" }),
    );
  const chips = [
    relics.length > 0 && text(BUILD.relics(), { style: "label", color: COLORS.relic }),
    ...relics
      .map((id) => relicLook(bible, id))
      .map(({ name, icon: key, color }) => chip(name, icon(key, { size, color }), named)),
    links.length > 0 && text(BUILD.links(), { style: "label", color: COLORS.link }),
    ...links.map((card) => chip(linkLook(bible, card).name, linkMark(bible, pilot, card, size), false)),
  ];
  return chips.some(Boolean) && row({ wrap: true, gap: 5, rowGap: 3, role: "list" }, ...chips);
}

export function explained({ name, icon: key, color }: Omit<Look, "text">, about: Widget): Widget {
  return row(
    { gap: 8, pad: [3, 6], align: "start", surface: "inset", role: "listitem" },
    icon(key, { size: 34, plate: true, color }),
    column({ grow: 1 }, text(name, { style: "label", color }), about),
  );
}

/** Every rule that the pilot flies by, in its own words. */
export function perkList(env: TextSize, bible: Bible, pilot: Holder & Pick<Pilot, "ship">): Child {
  const { rule, shape, name, color } = rowOf(bible.ships, pilot.ship);
  const said = (words: string): Widget => text(words, { style: "small", tone: "muted" });
  const lines = [
    ...pilot.relics
      .map((id) => relicLook(bible, id))
      .map((relic) => explained(relic, relicTerms(env, relic.text, relic.price))),
    ...pilot.links.map((card) => linkLook(bible, card)).map((link) => explained(link, said(link.text))),
    ...(rule ? [explained({ name, icon: shape, color }, said(rule))] : []),
  ];
  return lines.length > 0 && section(BUILD.rules(), column({ gap: 4, role: "list" }, ...lines));
}
