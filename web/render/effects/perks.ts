// Relics, links and ships' rules: a moment when one is taken, and a small sign each time that it acts.
import { EventFlag, EventType } from "../../../assembly/abi.ts";
import { TWELVE_O_CLOCK } from "../angles.ts";
import type { DrawContext, WorldEvent } from "../draw-context.ts";
import type { Look, Looks } from "../looks.ts";
import { PENS, RINGS, STREAKS } from "../marks/brushes.ts";
import { WHITE } from "../palette.ts";
import { SIGNS } from "../shapes/stock.ts";
import { ripple, spray } from "./particles.ts";

/** One that acts many times a second would only make a blot. */
const SIGN_GAP_S = 0.45;
const ABOVE_SHIP_PX = 40;

function lookOf({ type, kind }: WorldEvent, looks: Looks): Look | undefined {
  return (type === EventType.Relic ? looks.relics : type === EventType.Link ? looks.links : looks.ships)[kind];
}

/** The emblem stands over the ship for a moment, while a ring of its copies closes in. */
function taken(event: WorldEvent, { shape, color }: Look, context: DrawContext): void {
  context.sheets.effects
    .shape(shape, PENS.bright, color, event.x, event.y - 2 * ABOVE_SHIP_PX, 34)
    .grow(52)
    .turn(TWELVE_O_CLOCK)
    .move(0, -ABOVE_SHIP_PX)
    .fade(1.8);
  spray(context, event, { color, shape, count: 8, from: 260, to: 10, size: 15, lifeS: 0.8 });
  context.dents.ripple(event, 480, 40);
  ripple(context, event, RINGS.heavy, color, 20, 340).fade(1, 0.45);
  ripple(context, event, RINGS.dashed, WHITE, 20, 200).turn(0, 2).fade(1, 0.55);
}

function relicActs({ toX, toY }: WorldEvent, { shape, color }: Look, context: DrawContext): void {
  context.sheets.effects
    .shape(shape, PENS.bright, color, toX, toY - ABOVE_SHIP_PX, 13)
    .grow(17)
    .turn(TWELVE_O_CLOCK)
    .move(0, -26)
    .opacity(context.settings.effectOpacity)
    .fade(0.9);
}

/** A thread runs from the ship to where the weapon is cast. */
function linkActs({ x, y, toX, toY }: WorldEvent, { color }: Look, context: DrawContext): void {
  const opacity = context.settings.effectOpacity;
  const at = { x: toX, y: toY };
  context.sheets.effects.streaks
    .add(STREAKS.ribbon, color, toX, toY, 3)
    .turn(Math.atan2(toY - y, toX - x))
    .stretch(Math.hypot(toX - x, toY - y))
    .opacity(opacity * 0.7)
    .fade(0.4);
  ripple(context, at, RINGS.dashed, color, 34, 12).turn(0, 4).opacity(opacity).fade(0.45);
}

function ruleActs(event: WorldEvent, { color }: Look, context: DrawContext): void {
  const opacity = context.settings.effectOpacity;
  ripple(context, event, RINGS.thin, color, 22, 58).opacity(opacity).fade(0.45);
  spray(context, event, { color, shape: SIGNS.glint, count: 6, from: 24, to: 64, size: 5, lifeS: 0.5, opacity });
}

export class PerkSigns {
  private readonly shownS = new Map<string, number>();

  play(event: WorldEvent, context: DrawContext): void {
    const { type, kind, pilot, flags } = event;
    const isPerk = type === EventType.Relic || type === EventType.Link || type === EventType.ShipRule;
    const look = isPerk ? lookOf(event, context.looks) : undefined;
    if (!look) return;
    if (flags & EventFlag.Taken) return taken(event, look, context);
    const key = `${type}/${kind}/${pilot}`;
    if (Math.abs(context.timeS - (this.shownS.get(key) ?? -Infinity)) < SIGN_GAP_S) return;
    this.shownS.set(key, context.timeS);
    (type === EventType.Relic ? relicActs : type === EventType.Link ? linkActs : ruleActs)(event, look, context);
  }
}
