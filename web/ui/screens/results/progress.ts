// What a run has done for the career.
import { deepestOpen, type FeatStanding, featStandings, nearestFeats } from "../../../../host/career/feats.ts";
import type { Save } from "../../../../host/career/save.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import { RESULTS } from "../../../messages/results.ts";
import { featFace } from "../../game/feats.ts";
import { ruleLook } from "../../game/field.ts";
import { explained } from "../../game/perks.ts";
import { column, present, text, type Widget } from "../../widgets.ts";

export interface CareerChange {
  /** The career's, which a resumed run's own may not be. */
  readonly bible: Bible;
  readonly before: Save;
  readonly after: Save;
}

const NEAREST = 3;
const ICON_SIZE = 32;

const news = (label: string, ...content: Widget[]): Widget =>
  column(
    { surface: "highlight", tone: "gold", pad: [4, 6], gap: 3, role: "group", name: label },
    text(label, { style: "label", tone: "gold", glow: true }),
    ...content,
  );

export function progressRows({ bible, before, after }: CareerChange): Widget[] {
  const depth = deepestOpen(after, bible);
  const rule = depth > deepestOpen(before, bible) ? bible.depths[depth - 1] : undefined;
  const earned = featStandings(after, bible).filter(({ feat, earned }) => earned && !before.feats.includes(feat.id));
  const nearest = nearestFeats(after, bible, NEAREST);
  const line = (standing: FeatStanding): Widget => column({ role: "listitem" }, featFace(bible, standing, ICON_SIZE));
  return present([
    rule &&
      news(
        RESULTS.depthOpens({ depth }),
        explained(ruleLook(rule), text(rule.text, { style: "small", tone: "muted" })),
      ),
    earned.length > 0 && news(RESULTS.newFeats({ feats: earned.length }), ...earned.map(line)),
    text(nearest.length > 0 ? RESULTS.nearest() : RESULTS.allFeats(), { style: "label", tone: "muted" }),
    ...nearest.map(line),
  ]);
}
