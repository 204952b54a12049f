// What the wallet is closest to giving. A card that brings no crystals is weighed against this.
import { evolutionGiven } from "../../../../host/content/evolutions.ts";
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
  /** The name of the mod or the evolution. */
  readonly gift: string;
  readonly evolves: boolean;
  readonly held: number;
  readonly amount: number;
}

/** The core says which mods a weapon has, so no threshold is judged here: these are the rules that are left. */
function goalsOf(bible: Bible, { weapons, crystals }: Pilot): Goal[] {
  return weapons.flatMap(({ id, mods, evolved, evolution }) => {
    const weapon = rowOf(bible.weapons, id);
    return weapon.rules.flatMap(({ gives, element, amount }) => {
      const given = evolutionGiven(weapon, gives);
      if (given ? evolved : mods.includes(gives)) return [];
      return {
        weapon: weaponLook(bible, id, evolution),
        element: rowOf(bible.elements, element),
        gift: (given ?? rowOf(weapon.mods, gives)).name,
        evolves: given !== undefined,
        held: crystals[element] ?? 0,
        amount,
      };
    });
  });
}

function line({ textScale }: Environment, { weapon, element, gift, evolves, held, amount }: Goal): Widget {
  const { color } = element;
  return row(
    { gap: 7, pad: [0, 5], role: "listitem" },
    icon(weapon.icon, { size: 18 * textScale, color: weapon.color }),
    text((evolves ? LEVEL_UP.goalEvolution : LEVEL_UP.goalMod)({ weapon: weapon.name, gift }), {
      style: "small",
      tone: evolves ? "gold" : "muted",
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
