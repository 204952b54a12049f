import { EventFlag, EventType } from "../../assembly/abi.ts";
import type { Bible } from "../../host/content/schema.ts";
import { named } from "../render/named.ts";
import type { WorldEvent } from "../render/draw-context.ts";
import { ELEMENT_SOUNDS, FALLBACK_ELEMENT, GEM_SOUND, FALLBACK_WEAPON } from "./sounds.ts";
import { PICKUP_SOUNDS, SOUNDS, WEAPON_SOUNDS, type WeaponSounds } from "./sounds.ts";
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

type Choice = readonly [Sound, Rank];

const FIXED: Readonly<Partial<Record<number, Choice>>> = {
  [EventType.Burst]: [SOUNDS.burst, Rank.Chatter],
  [EventType.Arc]: [SOUNDS.arc, Rank.Chatter],
  [EventType.EnemyAid]: [SOUNDS.enemyAid, Rank.Chatter],
  [EventType.EnemyBlast]: [SOUNDS.enemyBlast, Rank.Action],
  [EventType.PilotDown]: [SOUNDS.down, Rank.Vital],
  [EventType.PilotRevived]: [SOUNDS.revived, Rank.Vital],
  [EventType.LevelUp]: [SOUNDS.levelUp, Rank.Vital],
  [EventType.Evolve]: [SOUNDS.evolve, Rank.Vital],
  [EventType.BossArrives]: [SOUNDS.bossArrives, Rank.Vital],
  [EventType.BossPhase]: [SOUNDS.bossPhase, Rank.Vital],
  [EventType.Surge]: [SOUNDS.surge, Rank.Vital],
  [EventType.StageBegins]: [SOUNDS.stageBegins, Rank.Vital],
  [EventType.Bomb]: [SOUNDS.bomb, Rank.Vital],
  [EventType.Ready]: [SOUNDS.ready, Rank.Vital],
};

/** The least time between two starts of one sound. */
const GAP_S: Readonly<Record<Rank, number>> = {
  [Rank.Chatter]: 0.075,
  [Rank.Action]: 0.09,
  [Rank.Music]: 0,
  [Rank.Vital]: 0.15,
};
const FULL_PAN_PX = 900;
/** Gems taken in quick succession climb this scale. */
const GEM_SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];
const GEM_STREAK_S = 0.5;

/** Turns a frame's events into a few cues: all that share a sound become one, a little louder and lower. */
export class Cues {
  private readonly weapons: readonly WeaponSounds[];
  private readonly reactions: readonly Sound[];
  private readonly pickups: readonly Sound[];
  private readonly startedS = new Map<Sound, number>();
  private gemStreak = 0;

  constructor(readonly bible: Bible) {
    const element = (id: string): Sound => named(ELEMENT_SOUNDS, id) ?? FALLBACK_ELEMENT;
    this.weapons = bible.weapons.map(({ icon }) => named(WEAPON_SOUNDS, icon) ?? FALLBACK_WEAPON);
    this.reactions = bible.reactions.map(({ first, second }) => [...element(first), ...element(second)]);
    this.pickups = bible.pickups.map(({ id }) => named(PICKUP_SOUNDS, id) ?? GEM_SOUND);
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
    if (sound === GEM_SOUND) {
      this.gemStreak = sinceS < GEM_STREAK_S ? (this.gemStreak + 1) % GEM_SCALE.length : 0;
      return 2 ** ((GEM_SCALE[this.gemStreak] ?? 0) / 12);
    }
    // A little variety keeps a repeated sound from drilling.
    return rank === Rank.Vital ? 1 : (1 - weight * 0.4) * (0.96 + Math.random() * 0.08);
  }

  private choose({ type, kind, flags }: WorldEvent): readonly [Sound | undefined, Rank] {
    switch (type) {
      case EventType.Fire:
        return [this.weapons[kind]?.[flags & EventFlag.Evolved ? 1 : 0], Rank.Action];
      case EventType.Hit:
        return [flags & EventFlag.Critical ? SOUNDS.critical : SOUNDS.hit, Rank.Chatter];
      case EventType.Kill:
        if (flags & EventFlag.Boss) return [SOUNDS.bossKill, Rank.Vital];
        return flags & EventFlag.Elite ? [SOUNDS.eliteKill, Rank.Vital] : [SOUNDS.kill, Rank.Action];
      case EventType.Reaction:
        return [this.reactions[kind], Rank.Chatter];
      case EventType.Collect:
        return [this.pickups[kind], Rank.Action];
      case EventType.PilotHurt:
        return [flags & EventFlag.Absorbed ? SOUNDS.absorbed : SOUNDS.hurt, Rank.Vital];
      case EventType.EnemyAttack:
        return this.bible.enemies[kind]?.boss ? [SOUNDS.bossAttack, Rank.Vital] : [SOUNDS.enemyAttack, Rank.Chatter];
      default:
        return FIXED[type] ?? [undefined, Rank.Chatter];
    }
  }
}
