import { EventFlag, EventType } from "../../../assembly/abi.ts";
import type { DrawContext, WorldEvent } from "../draw-context.ts";
import { MARK_KINDS } from "../marks/sheet.ts";
import type { VisualSettings } from "../settings.ts";
import * as combat from "./combat.ts";
import * as field from "./field.ts";
import * as moments from "./moments.ts";
import { DamageNumbers, type NumberKind } from "./numbers.ts";
import { PerkSigns } from "./perks.ts";

type Play = (event: WorldEvent, context: DrawContext) => void;

/** Each with the most that one frame plays, which keeps the cost of a frame apart from the size of the horde. */
const COMMON: Readonly<Partial<Record<number, { play: Play; most: number }>>> = {
  [EventType.Hit]: { play: combat.hit, most: 6 },
  [EventType.Kill]: { play: combat.kill, most: 40 },
  [EventType.Burst]: { play: combat.burst, most: 6 },
  [EventType.Arc]: { play: combat.arc, most: 20 },
  [EventType.Reaction]: { play: combat.reaction, most: 2 },
  [EventType.Collect]: { play: combat.collect, most: 1 },
  [EventType.EnemyAttack]: { play: combat.enemyAttack, most: 4 },
  [EventType.EnemyBlast]: { play: combat.enemyBlast, most: 6 },
  [EventType.EnemyAid]: { play: combat.enemyAid, most: 1 },
};

const RARE: Readonly<Partial<Record<number, Play>>> = {
  [EventType.PilotHurt]: moments.pilotHurt,
  [EventType.PilotDown]: moments.pilotDown,
  [EventType.PilotRevived]: moments.pilotRevived,
  [EventType.LevelUp]: moments.levelUp,
  [EventType.Evolve]: moments.evolve,
  [EventType.BossArrives]: moments.bossArrives,
  [EventType.BossPhase]: moments.bossPhase,
  [EventType.Surge]: moments.surge,
  [EventType.StageBegins]: moments.stageBegins,
  [EventType.Bomb]: moments.bomb,
  [EventType.Ready]: moments.ready,
  [EventType.SiteOpens]: field.siteOpens,
  [EventType.SiteStarts]: field.siteStarts,
  [EventType.SiteCloses]: field.siteCloses,
  [EventType.SiteReward]: field.siteReward,
  [EventType.MapHazard]: field.fieldActs,
  [EventType.DepthRule]: field.fieldActs,
  [EventType.Breach]: field.breach,
};

/** How far outside the picture an event can be and still show in it. */
const EFFECT_REACH = 160;
const MAX_NUMBERED_HITS = 64;
/** Common effects leave the rest of each batch to the rare ones. */
const COMMON_SHARE = 0.7;
/** No large area may flash more than three times a second. */
const MIN_ALARM_GAP_S = 0.4;
const ALARM_S = 0.5;
const BLAST_GAP_S = 0.2;

interface Blast {
  readonly event: WorldEvent;
  readonly atS: number;
}

/** Turns events into fading marks. */
export class Effects {
  readonly numbers = new DamageNumbers();
  private readonly perkSigns = new PerkSigns();
  private blasts: Blast[] = [];
  private alarmAtS = -Infinity;

  play(events: readonly WorldEvent[], context: DrawContext): void {
    const played: number[] = [];
    let numbered = 0;
    for (const event of events) {
      const { type, flags } = event;
      const rare = rareEffect(event);
      rare?.(event, context);
      this.perkSigns.play(event, context);
      if (type === EventType.PilotHurt && !(flags & EventFlag.Absorbed)) this.hurt(event, context);
      if (rare || !context.view.sees(event.x, event.y, type === EventType.Hit ? 0 : EFFECT_REACH)) continue;
      if (type === EventType.Hit && numbered++ < MAX_NUMBERED_HITS) {
        this.count(event, flags & EventFlag.Critical ? "critical" : "hit", context);
      }
      const common = COMMON[type];
      const count = played[type] ?? 0;
      if (!common || count >= common.most || !hasRoom(context, type) || !this.claimSpot(event, context.timeS)) continue;
      played[type] = count + 1;
      common.play(event, context);
    }
  }

  alarm(nowS: number, settings: VisualSettings): number {
    return settings.reducedFlashing ? 0 : 0.45 * Math.max(0, 1 - (nowS - this.alarmAtS) / ALARM_S);
  }

  /** Blasts that pile up on one spot would only make a blot, so the first stands for them all. */
  private claimSpot(event: WorldEvent, nowS: number): boolean {
    const { type, x, y, value: radius } = event;
    if (type !== EventType.Burst && type !== EventType.Reaction) return true;
    this.blasts = this.blasts.filter(({ atS }) => nowS - atS < BLAST_GAP_S);
    const covers = ({ event: other }: Blast): boolean =>
      other.type === type &&
      other.value > radius * 0.7 &&
      other.value < radius * 2.5 &&
      Math.hypot(other.x - x, other.y - y) < Math.max(radius, 40);
    if (this.blasts.some(covers)) return false;
    this.blasts.push({ event, atS: nowS });
    return true;
  }

  private hurt(event: WorldEvent, context: DrawContext): void {
    if (context.timeS - this.alarmAtS >= MIN_ALARM_GAP_S) this.alarmAtS = context.timeS;
    this.count(event, "hurt", context);
  }

  private count(event: WorldEvent, kind: NumberKind, { settings, timeS, view }: DrawContext): void {
    if (settings.damageNumbers) this.numbers.add(event, event.value, kind, timeS, view.textScale);
  }
}

function rareEffect({ type, flags }: WorldEvent): Play | undefined {
  return type === EventType.Kill && flags & (EventFlag.Boss | EventFlag.Elite) ? moments.giantKill : RARE[type];
}

/** Sparks give way first, then the effects that show what a weapon did. */
function hasRoom({ sheets: { effects } }: DrawContext, type: EventType): boolean {
  const share = type === EventType.Hit || type === EventType.Kill ? COMMON_SHARE * 0.7 : COMMON_SHARE;
  return MARK_KINDS.every((kind) => kind === "clouds" || effects[kind].count <= effects[kind].capacity * share);
}
