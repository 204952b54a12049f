// What the wallet is closest to giving. A card that brings no crystals is weighed against this.
import type { Bible } from "../../../../host/content/schema.ts";
import type { Pilot } from "../../../../host/run/api.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { section } from "../../kit/index.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import type { Environment } from "../../screen.ts";
import { bar, type Child, column, icon, row, text, type Widget } from "../../widgets.ts";

interface Goal {
  readonly weapon: ReturnType<typeof weaponLook>;
  readonly element: Bible["elements"][number];
  /** The mod's name, or nothing for the evolution. */
  readonly mod: string | undefined;
  readonly held: number;
  readonly amount: number;
}

/** The core says which mods a weapon has, so no threshold is judged here: these are the rules that are left. */
function goalsOf(bible: Bible, { weapons, crystals }: Pilot): Goal[] {
  return weapons.flatMap(({ id, mods, evolved }) => {
    const weapon = rowOf(bible.weapons, id);
    return weapon.rules
      .filter(({ gives }) => (gives === "evolve" ? !evolved : !mods.includes(gives)))
      .map(({ gives, element, amount }) => ({
        weapon: weaponLook(bible, id, evolved),
        element: rowOf(bible.elements, element),
        mod: weapon.mods.find((mod) => mod.id === gives)?.name,
        held: crystals[element] ?? 0,
        amount,
      }));
  });
}

function line({ textScale }: Environment, { weapon, element, mod, held, amount }: Goal): Widget {
  const { color } = element;
  return row(
    { gap: 7, pad: [1, 5], role: "listitem" },
    icon(weapon.icon, { size: 18 * textScale, color: weapon.color }),
    text(mod ? LEVEL_UP.goalMod({ weapon: weapon.name, mod }) : LEVEL_UP.goalEvolution({ weapon: weapon.name }), {
      style: "small",
      tone: mod ? "muted" : "gold",
      grow: 1,
    }),
    bar(held / amount, { width: 56, height: 4, color }),
    icon(element.icon, { size: 16 * textScale, color, name: element.name }),
    text(LEVEL_UP.goalProgress({ held, amount }), { style: "label", color, align: "end", width: 44 * textScale }),
  );
}

export function nextThresholds(env: Environment, bible: Bible, pilot: Pilot, most: number): Child {
  const nearest = goalsOf(bible, pilot)
    .sort((a, b) => a.amount - a.held - (b.amount - b.held))
    .slice(0, most);
  const lines = nearest.map((goal) => line(env, goal));
  return lines.length > 0 && section(LEVEL_UP.goals(), column({ gap: 2, role: "list" }, ...lines));
}
