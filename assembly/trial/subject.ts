// All that a trial knows of a run: one pilot, and which enemies it faces. No random stream is in it, nor anything else
// of the field, so a trial cannot tell what the run will bring.
import { Fault, NONE, Ruleset } from "../abi";
import { addressOf, copy } from "../base/memory";
import { bible, hashContent } from "../content/bible";
import { areDepthRules, isRowOrNone } from "../modes/field-check";
import { currentStage, currentWavePlace, stagesOf } from "../modes/mode";
import { isSoundPilot } from "../modes/snapshot-check";
import { checkSetup } from "../modes/start";
import { Setup, TrialSubject } from "../records";
import { Tag } from "../world/entities";
import { Pilot, PILOT_BYTES } from "../world/pilot-records";
import { scratch } from "../world/scratch";
import { horde, progress, setup, world } from "../world/state";

/** The most enemies on a range, their splits and summons included. */
export const RANGE_CAPACITY = 320;

/** The range's `Setup` follows its fields in memory, and the pilot follows that. */
@unmanaged
export class Subject extends TrialSubject {
  ruleset: i32;
  contentHash: u64;
  stage: i32;
  /** When the wave under way began. */
  stageTick: i32;
  /** An enemy, or NONE in a bible without bosses. */
  boss: i32;
  /** As in `World` and `Progress`. */
  map: i32;
  depthRules: i32;
  guests: i32;

  get setup(): Setup {
    return changetype<Setup>(addressOf(this) + offsetof<Subject>());
  }

  get pilot(): Pilot {
    return changetype<Pilot>(addressOf(this.setup) + offsetof<Setup>());
  }
}

const SUBJECT_BYTES: usize = offsetof<Subject>() + offsetof<Setup>() + PILOT_BYTES;
const described = changetype<Subject>(memory.data(<i32>SUBJECT_BYTES, 8));

function bossOnField(): i32 {
  for (let heavy = 0; heavy < scratch.heavyCount; heavy++) {
    const enemy = horde.enemy[scratch.heavies[heavy]];
    if (enemy.has(Tag.Boss) && !enemy.has(Tag.Dead)) return enemy.kind;
  }
  return NONE;
}

/** Never one that is still to come, unless it is simply the bible's first. */
function bossFaced(): i32 {
  let boss = bossOnField();
  if (boss == NONE) boss = world.latestBoss;
  for (let kind = 0; boss == NONE && kind < bible().enemyCount; kind++) if (bible().enemy(kind).boss) boss = kind;
  return boss;
}

/** Makes a pilot of seat 0 with another's ship and build, and nothing of how that one happens to be flying. */
export function outfitAs(ship: Pilot, pilot: Pilot): void {
  ship.vacate();
  ship.seated = 1;
  ship.ship = pilot.ship;
  ship.level = pilot.level;
  ship.headingX = 1;
  ship.build.copyFrom(pilot.build);
}

/** The result stands until the next call. */
export function describeSubject(pilot: Pilot): Subject {
  described.bytes = <i32>SUBJECT_BYTES;
  described.ruleset = world.ruleset;
  described.contentHash = hashContent();
  described.stage = progress.stage;
  described.stageTick = currentStage().wave(currentWavePlace()).fromTicks;
  described.boss = bossFaced();
  described.map = world.map;
  described.depthRules = world.depthRules;
  described.guests = progress.guests;
  copy(described.setup, setup);
  described.setup.seed = 0;
  described.setup.enemies = RANGE_CAPACITY;
  outfitAs(described.pilot, pilot);
  return described;
}

export function checkSubject(subject: Subject, length: i32): Fault {
  if (length != <i32>SUBJECT_BYTES) return Fault.BadLength;
  if (subject.contentHash != hashContent()) return Fault.WrongContent;
  const isSound =
    checkSetup(subject.setup) == Fault.None &&
    subject.setup.enemies == RANGE_CAPACITY &&
    <u32>subject.ruleset <= <u32>Ruleset.Reactions &&
    <u32>subject.stage < <u32>stagesOf(bible().mode(subject.setup.mode)).stageCount &&
    isRowOrNone(subject.boss, bible().enemyCount) &&
    isRowOrNone(subject.map, bible().mapCount) &&
    areDepthRules(subject.depthRules) &&
    subject.pilot.seated == 1 &&
    isSoundPilot(subject.pilot, 0);
  return isSound ? Fault.None : Fault.BadValue;
}

/** Copies a checked subject out of the inbox, where the range may come to lie. */
export function keepSubject(subject: Subject): Subject {
  memory.copy(addressOf(described), addressOf(subject), SUBJECT_BYTES);
  return described;
}
