// One pilot's hull, XP and weapons.
import type { Bible } from "../../../../host/content/schema.ts";
import type { HeldWeapon } from "../../../../host/run/api.ts";
import { count } from "../../../language/format.ts";
import { BUILD } from "../../../messages/build.ts";
import { COMMON } from "../../../messages/common.ts";
import { HUD } from "../../../messages/hud.ts";
import type { RunState, SeatedPilot } from "../../../worker/protocol.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import { cutTo } from "../../layout/breaks.ts";
import { TONES } from "../../theme.ts";
import { PILOT_COLORS } from "../../../render/palette.ts";
import { bar, column, icon, row, text, type Widget } from "../../widgets.ts";

const LOW_HULL = 0.3;
const BAR_STEPS = 120;
/** The longest call sign. Another program's pilot may have a longer name than a phone's block can hold. */
const NAME_LETTERS = 8;
/** Of what is under a weapon: its level, or the mark of its evolution. */
const MARK_SIZE = 12;

/** A bar moves in steps too small to see, so that a trickle does not repaint it every frame. */
export const coarse = (share: number): number => Math.ceil(Math.min(1, share) * BAR_STEPS) / BAR_STEPS;

function weaponPip(bible: Bible, { id, level, evolved }: HeldWeapon, size: number): Widget {
  const { name, icon: key, color } = weaponLook(bible, id, evolved);
  const mods = Math.max(1, rowOf(bible.weapons, id).mods.length);
  return column(
    { gap: 2, role: "listitem", name: (evolved ? BUILD.evolvedWeapon : BUILD.weapon)({ name, level }) },
    icon(key, { size, plate: true, color: evolved ? TONES.gold : color }),
    evolved
      ? icon("evolve", { size: MARK_SIZE, tone: "gold", alignSelf: "center" })
      : column({ height: MARK_SIZE }, bar(level / mods, { segments: mods, width: size, height: 4, color })),
  );
}

function pilotBlock(bible: Bible, pilot: SeatedPilot, among: number, width: number, caption?: string): Widget {
  const { seat, hp, maxHp, shield, level, xp, xpToNext } = pilot;
  const color = PILOT_COLORS[seat];
  const low = hp / maxHp <= LOW_HULL;
  const tone = low ? "danger" : "good";
  const gauges = column(
    { surface: "glass", color, pad: [5, 9], gap: 2, island: true },
    caption !== undefined && text(caption, { style: "small", color }),
    row(
      { gap: 6 },
      icon(low ? "warning" : "hull", { size: 16, tone }),
      hp > 0
        ? bar(coarse(hp / maxHp), { name: HUD.hull(), tone, grow: 1, height: 9 })
        : text(HUD.down(), { style: "label", tone, grow: 1, role: "status" }),
      hp > 0 && text(count(Math.ceil(hp)), { style: "label" }),
      shield > 0 && text(COMMON.plus({ amount: count(Math.ceil(shield)) }), { style: "label", tone: "accent" }),
    ),
    row(
      { gap: 6 },
      text(among > 1 ? HUD.pilotLevel({ pilot: seat + 1, level }) : BUILD.level({ level }), { style: "label", color }),
      bar(coarse(xp / xpToNext), { name: HUD.xp(), color, grow: 1, height: 5 }),
    ),
  );
  const pips = pilot.weapons.map((weapon) => weaponPip(bible, weapon, among > 1 || width < 200 ? 24 : 32));
  return column(
    { id: `pilot:${seat}`, name: HUD.pilot({ pilot: seat + 1 }), gap: 5, width },
    gauges,
    row({ gap: 3, wrap: true, align: "start", role: "list", name: HUD.weapons(), island: true }, ...pips),
  );
}

/** Online each has its call sign, and the player's own comes first. */
export function pilotBlocks(bible: Bible, { pilots, source }: RunState, width: number): Widget[] {
  if (source.kind !== "online") return pilots.map((pilot) => pilotBlock(bible, pilot, pilots.length, width));
  const isOwn = ({ seat }: SeatedPilot): boolean => seat === source.seat;
  return [...pilots.filter(isOwn), ...pilots.filter((pilot) => !isOwn(pilot))].map((pilot) => {
    const whole = source.names[pilot.seat] ?? "";
    const shown = cutTo(whole, NAME_LETTERS);
    const name = shown === whole ? whole : `${shown}…`;
    return pilotBlock(bible, pilot, pilots.length, width, isOwn(pilot) ? HUD.you({ name }) : name);
  });
}
