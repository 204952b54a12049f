// A pilot's weapons, relics and links, as icons under its gauges.
import type { Bible } from "../../../../host/content/schema.ts";
import type { HeldWeapon } from "../../../../host/run/api.ts";
import { BUILD } from "../../../messages/build.ts";
import { HUD } from "../../../messages/hud.ts";
import type { SeatedPilot } from "../../../worker/protocol.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import { linkLook, linkMark, relicLook } from "../../game/perks.ts";
import { TONES } from "../../theme.ts";
import { bar, column, icon, row, type Widget } from "../../widgets.ts";

/** Of what is under a weapon: its level, or the mark of its evolution. */
const MARK_SIZE = 12;

interface Loadout {
  readonly bible: Bible;
  readonly pilot: Pick<SeatedPilot, "weapons" | "relics" | "links">;
  /** Of a weapon's icon. */
  readonly size: number;
  readonly withPerks: boolean;
}

function weaponPip(bible: Bible, { id, level, evolved, evolution }: HeldWeapon, size: number): Widget {
  const { name, icon: key, color } = weaponLook(bible, id, evolution);
  const mods = Math.max(1, rowOf(bible.weapons, id).mods.length);
  return column(
    { gap: 2, role: "listitem", name: (evolved ? BUILD.evolvedWeapon : BUILD.weapon)({ name, level }) },
    icon(key, { size, plate: true, color: evolved ? TONES.gold : color }),
    evolved
      ? icon("evolve", { size: MARK_SIZE, tone: "gold", alignSelf: "center" })
      : column({ height: MARK_SIZE }, bar(level / mods, { segments: mods, width: size, height: 4, color })),
  );
}

export function loadout({ bible, pilot, size, withPerks }: Loadout): Widget {
  const weapons = pilot.weapons.map((weapon) => weaponPip(bible, weapon, size));
  const perks = [
    ...pilot.relics
      .map((id) => relicLook(bible, id))
      .map(({ name, icon: key, color }) => icon(key, { size: size * 0.8, plate: true, color, name })),
    ...pilot.links.map((card) =>
      row({ surface: "inset", pad: [2, 3], name: linkLook(bible, card).name }, linkMark(bible, pilot, card, size / 2)),
    ),
  ];
  return column(
    { gap: 2, island: true },
    row({ gap: 3, wrap: true, align: "start", role: "list", name: HUD.weapons() }, ...weapons),
    withPerks && perks.length > 0 && row({ gap: 3, wrap: true, name: HUD.perks() }, ...perks),
  );
}
