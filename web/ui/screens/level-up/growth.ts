// How one weapon grows: its mods and its evolution, which are applied, and what each costs in crystals.
import type { Bible } from "../../../../host/content/schema.ts";
import type { HeldWeapon } from "../../../../host/run/api.ts";
import { count, upper } from "../../../language/format.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { section } from "../../kit/index.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import { type Child, column, icon, row, text, type Widget } from "../../widgets.ts";
import type { PanelState } from "./model.ts";

function threshold(bible: Bible, weaponId: string, gives: string): Child {
  const rule = rowOf(bible.weapons, weaponId).rules.find((candidate) => candidate.gives === gives);
  if (!rule) return undefined;
  const { name, icon: key, color } = rowOf(bible.elements, rule.element);
  return row(
    { gap: 3, name: LEVEL_UP.threshold({ amount: rule.amount, element: name }) },
    icon(key, { size: 16, color }),
    text(count(rule.amount), { style: "label", color }),
  );
}

export function growth({ model, previewed }: PanelState, held: HeldWeapon, explained: boolean): Widget {
  const { bible, ruleset } = model;
  const weapon = rowOf(bible.weapons, held.id);
  const step = (mod: string | null, shown: { name: string; text: string }, owned: boolean): Widget => {
    const gained = previewed?.effects.details.some((c) => c.kind === "rule" && c.target === held.id && c.mod === mod);
    const tone = owned || gained ? (mod === null ? "gold" : "good") : "muted";
    const [mark, status] = owned
      ? ["check", LEVEL_UP.applied()]
      : gained
        ? ["plus", LEVEL_UP.fromCard()]
        : ["lock", LEVEL_UP.notYet()];
    return row(
      { gap: 7, pad: [1, 5], align: "start", role: "listitem", surface: gained ? "highlight" : undefined, tone },
      icon(mark, { size: 18, tone, name: status }),
      column(
        { grow: 1 },
        text(mod === null ? LEVEL_UP.evolution({ name: shown.name }) : shown.name, {
          style: "label",
          tone: tone === "muted" ? "normal" : tone,
        }),
        explained && text(shown.text, { style: "small", tone: "muted" }),
      ),
      ruleset === "crystals" && threshold(bible, held.id, mod ?? "evolve"),
    );
  };
  const steps = weapon.mods.map((mod) => step(mod.id, mod, held.mods.includes(mod.id)));
  return section(
    LEVEL_UP.growth({ weapon: upper(weaponLook(bible, held.id, held.evolved).name) }),
    column({ gap: 2, role: "list" }, ...steps, step(null, weapon.evolution, held.evolved)),
  );
}
