// SHIP STATS: any of the offer's cards against the whole build, and one weapon in full.
import type { HeldWeapon } from "../../../../host/run/api.ts";
import type { Direction } from "../../../input/intents.ts";
import { upper } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { buildSheet } from "../../game/build-sheet.ts";
import { prompt, promptLine, section } from "../../kit/index.ts";
import { unmodded, weaponLook } from "../../game/names.ts";
import { relicTerms } from "../../game/perks.ts";
import type { Environment, Step } from "../../screen.ts";
import { button, choice, column, row, scroll, text, type Widget } from "../../widgets.ts";
import { changeList } from "./changes.ts";
import { hasButtons } from "./frame.ts";
import { growth } from "./growth.ts";
import type { PanelState } from "./model.ts";
import { trialPane } from "./trial.ts";

export const SHEET_IDS = {
  card: "sheet:card",
  weapon: "sheet:weapon",
  list: "sheet:list",
  close: "sheet:close",
} as const;

/** From the top down: the card, the weapon, the list, and a remote's CLOSE. */
export function sheetRoute(direction: Direction, { focus }: Environment): Step | undefined {
  if (direction === "left" || direction === "right") return undefined;
  if (focus === SHEET_IDS.card) return direction === "down" ? SHEET_IDS.weapon : SHEET_IDS.card;
  if (direction === "up") return [SHEET_IDS.list, focus === SHEET_IDS.close ? SHEET_IDS.weapon : SHEET_IDS.card];
  return [SHEET_IDS.list, SHEET_IDS.close];
}

/** Those that the pilot holds, and the one that the previewed card would add. */
function weaponsOf({ model, previewed }: PanelState): HeldWeapon[] {
  const added = previewed?.effects.details.filter((change) => change.kind === "newWeapon") ?? [];
  return [...model.pilot.weapons, ...added.map(({ target }) => unmodded(target))];
}

function header(env: Environment, state: PanelState, held: HeldWeapon | undefined): Widget {
  const { model, cards, previewed } = state;
  const narrow = env.size === "narrow";
  const grow = narrow ? 0 : 1;
  const offered = cards.map(({ widgetId, kind, name }) => ({
    value: widgetId,
    label: kind === "crystals" ? LEVEL_UP.crystals() : name,
  }));
  const weapons = weaponsOf(state).map(({ id, evolution }) => ({
    value: id,
    label: weaponLook(model.bible, id, evolution).name,
  }));
  return (narrow ? column : row)(
    { gap: narrow ? 5 : 14 },
    text(LEVEL_UP.shipStats(), { style: env.size === "short" ? "heading" : "title", glow: true }),
    previewed &&
      choice({
        id: SHEET_IDS.card,
        label: LEVEL_UP.cardOf({ card: cards.indexOf(previewed) + 1, cards: cards.length }),
        options: offered,
        value: previewed.widgetId,
        grow,
      }),
    held &&
      choice({
        id: SHEET_IDS.weapon,
        label: LEVEL_UP.weapon(),
        options: weapons,
        value: held.id,
        autofocus: true,
        grow,
      }),
  );
}

export function statsSheet(env: Environment, state: PanelState, weaponId: string | undefined): Widget {
  const { model, previewed } = state;
  const { bible, pilot, ruleset } = model;
  const held = weaponsOf(state).find(({ id }) => id === weaponId) ?? pilot.weapons[0];
  const narrow = env.size === "narrow";
  const card = column(
    { gap: 8 },
    previewed &&
      section(
        LEVEL_UP.withCard({ card: upper(previewed.name) }),
        !!previewed.price && relicTerms(env, previewed.text, previewed.price, true),
        changeList(env, model, previewed),
      ),
    held && growth(state, held),
  );
  const build = buildSheet(env, bible, pilot, ruleset, { changes: previewed?.effects.details });
  const content = narrow
    ? column({ gap: 14 }, card, build)
    : row({ gap: 14, align: "start" }, { ...card, grow: 0.82 }, { ...build, grow: 1 });
  const buttons = hasButtons(env, model);
  const prompts = promptLine(
    prompt(env, ["next", LEVEL_UP.nextCard()]),
    prompt(env, ["horizontal", env.focus === SHEET_IDS.card ? LEVEL_UP.turnCard() : LEVEL_UP.turnWeapon()]),
    prompt(env, ["vertical", LEVEL_UP.scroll()]),
    prompt(env, ["back", COMMON.close()]),
  );
  return column(
    { id: "sheet", role: "dialog", name: LEVEL_UP.sheet(), modal: true, backdrop: "deep", gap: 7, maxWidth: 1160 },
    header(env, state, held),
    (env.size !== "short" || env.textScale === 1) && trialPane(env, state, true),
    column(
      { id: "sheet:pane", surface: "glass", pad: [9, 11], grow: 1, enter: { effect: "rise" } },
      scroll({ id: SHEET_IDS.list }, content),
    ),
    row(
      { gap: 8 },
      column({ grow: 1 }, (env.device.kind !== "touch" || env.device.pad) && prompts),
      buttons && button(SHEET_IDS.close, COMMON.close(), { icon: "close", focusable: env.device.kind === "remote" }),
    ),
  );
}
