// Where a run is flown, and under which rules: as its setup asks, or as its seed deals them.
import { CardKind, DeadReason, NONE } from "../abi";
import { bible } from "../content/bible";
import { ModeDef } from "../generated/defs";
import { previewCard } from "../levelup/preview";
import { writeCard } from "../loadout/cards";
import { takeCard } from "../loadout/seats";
import { Card } from "../records";
import { Fate, fateBelow } from "../world/fate";
import { Pilot } from "../world/pilot-records";
import { setup, world } from "../world/state";

const enum Dealt {
  Ship,
  Map,
  Rule,
  Relic,
}

const relic = changetype<Card>(memory.data(offsetof<Card>(), 4));

function deal(what: Dealt, count: i32): i32 {
  return fateBelow(Fate.Deal, what, count);
}

export function takeDepthRules(depthRules: i32): void {
  world.depthRules = depthRules;
  world.depthHpTimes = 1;
  for (let left = depthRules; left != 0; left &= left - 1) {
    world.depthHpTimes *= bible().depth(ctz<i32>(left)).hpTimes;
    world.goldTimes *= bible().depth(ctz<i32>(left)).goldTimes;
  }
}

/** Before the first pilot is seated. Depth n has the first n rules; a deal has one of them alone. */
export function chooseField(mode: ModeDef): void {
  if (!mode.usesMaps || mode.deals) setup.map = setup.depth = 0;
  if (mode.deals) {
    setup.ship = deal(Dealt.Ship, bible().shipCount);
    setup.map = deal(Dealt.Map, bible().mapCount);
  }
  world.map = (mode.usesMaps || mode.deals) && bible().mapCount > 0 ? setup.map : NONE;
  const dealsRule = mode.deals && bible().depthCount > 0;
  takeDepthRules(dealsRule ? 1 << deal(Dealt.Rule, bible().depthCount) : (1 << setup.depth) - 1);
}

/** One that does something for the ship as it starts. */
export function dealRelic(pilot: Pilot): void {
  const count = bible().relicCount;
  for (let tried = 0; tried < count; tried++) {
    writeCard(relic, CardKind.Relic, (deal(Dealt.Relic, count) + tried) % count);
    if (previewCard(pilot, relic).dead != DeadReason.Alive) continue;
    takeCard(pilot, relic);
    pilot.firstBuild.copyFrom(pilot.build);
    return;
  }
}
