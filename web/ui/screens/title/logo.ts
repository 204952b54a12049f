import type { Environment } from "../../screen.ts";
import { column, icon, row, text, type Widget } from "../../widgets.ts";

export function logo(env: Environment): Widget {
  const align = env.size === "narrow" ? "center" : "start";
  return column(
    { id: "logo", gap: 2, align, enter: { effect: "rise" } },
    icon("kestrel", { size: 40, tone: "accent" }),
    text("SHARDWAKE", { style: "display", glow: true }),
    row({}, text("STEER. SURVIVE. CHOOSE WELL.", { style: "label", tone: "accent" })),
  );
}
