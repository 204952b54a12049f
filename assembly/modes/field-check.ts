// The part of the snapshot check that is about the map, the depths, the sites, the Breach and the chronicle.
import { ELEMENT_COUNT, LEAST_BREACH_ENEMIES, MAX_ENEMIES, NONE, OPEN_SITES } from "../abi";
import { allFinite } from "../base/memory";
import { bible } from "../content/bible";
import { Harm, Sample } from "../records";
import { Site, SiteState } from "../world/run-records";
import { chronicle, HARM_CAPACITY, harms, inSnapshot, SAMPLE_CAPACITY, samples } from "../world/state";
import { setup, sites, world } from "../world/state";

/** More than a run of the greatest length needs. */
const MOST_THINNINGS: u32 = 16;

export function isRowOrNone(row: i32, count: i32): bool {
  return row == NONE || <u32>row < <u32>count;
}

export function areDepthRules(bits: i32): bool {
  return (<u32>bits) >> bible().depthCount == 0;
}

function isSoundSite(site: Site): bool {
  if (site.state == SiteState.Closed) return true;
  return (
    <u32>site.row < <u32>bible().siteCount &&
    <u32>site.element < <u32>ELEMENT_COUNT &&
    allFinite(site, offsetof<Site>("x"), offsetof<Site>("beamTurns"))
  );
}

function isSoundChronicle(snapshot: usize): bool {
  const saved = inSnapshot(snapshot, chronicle);
  if (<u32>saved.harmCount > <u32>HARM_CAPACITY || <u32>saved.sampleCount > <u32>SAMPLE_CAPACITY) return false;
  for (let place = 0; place < HARM_CAPACITY; place++) {
    if (!allFinite(inSnapshot(snapshot, harms)[place], offsetof<Harm>("damage"), offsetof<Harm>("damage")))
      return false;
  }
  for (let place = 0; place < saved.sampleCount; place++) {
    const sample = inSnapshot(snapshot, samples)[place];
    if (!allFinite(sample, offsetof<Sample>("hull"), offsetof<Sample>("damageTaken"))) return false;
  }
  return (
    <u32>saved.lastDown <= <u32>saved.harmCount &&
    <u32>saved.thinnings <= MOST_THINNINGS &&
    isFinite(saved.mostHullLost)
  );
}

/** For a snapshot whose setup has been checked. */
export function hasSoundField(snapshot: usize): bool {
  for (let place = 0; place < OPEN_SITES; place++) if (!isSoundSite(inSnapshot(snapshot, sites)[place])) return false;
  const saved = inSnapshot(snapshot, world);
  const hasBreach = bible().mode(inSnapshot(snapshot, setup).mode).breachRow != NONE;
  const ceiling = saved.breachCeiling;
  return (
    isRowOrNone(saved.map, bible().mapCount) &&
    areDepthRules(saved.depthRules) &&
    isRowOrNone(saved.stageBoss, bible().enemyCount) &&
    isRowOrNone(saved.latestBoss, bible().enemyCount) &&
    (ceiling == 0 || (hasBreach && ceiling >= LEAST_BREACH_ENEMIES && ceiling <= MAX_ENEMIES)) &&
    isSoundChronicle(snapshot)
  );
}
