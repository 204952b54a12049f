// SHIP STATS: the focused card against the whole build, and one weapon in full.
import type { Bible } from "../../../../host/content/schema.ts";
import type { HeldWeapon } from "../../../../host/core/types.ts";
import { buildSheet } from "../../kit/build.ts";
import { prompt, promptLine, section } from "../../kit/index.ts";
import { rowOf, weaponLook } from "../../kit/names.ts";
import type { Environment } from "../../screen.ts";
import { button, type Child, choice, column, icon, row, scroll, stack, text, type Widget } from "../../widgets.ts";
import { changeList } from "./changes.ts";
import { hasButtons } from "./frame.ts";
import type { PanelState } from "./model.ts";

export const SHEET_IDS = { weapon: "sheet:weapon", list: "sheet:list", close: "sheet:close" } as const;

function threshold(bible: Bible, weaponId: string, gives: string): Child {
  const rule = rowOf(bible.weapons, weaponId).rules.find((candidate) => candidate.gives === gives);
  if (!rule) return undefined;
  const { name, icon: key, color } = rowOf(bible.elements, rule.element);
  return row(
    { gap: 3, name: `at ${rule.amount} ${name}` },
    icon(key, { size: 16, color }),
    text(String(rule.amount), { style: "label", color }),
  );
}

function weaponInFull({ model, previewed }: PanelState, held: HeldWeapon): Widget {
  const { bible, ruleset } = model;
  const weapon = rowOf(bible.weapons, held.id);
  const step = (mod: string | null, shown: { name: string; text: string }, owned: boolean): Widget => {
    const gained = previewed?.effects.changes.some((c) => c.kind === "rule" && c.target === held.id && c.mod === mod);
    const tone = owned || gained ? (mod === null ? "gold" : "good") : "muted";
    const [mark, status] = owned ? ["check", "Applied"] : gained ? ["plus", "From this card"] : ["lock", "Not yet"];
    return row(
      { gap: 7, pad: [1, 5], align: "start", role: "listitem", surface: gained ? "highlight" : undefined, tone },
      icon(mark, { size: 18, tone, name: status }),
      column(
        { grow: 1 },
        text(mod === null ? `Evolution: ${shown.name}` : shown.name, {
          style: "label",
          tone: tone === "muted" ? "normal" : tone,
        }),
        text(shown.text, { style: "small", tone: "muted" }),
      ),
      ruleset === "crystals" && threshold(bible, held.id, mod ?? "evolve"),
    );
  };
  const steps = weapon.mods.map((mod) => step(mod.id, mod, held.mods.includes(mod.id)));
  return section(
    weapon.name.toUpperCase(),
    column({ gap: 2, role: "list" }, ...steps, step(null, weapon.evolution, held.evolved)),
  );
}

export function statsSheet(env: Environment, state: PanelState, weaponId: string | undefined): Widget {
  const { model, previewed } = state;
  const { bible, pilot, ruleset } = model;
  const held = pilot.weapons.find(({ id }) => id === weaponId) ?? pilot.weapons[0];
  const options = pilot.weapons.map(({ id, evolved }) => ({ value: id, label: weaponLook(bible, id, evolved).name }));
  const narrow = env.size === "narrow";
  const card = column(
    { gap: 8, grow: narrow ? 0 : 0.76 },
    previewed && section(`WITH ${previewed.effects.headline.toUpperCase()}`, changeList(env, bible, previewed)),
    held && weaponInFull(state, held),
  );
  const build = column({ grow: narrow ? 0 : 1 }, buildSheet(env, bible, pilot, ruleset, previewed?.effects.changes));
  const line = narrow ? column : row;
  const buttons = hasButtons(env, model);
  const prompts = promptLine(
    prompt(env, ["horizontal", "WEAPON"]),
    prompt(env, ["vertical", "SCROLL"]),
    prompt(env, ["back", "CLOSE"]),
  );
  const sheet = column(
    { id: "sheet", role: "dialog", name: "Ship stats", modal: true, backdrop: "deep", gap: 7, maxWidth: 1160 },
    line(
      { gap: 7 },
      text("SHIP STATS", { style: "title", glow: true, grow: narrow ? 0 : 1 }),
      held &&
        choice({
          id: SHEET_IDS.weapon,
          label: "Weapon",
          options,
          value: held.id,
          autofocus: true,
          width: narrow ? undefined : 380,
        }),
    ),
    column(
      { id: "sheet:pane", surface: "glass", pad: [9, 11], grow: 1, enter: { effect: "rise" } },
      scroll({ id: SHEET_IDS.list }, line({ gap: 14, align: narrow ? "stretch" : "start" }, card, build)),
    ),
    row(
      { gap: 8 },
      column({ grow: 1 }, (env.device.kind !== "touch" || env.device.pad) && prompts),
      buttons && button(SHEET_IDS.close, "CLOSE", { icon: "close", focusable: env.device.kind === "remote" }),
    ),
  );
  // As a modal box inside the root, it hands the focus back to the same card when it closes.
  return stack({}, sheet);
}
