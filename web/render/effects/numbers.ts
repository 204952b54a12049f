import type { DrawContext } from "../draw-context.ts";
import { PENS } from "../marks/brushes.ts";
import { GOLD, HOSTILE, mix, SHIELD, WHITE, type Rgb } from "../palette.ts";
import { GLYPHS } from "../shapes/stock.ts";
import type { Point } from "../view.ts";

export const MAX_NUMBERS = 40;
const LIFE_S = 0.75;
/** A number takes in later hits nearby for this long, so that it can be read before it goes. */
const OPEN_S = 0.45;
const MERGE_PX = 64;
const RISE_PX = 24;

export type NumberKind = "hit" | "critical" | "hurt";

const STYLES: Readonly<Record<NumberKind, { color: Rgb; size: number }>> = {
  hit: { color: mix(WHITE, SHIELD, 0.3), size: 5.6 },
  critical: { color: GOLD, size: 7.6 },
  hurt: { color: HOSTILE, size: 9 },
};

export interface DamageNumber extends Point {
  amount: number;
  kind: NumberKind;
  readonly bornS: number;
}

export function formatDamage(amount: number): string {
  const whole = Math.max(1, Math.round(amount));
  if (whole < 10_000) return String(whole);
  return whole < 999_500 ? `${Math.round(whole / 1e3)}k` : `${Math.round(whole / 1e6)}M`;
}

export class DamageNumbers {
  shown: DamageNumber[] = [];

  /** @param scale Numbers keep their size on the screen, so pulled back they merge over more of the world. */
  add(at: Point, amount: number, kind: NumberKind, nowS: number, scale: number): void {
    const reach = MERGE_PX * scale;
    const near = this.shown.find(
      (number) =>
        Math.abs(number.x - at.x) < reach &&
        Math.abs(number.y - at.y) < reach * 0.6 &&
        nowS - number.bornS < OPEN_S &&
        (number.kind === "hurt") === (kind === "hurt"),
    );
    if (near) {
      if (kind === "critical" && amount >= near.amount) near.kind = kind;
      near.amount += amount;
      return;
    }
    // Damage to a pilot always shows, at the cost of the oldest number.
    if (kind === "hurt" && this.shown.length === MAX_NUMBERS) this.shown.shift();
    if (this.shown.length < MAX_NUMBERS) this.shown.push({ x: at.x, y: at.y, amount, kind, bornS: nowS });
  }

  draw({ sheets, view, settings, timeS }: DrawContext): void {
    this.shown = this.shown.filter(({ bornS }) => settings.damageNumbers && timeS - bornS < LIFE_S);
    const rise = settings.reducedMotion ? 0 : RISE_PX * view.textScale;
    for (const { x, y, amount, kind, bornS } of this.shown) {
      const size = STYLES[kind].size * view.textScale;
      const text = formatDamage(amount);
      const top = y - size * (kind === "hurt" ? 4 : 2.5);
      for (let index = 0; index < text.length; index++) {
        const glyph = GLYPHS.get(text.charAt(index));
        const left = x + (index - (text.length - 1) / 2) * size * 1.62;
        if (glyph)
          sheets.signals
            .shape(glyph, PENS.text, STYLES[kind].color, left, top, size)
            .move(0, -rise)
            .fade(LIFE_S, bornS - timeS);
      }
    }
  }
}
