// The record that tells how a run went. It stands until it is asked for again.
import { NONE, Status } from "../abi";
import { addressOf } from "../base/memory";
import { Debrief, Harm, Sample } from "../records";
import { firstFlyingSeat } from "../world/pilots";
import { chronicle, HARM_CAPACITY, harms, SAMPLE_CAPACITY, samples, world } from "../world/state";

const MOST_BYTES = offsetof<Debrief>() + HARM_CAPACITY * offsetof<Harm>() + SAMPLE_CAPACITY * offsetof<Sample>();
const debrief = changetype<Debrief>(memory.data(<i32>MOST_BYTES, 4));

export function describeDebrief(): Debrief {
  debrief.harmCount = chronicle.harmCount;
  debrief.sampleCount = chronicle.sampleCount;
  debrief.killer = world.outcome == Status.Lost && firstFlyingSeat() == NONE ? chronicle.lastDown - 1 : NONE;
  debrief.bossesKilled = world.bossesKilled;
  debrief.elitesKilled = world.elitesKilled;
  debrief.reactions = world.reactions;
  debrief.longestUnhurtTicks = chronicle.longestUnhurtTicks;
  const harmsAt = addressOf(debrief) + offsetof<Debrief>();
  const harmsBytes = <usize>chronicle.harmCount * offsetof<Harm>();
  memory.copy(harmsAt, addressOf(harms), harmsBytes);
  memory.copy(harmsAt + harmsBytes, addressOf(samples), <usize>chronicle.sampleCount * offsetof<Sample>());
  return debrief;
}
