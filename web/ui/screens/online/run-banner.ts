import { ONLINE_RUN } from "../../../messages/online-run.ts";
import { PILOT_COLORS } from "../../../render/palette.ts";
import type { Environment, Screen } from "../../screen.ts";
import { column, icon, row, text, type Widget } from "../../widgets.ts";

export type RunBanner =
  | { readonly kind: "reconnecting" | "behind" | "catchingUp" }
  /** The player's own offer is open under a menu. */
  | { readonly kind: "offerWaits"; readonly seconds: number }
  | { readonly kind: "youAre"; readonly name: string; readonly seat: number; readonly shipIcon: string };

function panel(banner: RunBanner): Widget {
  const frame = { id: banner.kind, surface: "solid", pad: [10, 18], gap: 12, maxWidth: 520 } as const;
  if (banner.kind === "youAre") {
    const { name, seat, shipIcon } = banner;
    const color = PILOT_COLORS[seat];
    return row(
      { ...frame, role: "status", surface: "glass", color, enter: { effect: "pop" }, fadesOut: true },
      icon(shipIcon, { size: 36, color }),
      text(ONLINE_RUN.youAre({ name, pilot: seat + 1 }), { style: "strong", color }),
    );
  }
  const isOffer = banner.kind === "offerWaits";
  return row(
    { ...frame, role: isOffer ? "timer" : "alert", tone: "warn", island: true },
    icon(isOffer ? "clock" : "globe", { size: 28, tone: "warn" }),
    text(isOffer ? ONLINE_RUN.offerWaits(banner) : ONLINE_RUN[banner.kind]()),
  );
}

/** Lies over an online run and its menus, and says what the player must know at the moment. */
export class RunBannerScreen implements Screen<never> {
  readonly name = ONLINE_RUN.bannerName();

  constructor(private readonly banner: () => RunBanner | undefined) {}

  view({ height }: Environment): Widget {
    const banner = this.banner();
    if (!banner) return column({});
    // Over the pause menu it takes the title's place, where it hides no button.
    return column({ align: "center", pad: [banner.kind === "offerWaits" ? 0 : height * 0.22, 0] }, panel(banner));
  }

  handle(): undefined {
    return undefined;
  }
}
