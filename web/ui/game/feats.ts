// One feat, as its own screen, the results and the shop show it.
import type { Feat, FeatStanding } from "../../../host/career/feats.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { FEATS } from "../../messages/feats.ts";
import { bar, column, icon, row, text, type Widget } from "../widgets.ts";

/** A line for each map that it opens, and each item that it puts on sale. */
export function rewardsOf(bible: Bible, { id }: Feat): string[] {
  const needsIt = ({ needs_feat }: { readonly needs_feat?: string }): boolean => needs_feat === id;
  return [
    ...bible.maps.filter(needsIt).map(({ name }) => FEATS.opensMap({ map: name })),
    ...bible.meta_upgrades.filter(needsIt).map(({ name }) => FEATS.opensItem({ item: name })),
  ];
}

export const progressText = ({ feat, progress }: FeatStanding): string => FEATS.progress({ progress, goal: feat.goal });

export function featFace(bible: Bible, standing: FeatStanding, iconSize: number): Widget {
  const { feat, progress, earned } = standing;
  const tone = earned ? "gold" : "accent";
  return row(
    { gap: 10, align: "start" },
    icon(feat.icon, { size: iconSize, plate: true, tone: earned ? tone : "muted" }),
    column(
      { grow: 1, gap: 2 },
      row(
        { gap: 6 },
        text(feat.name, { style: "label", tone: earned ? tone : "normal", grow: 1 }),
        earned && icon("check", { size: 16, tone, name: FEATS.earned() }),
      ),
      text(feat.text, { style: "small", tone: "muted" }),
      ...rewardsOf(bible, feat).map((reward) => text(reward, { style: "small", tone: "good" })),
      !earned &&
        row(
          { gap: 8 },
          bar(progress / feat.goal, { name: feat.name, tone, grow: 1, height: 5 }),
          text(progressText(standing), { style: "small" }),
        ),
    ),
  );
}
