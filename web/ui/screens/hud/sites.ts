// The sites that are open, and the task of one that has been started.
import type { Bible } from "../../../../host/content/schema.ts";
import type { Site } from "../../../../host/run/api.ts";
import { clock } from "../../../language/format.ts";
import { HUD } from "../../../messages/hud.ts";
import type { RunState } from "../../../worker/protocol.ts";
import { rewardText } from "../../game/field.ts";
import { rowOf } from "../../game/names.ts";
import { nameIn } from "../../game/run-records.ts";
import { bar, type Child, column, icon, row, text, type Widget } from "../../widgets.ts";
import type { Parts } from "./parts.ts";
import { PASSING_PANE } from "./passing-pane.ts";
import { coarse } from "./pilots.ts";

const TASKS: Readonly<Record<Bible["sites"][number]["task"], () => string>> = {
  hold: HUD.siteHold,
  travel: HUD.siteTravel,
  kill: HUD.siteKill,
  hunt: HUD.siteHunt,
};
/** An open site's time shows only as it runs out. */
const HURRY_S = 10;

interface Shown {
  readonly bible: Bible;
  readonly sites: readonly Pick<Site, "kind" | "reward">[];
  readonly seconds: number | false;
}

export const siteReward = (bible: Bible, { reward }: Pick<Site, "reward">): string =>
  rewardText(reward, nameIn(bible.elements, reward.element ?? ""));

function openSites({ bible, sites, seconds }: Shown): Widget {
  const line = (site: Shown["sites"][number]): Widget => {
    const { name, shape, color, toll } = rowOf(bible.sites, site.kind);
    return row(
      { gap: 7, role: "listitem" },
      icon(shape, { size: 20, color }),
      text(name, { style: "label", color, grow: 1 }),
      column(
        {},
        text(siteReward(bible, site), { style: "small", align: "end" }),
        toll > 0 && text(HUD.siteToll({ toll }), { style: "small", tone: "danger", align: "end" }),
      ),
    );
  };
  return column(
    { ...PASSING_PANE, id: "sites", role: "list", name: HUD.sites(), pad: [5, 10], gap: 2 },
    ...sites.map(line),
    seconds !== false && text(HUD.siteCloses({ time: clock(seconds) }), { style: "small", tone: "warn", align: "end" }),
  );
}

function startedSite({
  bible,
  site,
  share,
  seconds,
}: {
  bible: Bible;
  site: Pick<Site, "kind" | "reward">;
  share: number;
  seconds: number;
}): Widget {
  const { name, shape, color, task } = rowOf(bible.sites, site.kind);
  const label = HUD.siteTask({ site: name, task: TASKS[task]() });
  return column(
    { ...PASSING_PANE, id: "site", name: label, color, pad: [5, 10], gap: 3, width: 260 },
    row(
      { gap: 7 },
      icon(shape, { size: 20, color }),
      text(label, { style: "label", grow: 1 }),
      text(clock(seconds), { style: "label", tone: seconds <= HURRY_S / 2 ? "warn" : "normal" }),
    ),
    bar(share, { name: label, color, height: 5 }),
    text(siteReward(bible, site), { style: "small", tone: "muted" }),
  );
}

/** @param state One that steps with the HUD's counters. */
export function siteBlock({ bible, info }: RunState, parts: Parts): Child {
  const [first] = info.sites;
  if (!first) return undefined;
  const seconds = Math.ceil(first.secondsLeft);
  const sites = info.sites.map(({ kind, reward }) => ({ kind, reward }));
  if (!first.started) return parts.of("sites", openSites, { bible, sites, seconds: seconds <= HURRY_S && seconds });
  const site = { kind: first.kind, reward: first.reward };
  return parts.of("site", startedSite, { bible, site, share: coarse(first.progress), seconds });
}
