import { icon, row, text, type Tone, type Widget } from "../widgets.ts";

const ICON_OF: Partial<Record<Tone, string>> = { good: "check", warn: "warning", danger: "warning" };

/** A notice at the top of a stack, which screen readers announce. Its screen decides when it goes. */
export function toast(message: string, tone: Tone = "accent"): Widget {
  return row(
    {
      id: `toast:${message}`,
      role: "status",
      surface: "solid",
      tone,
      pad: [10, 16],
      gap: 10,
      maxWidth: 560,
      alignSelf: "center",
      anchor: "start",
      enter: { effect: "pop" },
      fadesOut: true,
    },
    icon(ICON_OF[tone] ?? "info", { size: 20, tone }),
    text(message),
  );
}
