// The numbers that a card changes on the pilot's weapons.
import type { WeaponFigure } from "../../../../host/run/api.ts";
import { FIGURE_NAMES, LEVEL_UP } from "../../../messages/level-up.ts";
import { figureText, figureValue, isGain } from "../../game/card-facts.ts";
import { heldLook } from "../../game/names.ts";
import type { Environment } from "../../screen.ts";
import { column, icon, type Justify, row, text, type Text, type Tone, type Widget } from "../../widgets.ts";
import type { LevelUpModel } from "./model.ts";

type Figures = readonly WeaponFigure[];

/** A large card gives this many of one weapon's figures a line each. */
const MAX_STACKED = 4;

const toneOf = (figure: WeaponFigure): Tone => (figure.before === 0 ? "normal" : isGain(figure) ? "good" : "danger");

export const weaponsIn = (figures: Figures): string[] => [...new Set(figures.map(({ weapon }) => weapon))];

export const figuresOf = (figures: Figures, id: string): Figures => figures.filter(({ weapon }) => weapon === id);

/** One weapon's figures, for a row that wraps. */
export const figureTexts = ({ bible }: LevelUpModel, figures: Figures): Text[] =>
  figures.map((figure) => text(figureText(bible, figure), { style: "small", tone: toneOf(figure) }));

/**
 * Those of several weapons are listed under each figure's name, with the weapon as an icon: a third of the room.
 * Past about `most` of those, each figure counts the weapons that it leaves to SHIP STATS.
 */
export function figureBlock(
  env: Environment,
  model: LevelUpModel,
  figures: Figures,
  justify: Justify,
  most = Infinity,
): Widget {
  const flow = { gap: 10, rowGap: 0, wrap: true, justify } as const;
  if (weaponsIn(figures).length === 1) {
    const texts = figureTexts(model, figures);
    if (justify !== "center" || figures.length > MAX_STACKED) return row(flow, ...texts);
    return column({ align: "center" }, ...texts.map((figure): Widget => ({ ...figure, style: "label" })));
  }
  const change = (figure: WeaponFigure): Widget => {
    const { icon: key, color, name } = heldLook(model.bible, model.pilot, figure.weapon);
    return row(
      { gap: 3 },
      icon(key, { size: 16 * env.textScale, color, name }),
      text(figureValue(figure), { style: "small", tone: toneOf(figure) }),
    );
  };
  const names = [...new Set(figures.map(({ figure }) => figure))];
  const each = figures.length <= most ? most : Math.max(1, Math.floor(most / names.length) - 1);
  const quiet = { style: "small", tone: "muted" } as const;
  const lines = names.map((name) => {
    const own = figures.filter(({ figure }) => figure === name);
    const rest = own.length > each && text(LEVEL_UP.moreWeapons({ weapons: own.length - each }), quiet);
    return row(flow, text(FIGURE_NAMES[name](), quiet), ...own.slice(0, each).map(change), rest);
  });
  return column({}, ...lines);
}
