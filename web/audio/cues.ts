import { EventFlag, EventType } from "../../assembly/abi.ts";
import type { Bible } from "../../host/content/schema.ts";
import { evolutionOfEvent } from "../../host/run/evolution-flags.ts";
import type { WorldEvent } from "../render/draw-context.ts";
import { Sounds } from "./sounds.ts";
import type { Sound } from "./tone.ts";
import { Rank } from "./voices.ts";

/** A sound that is to be played. */
export interface Cue {
  readonly sound: Sound;
  readonly rank: Rank;
  /** Both multiply the sound's own. */
  readonly gain?: number;
  readonly pitch?: number;
  /** From -1, left, to 1. */
  readonly pan?: number;
}

const FIXED: Readonly<Partial<Record<number, readonly [name: string, Rank]>>> = {
  [EventType.Burst]: ["burst", Rank.Chatter],
  [EventType.Arc]: ["arc", Rank.Chatter],
  [EventType.EnemyAid]: ["enemy-aid", Rank.Chatter],
  [EventType.EnemyBlast]: ["enemy-blast", Rank.Action],
  [EventType.PilotDown]: ["down", Rank.Vital],
  [EventType.PilotRevived]: ["revived", Rank.Vital],
  [EventType.LevelUp]: ["level-up", Rank.Vital],
  [EventType.Evolve]: ["evolve", Rank.Vital],
  [EventType.BossArrives]: ["boss-arrives", Rank.Vital],
  [EventType.BossPhase]: ["boss-phase", Rank.Vital],
  [EventType.Surge]: ["surge", Rank.Vital],
  [EventType.StageBegins]: ["stage-begins", Rank.Vital],
  [EventType.Bomb]: ["bomb", Rank.Vital],
  [EventType.Ready]: ["ready", Rank.Vital],
  [EventType.SiteOpens]: ["site-opens", Rank.Vital],
  [EventType.SiteStarts]: ["site-starts", Rank.Vital],
  [EventType.SiteReward]: ["site-reward", Rank.Vital],
  [EventType.MapHazard]: ["map-hazard", Rank.Vital],
  [EventType.DepthRule]: ["depth-rule", Rank.Action],
  [EventType.Breach]: ["breach", Rank.Vital],
};

/** The least time between two starts of one sound. */
const GAP_S: Readonly<Record<Rank, number>> = {
  [Rank.Chatter]: 0.075,
  [Rank.Action]: 0.09,
  [Rank.Music]: 0,
  [Rank.Vital]: 0.15,
};
const FULL_PAN_PX = 900;
/** A sound that `climbs`, such as a gem's, goes up this scale while it keeps coming. */
const CLIMB_SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];
const CLIMB_GAP_S = 0.5;

/** Turns a frame's events into a few cues: all that share a sound become one, a little louder and lower. */
export class Cues {
  readonly sounds: Sounds;
  private readonly startedS = new Map<Sound, number>();
  private climbed = 0;

  constructor(readonly bible: Bible) {
    this.sounds = new Sounds(bible);
  }

  /** The most important come first. */
  from(events: readonly WorldEvent[], listenerX: number, nowS: number): Cue[] {
    const groups = new Map<Sound, { rank: Rank; count: number; sumX: number }>();
    for (const event of events) {
      const [sound, rank] = this.choose(event);
      if (!sound) continue;
      const group = groups.get(sound) ?? { rank, count: 0, sumX: 0 };
      group.count++;
      group.sumX += event.x;
      groups.set(sound, group);
    }
    const cues: Cue[] = [];
    for (const [sound, { rank, count, sumX }] of groups) {
      const sinceS = nowS - (this.startedS.get(sound) ?? -Infinity);
      if (sinceS < GAP_S[rank]) continue;
      this.startedS.set(sound, nowS);
      const weight = rank === Rank.Vital ? 0 : Math.min(1, Math.log2(count) / 8);
      const pan = Math.max(-1, Math.min(1, (sumX / count - listenerX) / FULL_PAN_PX)) * 0.7;
      cues.push({ sound, rank, gain: 1 + weight, pitch: this.pitchOf(sound, rank, weight, sinceS), pan });
    }
    return cues.sort((a, b) => b.rank - a.rank);
  }

  private pitchOf(sound: Sound, rank: Rank, weight: number, sinceS: number): number {
    if (this.sounds.climbs(sound)) {
      this.climbed = sinceS < CLIMB_GAP_S ? (this.climbed + 1) % CLIMB_SCALE.length : 0;
      return 2 ** ((CLIMB_SCALE[this.climbed] ?? 0) / 12);
    }
    // A little variety keeps a repeated sound from drilling.
    return rank === Rank.Vital ? 1 : (1 - weight * 0.4) * (0.96 + Math.random() * 0.08);
  }

  private choose({ type, kind, flags }: WorldEvent): readonly [Sound | undefined, Rank] {
    const { sounds } = this;
    switch (type) {
      case EventType.Fire:
        return [sounds.weapons[kind]?.[evolutionOfEvent(flags)], Rank.Action];
      case EventType.Hit:
        return [flags & EventFlag.Critical ? sounds.event("critical") : sounds.event("hit"), Rank.Chatter];
      case EventType.Kill:
        if (flags & EventFlag.Boss) return [sounds.event("boss-kill"), Rank.Vital];
        return flags & EventFlag.Elite ? [sounds.event("elite-kill"), Rank.Vital] : [sounds.event("kill"), Rank.Action];
      case EventType.Reaction:
        return [sounds.reactions[kind], Rank.Chatter];
      case EventType.Collect:
        return [sounds.pickups[kind], Rank.Action];
      case EventType.Relic:
        return [sounds.relics[kind], flags & EventFlag.Taken ? Rank.Vital : Rank.Action];
      case EventType.Link:
        return flags & EventFlag.Taken
          ? [sounds.event("link-taken"), Rank.Vital]
          : [sounds.event("link"), Rank.Chatter];
      case EventType.SiteCloses:
        return flags & EventFlag.Taken
          ? [sounds.event("site-done"), Rank.Vital]
          : [sounds.event("site-closes"), Rank.Action];
      case EventType.ShipRule:
        return [sounds.rules[kind], Rank.Action];
      case EventType.PilotHurt:
        return [flags & EventFlag.Absorbed ? sounds.event("absorbed") : sounds.event("hurt"), Rank.Vital];
      case EventType.EnemyAttack:
        return this.bible.enemies[kind]?.boss
          ? [sounds.event("boss-attack"), Rank.Vital]
          : [sounds.event("enemy-attack"), Rank.Chatter];
      default: {
        const [name, rank] = FIXED[type] ?? [undefined, Rank.Chatter];
        return [name === undefined ? undefined : sounds.event(name), rank];
      }
    }
  }
}
