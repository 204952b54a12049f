// How one weapon grows: its mods and its evolutions, which are applied, and what each costs in crystals.
import { evolutionsOf, giftOf } from "../../../../host/content/evolutions.ts";
import type { HeldWeapon } from "../../../../host/run/api.ts";
import { count, upper } from "../../../language/format.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { rowOf, weaponLook } from "../../game/names.ts";
import { section } from "../../kit/index.ts";
import { type Child, column, grid, icon, row, text, type Widget } from "../../widgets.ts";
import type { LevelUpModel, PanelState } from "./model.ts";

const MARKS = {
  applied: { icon: "check", name: LEVEL_UP.applied },
  gained: { icon: "plus", name: LEVEL_UP.fromCard },
  open: { icon: "lock", name: LEVEL_UP.notYet },
  closed: { icon: "close", name: LEVEL_UP.closed },
};

interface Step {
  /** As the weapon's rules name it. */
  readonly gives: string;
  readonly name: string;
  readonly text: string;
  readonly evolves: boolean;
  readonly status: keyof typeof MARKS;
}

function stepsOf({ model, previewed }: PanelState, held: HeldWeapon): { mods: Step[]; evolutions: Step[] } {
  const weapon = rowOf(model.bible.weapons, held.id);
  const gains = (previewed?.effects.details ?? []).flatMap((c) => (c.kind === "rule" && c.target === held.id ? c : []));
  const mods = weapon.mods.map((mod): Step => {
    const status = held.mods.includes(mod.id) ? "applied" : gains.some((c) => c.mod === mod.id) ? "gained" : "open";
    return { ...mod, gives: mod.id, evolves: false, status };
  });
  const taken = held.evolution ?? gains.find(({ mod }) => mod === null)?.evolution;
  const evolutions = evolutionsOf(weapon).map((evolution): Step => {
    const own = held.evolved ? "applied" : "gained";
    const status = taken === undefined ? "open" : taken === evolution.id ? own : "closed";
    return { ...evolution, gives: giftOf(weapon, evolution), evolves: true, status };
  });
  return { mods, evolutions };
}

function threshold({ bible, ruleset }: LevelUpModel, weaponId: string, { gives, status }: Step): Child {
  const rule = rowOf(bible.weapons, weaponId).rules.find((candidate) => candidate.gives === gives);
  if (!rule || ruleset !== "crystals" || status === "closed") return undefined;
  const { name, icon: key, color } = rowOf(bible.elements, rule.element);
  return row(
    { gap: 3, name: LEVEL_UP.threshold({ amount: rule.amount, element: name }) },
    icon(key, { size: 16, color }),
    text(count(rule.amount), { style: "label", color }),
  );
}

function line(model: LevelUpModel, held: HeldWeapon, step: Step, explained: boolean): Widget {
  const { status, evolves } = step;
  const has = status === "applied" || status === "gained";
  const tone = status === "closed" ? "muted" : evolves ? "gold" : has ? "good" : "normal";
  const mark = evolves && status === "open" ? "evolve" : MARKS[status].icon;
  const surface = status === "gained" ? "highlight" : undefined;
  return row(
    { gap: 7, pad: [explained ? 1 : 0, 5], align: "start", role: "listitem", surface, tone },
    icon(mark, { size: 18, tone: tone === "normal" ? "muted" : tone, name: MARKS[status].name() }),
    column(
      { grow: 1 },
      text(status === "closed" ? LEVEL_UP.closedStep({ name: step.name }) : step.name, { style: "label", tone }),
      explained && text(step.text, { style: "small", tone: "muted" }),
    ),
    threshold(model, held.id, step),
  );
}

const titleOf = ({ bible }: LevelUpModel, { id, evolution }: HeldWeapon): string =>
  LEVEL_UP.growth({ weapon: upper(weaponLook(bible, id, evolution).name) });

/** Each step with what it does. */
export function growth(state: PanelState, held: HeldWeapon): Widget {
  const { model } = state;
  const { mods, evolutions } = stepsOf(state, held);
  const lines = (steps: Step[]): Widget =>
    column({ gap: 2, role: "list" }, ...steps.map((step) => line(model, held, step, true)));
  return column(
    { gap: 8 },
    section(titleOf(model, held), lines(mods)),
    section(LEVEL_UP.evolutions({ evolutions: evolutions.length }), lines(evolutions)),
  );
}

/** The steps by name, two to a line, with the evolutions side by side on the last. */
export function growthInBrief(state: PanelState, held: HeldWeapon): Widget {
  const { model } = state;
  const { mods, evolutions } = stepsOf(state, held);
  const lines = (steps: Step[]): Widget =>
    grid({ columns: 2, gap: 10, rowGap: 0, role: "list" }, ...steps.map((step) => line(model, held, step, false)));
  return section(titleOf(model, held), lines(mods), lines(evolutions));
}
