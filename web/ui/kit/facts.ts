// Small pieces for showing figures.
import { count } from "../../language/format.ts";
import { COMMON } from "../../messages/common.ts";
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
    { gap: 6, role: "group", name: COMMON.gold({ gold: amount }) },
    icon("gold", { size: 20, tone: "gold" }),
    text(count(amount), { style: "strong", tone: "gold" }),
  );
}

/** A group under a small heading. */
export function section(title: string, ...content: Child[]): Widget {
  return column({ gap: 4, role: "group", name: title }, text(title, { style: "label", tone: "accent" }), ...content);
}
