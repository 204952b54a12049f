// Small pieces for showing figures.
import { type Child, column, icon, row, text, type Tone, type Widget } from "../widgets.ts";

/** A short word on a coloured pill. */
export function badge(label: string, tone: Tone = "accent"): Widget {
  return row({ surface: "pill", tone, pad: [1, 11] }, text(label, { style: "label", tone }));
}

/** A name on the left and its value on the right. */
export function fact(label: string, value: string, tone: Tone = "normal"): Widget {
  return row(
    { gap: 8, role: "listitem" },
    text(label, { style: "small", tone: "muted", grow: 1 }),
    text(value, { style: "label", tone, align: "end" }),
  );
}

export function goldAmount(amount: number): Widget {
  return row(
    { gap: 6, role: "group", name: `${amount} gold` },
    icon("gold", { size: 20, tone: "gold" }),
    text(count(amount), { style: "strong", tone: "gold" }),
  );
}

/** A group under a small heading. */
export function section(title: string, ...content: Child[]): Widget {
  return column({ gap: 4, role: "group", name: title }, text(title, { style: "label", tone: "accent" }), ...content);
}

/** `12,345`, whatever the locale. */
export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `7:05`. */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
