import { CardKind } from "../../../../assembly/abi.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { REROLL, SKIP, splitCardId } from "../../../../host/content/card-id.ts";
import type { RunSummary, TimelineRow } from "../../../../host/run/api.ts";
import { count } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { RESULTS } from "../../../messages/results.ts";
import type { RunFacts } from "../../../storage/records.ts";
import type { SeatedPilot } from "../../../worker/protocol.ts";
import { type Look, weaponLook } from "../../game/names.ts";
import { linkLook, linkMark, relicLook } from "../../game/perks.ts";
import { cardLook, nameIn, runTime } from "../../game/run-records.ts";
import { COLORS } from "../../theme.ts";
import { bar, column, grid, icon, present, row, text, type Tone, type Widget } from "../../widgets.ts";

/** A sandbox run can reach level 999. Earlier rows than these are only counted. */
const MAX_PICKS_SHOWN = 240;

const ACTIONS: Readonly<Record<string, { name: () => string; icon: string }>> = {
  [REROLL]: { name: RESULTS.rerolled, icon: "reroll" },
  [SKIP]: { name: RESULTS.skipped, icon: "skip" },
};

const elementColor = (bible: Bible, element: unknown): string | undefined =>
  bible.elements.find(({ id }) => id === element)?.color;

export function figures(run: RunFacts, paysGold: boolean, narrow: boolean): Widget {
  const tile = (label: string, key: string, value: string, tone: Tone = "accent"): Widget =>
    row(
      { surface: "glass", pad: [5, 12], gap: 8, role: "group", name: COMMON.figure({ name: label, value }) },
      icon(key, { size: 22, tone }),
      row(
        { grow: 1, gap: 8, rowGap: 0, wrap: true, justify: "between" },
        text(label, { style: "label", tone: "muted" }),
        text(value, { style: "heading", tone: tone === "gold" ? tone : "normal" }),
      ),
    );
  const { breach } = run;
  const tiles = present([
    tile(RESULTS.time(), "clock", runTime((breach ?? run).ticks), breach && "gold"),
    breach && tile(RESULTS.horde(), "swarm", count(breach.horde)),
    tile(RESULTS.kills(), "target", count(run.kills)),
    tile(RESULTS.levelReached(), "star", count(run.level)),
    paysGold && tile(RESULTS.gold(), "gold", COMMON.plus({ amount: count(run.gold) }), "gold"),
  ]);
  return grid({ columns: narrow ? 2 : tiles.length, gap: 8 }, ...tiles);
}

/** Pilots share a weapon's row, so it goes by an evolution's name unless they took different ones. */
function sourceLook(bible: Bible, id: string, pilots: readonly SeatedPilot[]): Omit<Look, "text"> {
  if (!bible.weapons.some((weapon) => weapon.id === id)) return { name: nameIn([], id), icon: "target" };
  const held = pilots.flatMap(({ weapons }) => weapons.filter((weapon) => weapon.id === id));
  const [evolution, other] = new Set(held.flatMap((weapon) => weapon.evolution ?? []));
  return weaponLook(bible, id, other === undefined ? evolution : null);
}

export function damageRows(bible: Bible, { damageByWeapon }: RunSummary, pilots: readonly SeatedPilot[]): Widget[] {
  return shareRows(damageByWeapon, (id) => sourceLook(bible, id, pilots));
}

/** Bars are scaled to the source that did the most. */
export function shareRows(damages: Record<string, number>, lookOf: (id: string) => Omit<Look, "text">): Widget[] {
  const ranked = Object.entries(damages).sort(([, a], [, b]) => b - a);
  const most = ranked[0]?.[1] || 1;
  const total = ranked.reduce((sum, [, damage]) => sum + damage, 0) || 1;
  return ranked.map(([id, damage]) => {
    const { name, icon: key, color } = lookOf(id);
    return row(
      { gap: 10, role: "listitem" },
      icon(key, { size: 26, color }),
      column(
        { grow: 1, gap: 2 },
        row(
          { gap: 8 },
          text(name, { style: "label", grow: 1 }),
          text(RESULTS.damageShare({ damage, share: damage / total }), { style: "small", tone: "muted" }),
        ),
        bar(damage / most, { color, name: RESULTS.weaponDamage({ weapon: name }) }),
      ),
    );
  });
}

/** A line for each pilot who held a relic or a link. */
export function perkRows(bible: Bible, pilots: readonly SeatedPilot[]): Widget[] {
  const chip = (mark: Widget, { name, color }: Look): Widget =>
    row({ gap: 5, pad: [2, 6], surface: "inset" }, mark, text(name, { style: "label", color }));
  return pilots.flatMap((pilot) => {
    const chips = [
      ...pilot.relics
        .map((id) => relicLook(bible, id))
        .map((relic) => chip(icon(relic.icon, { size: 20, color: relic.color }), relic)),
      ...pilot.links.map((card) => chip(linkMark(bible, pilot, card, 20), linkLook(bible, card))),
    ];
    const tag =
      pilots.length > 1 && text(COMMON.pilotTag({ pilot: pilot.seat + 1 }), { style: "label", tone: "muted" });
    return chips.length > 0 ? row({ gap: 5, pad: [3, 0], wrap: true, role: "listitem" }, tag, ...chips) : [];
  });
}

function pickRow(bible: Bible, { level, pilot, picked }: TimelineRow, coop: boolean): Widget {
  const action = ACTIONS[picked];
  const card = action ? { name: action.name(), icon: action.icon, element: null } : cardLook(bible, picked);
  const { kind } = splitCardId(picked);
  const tone = action ? "muted" : kind === CardKind.Evolve ? "gold" : "normal";
  const color = kind === CardKind.Relic ? COLORS.relic : kind === CardKind.Link ? COLORS.link : undefined;
  return row(
    { gap: 8, role: "listitem" },
    icon(card.icon, { size: 20, tone: action ? "muted" : "accent", color: color ?? elementColor(bible, card.element) }),
    text(card.name, { style: "small", tone, color, grow: 1 }),
    text(coop ? RESULTS.pilotLevel({ pilot: pilot + 1, level }) : RESULTS.level({ level }), {
      style: "label",
      tone: "muted",
    }),
  );
}

export function pickRows(bible: Bible, { timeline }: RunSummary): Widget[] {
  const note = (words: string): Widget => text(words, { style: "small", tone: "muted" });
  if (timeline.length === 0) return [note(RESULTS.noPicks())];
  const coop = timeline.some(({ pilot }) => pilot > 0);
  const rows = timeline.slice(-MAX_PICKS_SHOWN).map((pick) => pickRow(bible, pick, coop));
  const earlier = timeline.length - rows.length;
  return earlier > 0 ? [note(RESULTS.earlier({ picks: earlier })), ...rows] : rows;
}
