// One pilot's hull, XP and loadout.
import { count } from "../../../language/format.ts";
import { BUILD } from "../../../messages/build.ts";
import { COMMON } from "../../../messages/common.ts";
import { HUD } from "../../../messages/hud.ts";
import type { RunState, SeatedPilot } from "../../../worker/protocol.ts";
import { cutTo } from "../../layout/breaks.ts";
import type { Environment, SizeClass } from "../../screen.ts";
import { PILOT_COLORS } from "../../../render/palette.ts";
import { bar, column, icon, row, text, type Widget } from "../../widgets.ts";
import { loadout } from "./loadout.ts";
import type { Parts } from "./parts.ts";

const BLOCK_WIDTHS: Readonly<Record<SizeClass, number>> = { wide: 220, short: 190, narrow: 164 };
const LOW_HULL = 0.3;
const BAR_STEPS = 120;
/** The longest call sign. Another program's pilot may have a longer name than a phone's block can hold. */
const NAME_LETTERS = 8;

/** A bar moves in steps too small to see, so that a trickle does not repaint it every frame. */
export const coarse = (share: number): number => Math.ceil(Math.min(1, share) * BAR_STEPS) / BAR_STEPS;

/** What a pilot's gauges show, rounded as they show it. */
interface Readings extends Pick<SeatedPilot, "seat" | "hp" | "shield" | "level"> {
  readonly hullShare: number;
  readonly low: boolean;
  readonly xpShare: number;
  readonly among: number;
  readonly caption: string | undefined;
}

function readingsOf(
  { seat, hp, maxHp, shield, level, xp, xpToNext }: SeatedPilot,
  among: number,
  caption?: string,
): Readings {
  const hull = { hp: Math.ceil(hp), hullShare: coarse(hp / maxHp), low: hp / maxHp <= LOW_HULL };
  return { ...hull, shield: Math.ceil(shield), level, xpShare: coarse(xp / xpToNext), seat, among, caption };
}

function gauges({ hp, hullShare, low, shield, level, xpShare, seat, among, caption }: Readings): Widget {
  const color = PILOT_COLORS[seat];
  const tone = low ? "danger" : "good";
  return column(
    { surface: "glass", color, pad: [5, 9], gap: 2, island: true },
    caption !== undefined && text(caption, { style: "small", color }),
    row(
      { gap: 6 },
      icon(low ? "warning" : "hull", { size: 16, tone }),
      hp > 0
        ? bar(hullShare, { name: HUD.hull(), tone, grow: 1, height: 9 })
        : text(HUD.down(), { style: "label", tone, grow: 1, role: "status" }),
      hp > 0 && text(count(hp), { style: "label" }),
      shield > 0 && text(COMMON.plus({ amount: count(shield) }), { style: "label", tone: "accent" }),
    ),
    row(
      { gap: 6 },
      text(among > 1 ? HUD.pilotLevel({ pilot: seat + 1, level }) : BUILD.level({ level }), { style: "label", color }),
      bar(xpShare, { name: HUD.xp(), color, grow: 1, height: 5 }),
    ),
  );
}

/** Online each has its call sign, and the player's own comes first. */
export function pilotBlocks({ size }: Environment, { bible, pilots, source }: RunState, parts: Parts): Widget[] {
  const width = BLOCK_WIDTHS[size];
  const alone = pilots.length === 1;
  // A phone on its side has no height for a crew's relics.
  const look = { size: alone && size === "wide" ? 32 : 24, withPerks: alone || size !== "short" };
  const block = (pilot: SeatedPilot, caption?: string): Widget => {
    const { seat, weapons, relics, links } = pilot;
    return column(
      { id: `pilot:${seat}`, name: HUD.pilot({ pilot: seat + 1 }), gap: 5, width },
      parts.of(`gauges:${seat}`, gauges, readingsOf(pilot, pilots.length, caption)),
      parts.of(`loadout:${seat}`, loadout, { bible, pilot: { weapons, relics, links }, ...look }),
    );
  };
  if (source.kind !== "online") return pilots.map((pilot) => block(pilot));
  const isOwn = ({ seat }: SeatedPilot): boolean => seat === source.seat;
  return [...pilots.filter(isOwn), ...pilots.filter((pilot) => !isOwn(pilot))].map((pilot) => {
    const whole = source.names[pilot.seat] ?? "";
    const shown = cutTo(whole, NAME_LETTERS);
    const name = shown === whole ? whole : `${shown}…`;
    return block(pilot, isOwn(pilot) ? HUD.you({ name }) : name);
  });
}
