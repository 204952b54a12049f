// SHIP STATS: the focused card against the whole build, and one weapon in full.
import { buildSheet } from "../../kit/build.ts";
import { prompt, promptLine, section } from "../../kit/index.ts";
import { weaponLook } from "../../kit/names.ts";
import type { Environment } from "../../screen.ts";
import { button, choice, column, row, scroll, stack, text, type Widget } from "../../widgets.ts";
import { changeList } from "./changes.ts";
import { hasButtons } from "./frame.ts";
import { growth } from "./growth.ts";
import type { PanelState } from "./model.ts";

export const SHEET_IDS = { weapon: "sheet:weapon", list: "sheet:list", close: "sheet:close" } as const;

export function statsSheet(env: Environment, state: PanelState, weaponId: string | undefined): Widget {
  const { model, previewed } = state;
  const { bible, pilot, ruleset } = model;
  const held = pilot.weapons.find(({ id }) => id === weaponId) ?? pilot.weapons[0];
  const options = pilot.weapons.map(({ id, evolved }) => ({ value: id, label: weaponLook(bible, id, evolved).name }));
  const narrow = env.size === "narrow";
  const card = column(
    { gap: 8, grow: narrow ? 0 : 0.76 },
    previewed && section(`WITH ${previewed.effects.headline.toUpperCase()}`, changeList(env, bible, previewed)),
    held && growth(state, held, true),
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
