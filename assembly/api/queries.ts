// The functions that read a run. None changes `fullChecksum`.
import { AUTOPILOT_GLANCE_TICKS, Fault } from "../abi";
import { pickBest } from "../autopilot/picking";
import { steerAutopilot } from "../autopilot/steering";
import { Numbers, Several } from "../base/columns";
import { explainCard } from "../levelup/explanation";
import { isOfferOpen } from "../levelup/offers";
import { previewCard } from "../levelup/preview";
import { MOST_RANKED_CARDS, rank } from "../levelup/ranking";
import { isTunable, tunableValue } from "../levelup/tunables";
import { isValidCard } from "../loadout/cards";
import { sealState } from "../modes/snapshot";
import { Card, Input } from "../records";
import { describeDebrief } from "../view/debrief";
import { describeSites } from "../view/field";
import { drawFrame } from "../view/frame";
import { describePilot, describeRun, describeWeapon } from "../view/info";
import { hashSection, hashState, hashWorld, isSection } from "../world/checksum";
import { drain } from "../world/events";
import { isSeated } from "../world/pilots";
import { damageDealt, heldTicks, offer, pilotAt, sitesDone, world } from "../world/state";
import { answer, cardArgument, hasRun, pointerTo, staged } from "./mailbox";

const suggestedInput = changetype<Input>(memory.data(offsetof<Input>(), 4));

function hasPilot(seat: i32): bool {
  return hasRun() && isSeated(seat);
}

function refusePilot(): i32 {
  return hasRun() ? -Fault.BadPilot : -Fault.NoRun;
}

function hasOffer(): bool {
  return hasRun() && isOfferOpen();
}

function refuseOffer(): i32 {
  return hasRun() ? -Fault.NoOffer : -Fault.NoRun;
}

function suggestInput(seat: i32, seeksSites: bool, everyTicks: i32): i32 {
  if (!hasPilot(seat)) return refusePilot();
  steerAutopilot(pilotAt(seat), suggestedInput, seeksSites, everyTicks);
  return pointerTo(suggestedInput);
}

/** Returns a pointer to a `RunInfo`. */
export function readRun(): i32 {
  return hasRun() ? pointerTo(describeRun()) : -Fault.NoRun;
}

/** Returns a pointer to a `PilotInfo`. */
export function readPilot(seat: i32): i32 {
  return hasPilot(seat) ? pointerTo(describePilot(pilotAt(seat))) : refusePilot();
}

/** Returns a pointer to a `WeaponInfo`. */
export function readWeapon(seat: i32, slot: i32): i32 {
  if (!hasPilot(seat)) return refusePilot();
  const build = pilotAt(seat).build;
  return <u32>slot < <u32>build.weaponCount ? pointerTo(describeWeapon(build.weapons[slot])) : -Fault.BadArgument;
}

/** Returns a pointer to `PilotInfo.keptCount` `Card` records: the pilot's relics and links, in the order taken. */
export function readKept(seat: i32): i32 {
  return hasPilot(seat) ? pointerTo(pilotAt(seat).build.kept) : refusePilot();
}

/** Returns a pointer to an f32 for each row of `Table.Stat`. */
export function readStats(seat: i32): i32 {
  return hasPilot(seat) ? pointerTo(pilotAt(seat).build.stats) : refusePilot();
}

/** Returns a pointer to an i32 for each element. */
export function readWallet(seat: i32): i32 {
  return hasPilot(seat) ? pointerTo(pilotAt(seat).build.wallet) : refusePilot();
}

/** Returns a pointer to MAX_WEAPONS + 1 f64: the damage by weapon, then that of everything else. */
export function readDamage(): i32 {
  return hasRun() ? pointerTo(damageDealt) : -Fault.NoRun;
}

/** Returns a pointer to MAX_WEAPONS i32: the ticks that each weapon has been held, summed over pilots. */
export function readHeldTicks(): i32 {
  return hasRun() ? pointerTo(heldTicks) : -Fault.NoRun;
}

/** Returns a pointer to `RunInfo.siteCount` `SiteInfo` records. */
export function readSites(): i32 {
  return hasRun() ? pointerTo(describeSites()) : -Fault.NoRun;
}

/** Returns a pointer to MAX_SITES i32: how often the task of each row of `Table.Site` has been done. */
export function readSitesDone(): i32 {
  return hasRun() ? pointerTo(sitesDone) : -Fault.NoRun;
}

/** Returns a pointer to a `Debrief`. */
export function readDebrief(): i32 {
  return hasRun() ? pointerTo(describeDebrief()) : -Fault.NoRun;
}

/** Returns a pointer to the open offer's OFFER_SIZE `Card` records. */
export function readOffer(): i32 {
  return hasOffer() ? pointerTo(offer) : refuseOffer();
}

/** Returns a pointer to a `Tunable`'s value, as an f32. */
export function readTunable(tunable: i32): i32 {
  if (!hasRun()) return -Fault.NoRun;
  return isTunable(tunable) ? answer<f32>(tunableValue(tunable)) : -Fault.BadTunable;
}

/** Returns a pointer to the `Preview` of the card at CARD_PTR, which need not be on offer. */
export function preview(seat: i32): i32 {
  if (!hasPilot(seat)) return refusePilot();
  return isValidCard(cardArgument) ? pointerTo(previewCard(pilotAt(seat), cardArgument)) : -Fault.BadCard;
}

/** Returns a pointer to the `Explanation` of the card at CARD_PTR, which need not be on offer. */
export function explain(seat: i32): i32 {
  if (!hasPilot(seat)) return refusePilot();
  return isValidCard(cardArgument) ? pointerTo(explainCard(pilotAt(seat), cardArgument)) : -Fault.BadCard;
}

/** Ranks the `count` cards in the inbox, at most 4096. Returns a pointer to their places as i32, best first, over the cards. */
export function rankCards(seat: i32, count: i32): i32 {
  if (!hasPilot(seat)) return refusePilot();
  if (<u32>count > <u32>MOST_RANKED_CARDS || !staged.holds(count * offsetof<Card>())) return -Fault.BadLength;
  const cards = changetype<Several<Card>>(staged.at);
  for (let place = 0; place < count; place++) if (!isValidCard(cards[place])) return -Fault.BadCard;
  const places = rank(pilotAt(seat), cards, count);
  const result = changetype<Numbers<i32>>(staged.at);
  for (let place = 0; place < count; place++) result[place] = places[place];
  return pointerTo(result);
}

/** Returns a pointer to the `Input` that the autopilot would give. */
export function autopilotInput(seat: i32): i32 {
  return suggestInput(seat, true, 1);
}

/** The same for a study, which it saves time: between multiples of `AUTOPILOT_GLANCE_TICKS` the stick stays as it is. */
export function autopilotGlance(seat: i32, seeksSites: bool): i32 {
  return suggestInput(seat, seeksSites, AUTOPILOT_GLANCE_TICKS);
}

/** Returns the place in the open offer of the card that the autopilot would pick. */
export function autopilotPick(): i32 {
  return hasOffer() ? pickBest() : refuseOffer();
}

/** Returns a pointer to the 8-byte hash of the world: every `Section` but `Levelup`. */
export function checksum(): i32 {
  return hasRun() ? answer<u64>(hashWorld()) : -Fault.NoRun;
}

/** Returns a pointer to the 8-byte hash of the whole state. */
export function fullChecksum(): i32 {
  return hasRun() ? answer<u64>(hashState()) : -Fault.NoRun;
}

/** Returns a pointer to the 8-byte hash of one `Section`. */
export function sectionChecksum(section: i32): i32 {
  if (!hasRun()) return -Fault.NoRun;
  return isSection(section) ? answer<u64>(hashSection(section)) : -Fault.BadArgument;
}

/** Returns a pointer to a `Frame`. */
export function frame(): i32 {
  return hasRun() ? pointerTo(drawFrame()) : -Fault.NoRun;
}

/** Returns a pointer to an `EventBatch` of the events since the last drain. */
export function drainEvents(): i32 {
  return hasRun() ? pointerTo(drain()) : -Fault.NoRun;
}

/** Seals the state and returns its length. The snapshot is that many bytes at STATE_PTR. */
export function snapshot(): i32 {
  if (world.onRange) return -Fault.OnRange;
  return hasRun() ? <i32>sealState() : -Fault.NoRun;
}
