// Names an evolution, a relic, a link or what a site paid for a few seconds after a pilot has gained it.
import { EventFlag, EventType, TICKS_PER_SECOND } from "../../../../assembly/abi.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import type { Site } from "../../../../host/run/api.ts";
import { upper } from "../../../language/format.ts";
import { HUD } from "../../../messages/hud.ts";
import type { Picture, RunState } from "../../../worker/protocol.ts";
import { type Look, rowOf, weaponLook } from "../../game/names.ts";
import { linkLook, relicLook } from "../../game/perks.ts";
import { TONES } from "../../theme.ts";
import { type Child, column, icon, row, text } from "../../widgets.ts";
import { PASSING_PANE } from "./passing-pane.ts";
import { siteReward } from "./sites.ts";

export const ANNOUNCEMENT_TICKS = 3 * TICKS_PER_SECOND;

interface Gain {
  readonly seat: number;
  readonly kind: "evolved" | "relic" | "link" | "site";
  /** The weapon's, the relic's, the link card's or the site's. */
  readonly id: string;
  readonly evolution?: string;
  /** A site's, which every pilot gets. */
  readonly reward?: Site["reward"];
}

function gainsIn({ pilots }: RunState): Gain[] {
  const gains: Gain[] = [];
  for (const { seat, weapons, relics, links } of pilots) {
    for (const { id, evolution } of weapons) if (evolution) gains.push({ seat, kind: "evolved", id, evolution });
    for (const id of relics) gains.push({ seat, kind: "relic", id });
    for (const id of links) gains.push({ seat, kind: "link", id });
  }
  return gains;
}

const isSame = (a: Gain, b: Gain): boolean => a.seat === b.seat && a.kind === b.kind && a.id === b.id;

function worded(bible: Bible, { kind, id, evolution, reward }: Gain): [headline: string, look: Look] {
  if (reward) {
    const site = rowOf(bible.sites, id);
    return [
      HUD.siteDone({ site: upper(site.name) }),
      { ...site, icon: site.shape, name: siteReward(bible, { reward }) },
    ];
  }
  if (kind === "relic") return [HUD.newRelic(), relicLook(bible, id)];
  if (kind === "link") return [HUD.newLink(), linkLook(bible, id)];
  const weapon = upper(weaponLook(bible, id).name);
  return [HUD.evolves({ weapon }), { ...weaponLook(bible, id, evolution), color: TONES.gold }];
}

/** One pick can evolve several weapons, and they take turns. Time is the run's, so an open offer uses none of it. */
export class Announcements {
  private known: readonly Gain[] | undefined;
  private readonly waiting: Gain[] = [];
  private sinceTick = 0;

  /** What the first state already holds, as after resuming a run, is not news. */
  update(state: RunState): void {
    if (this.waiting.length === 0 || state.tick - this.sinceTick >= ANNOUNCEMENT_TICKS) {
      this.waiting.shift();
      this.sinceTick = state.tick;
    }
    const now = gainsIn(state);
    const known = this.known ?? now;
    this.waiting.push(...now.filter((gain) => !known.some((old) => isSame(old, gain))));
    this.known = now;
  }

  /** @param before The last state, which still has the site. */
  hear(events: Picture["events"], before: RunState): void {
    const site = before.info.sites.find(({ started }) => started);
    if (!site || !events.some(({ type, flags }) => type === EventType.SiteCloses && flags & EventFlag.Taken)) return;
    if (this.waiting.length === 0) this.sinceTick = before.tick;
    this.waiting.push({ seat: 0, kind: "site", id: site.kind, reward: site.reward });
  }

  view({ bible, pilots }: RunState): Child {
    const [shown] = this.waiting;
    if (!shown) return undefined;
    const { seat, kind, id } = shown;
    const [news, { name, icon: key, color }] = worded(bible, shown);
    const isOnesOwn = pilots.length > 1 && kind !== "site";
    const frame = { ...PASSING_PANE, role: "status", color } as const;
    return row(
      { ...frame, id: `${kind}:${seat}:${id}`, pad: [6, 16], gap: 12 },
      icon(key, { size: 44, plate: true, color }),
      column(
        {},
        text(isOnesOwn ? HUD.pilotNews({ pilot: seat + 1, news }) : news, { style: "label", tone: "muted" }),
        text(name, { style: "heading", color, glow: true }),
      ),
    );
  }
}
