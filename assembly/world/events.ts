// What happened, for effects and sound. No rule reads an event, and no checksum covers one.
import { EventFlag, EventType, NO_BYTE } from "../abi";
import { Several } from "../base/columns";
import { clear } from "../base/memory";
import { EventBatch, GameEvent } from "../records";

const CAPACITY = 2048;
/** The commonest events stop first, so that a flood of hits cannot crowd out a kill, nor kills a boss's arrival. */
const HIT_LIMIT = 768;
const COMMON_LIMIT = CAPACITY - 256;
const COMMON_TYPES =
  (1 << EventType.Fire) |
  (1 << EventType.Kill) |
  (1 << EventType.Burst) |
  (1 << EventType.Arc) |
  (1 << EventType.Reaction) |
  (1 << EventType.Collect) |
  (1 << EventType.EnemyAttack) |
  (1 << EventType.EnemyBlast) |
  (1 << EventType.EnemyAid);

/** One more event than CAPACITY: the last takes the writes meant for those that are dropped. */
const BATCH_PTR = memory.data(offsetof<EventBatch>() + (CAPACITY + 1) * offsetof<GameEvent>(), 4);
const batch = changetype<EventBatch>(BATCH_PTR);
const events = changetype<Several<GameEvent>>(BATCH_PTR + offsetof<EventBatch>());
/** The counts so far. `batch` gets them at a drain, and keeps them while the host reads. */
const pending = changetype<EventBatch>(memory.data(offsetof<EventBatch>(), 4));

/**
 * Adds an event and returns it, for the caller to set whichever other fields its type has.
 * `rare` marks a special case of a common type.
 */
export function emit(type: EventType, kind: i32, x: f32, y: f32, value: f32 = 0, rare: bool = false): GameEvent {
  const common = !rare && ((COMMON_TYPES >> type) & 1) != 0;
  const limit = type == EventType.Hit ? HIT_LIMIT : common ? COMMON_LIMIT : CAPACITY;
  if (pending.count >= limit) {
    pending.dropped += i32(pending.dropped < i32.MAX_VALUE);
    return events[CAPACITY];
  }
  const event = clear(events[pending.count++]);
  event.type = <u8>type;
  event.kind = <u8>kind;
  event.pilot = <u8>NO_BYTE;
  event.x = x;
  event.y = y;
  event.value = value;
  return event;
}

/** The `EventFlag` bits for a value of `Weapon.evolved`. */
export function evolutionFlags(evolved: i32): u8 {
  return <u8>((evolved > 0 ? EventFlag.Evolved : 0) | (evolved > 1 ? EventFlag.SecondEvolution : 0));
}

/** Since the last drain, the dropped ones too. */
export function eventCount(): i32 {
  return pending.count + pending.dropped;
}

export function drain(): EventBatch {
  batch.count = pending.count;
  batch.dropped = pending.dropped;
  clear(pending);
  return batch;
}
