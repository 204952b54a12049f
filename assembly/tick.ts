// One tick. `world/cadence.ts` says how two of them share the horde's costly work.
import { Status } from "./abi";
import { Several } from "./base/columns";
import { thinkEnemies } from "./combat/behaviour";
import { updatePickups } from "./combat/collecting";
import { resolveDeaths } from "./combat/deaths";
import { fireWeapons } from "./combat/emitters";
import { updateShots } from "./combat/forms";
import { harmPilots, runDownProtection } from "./combat/pilot-harm";
import { openNextOffer } from "./levelup/offers";
import { gainLevels } from "./loadout/experience";
import { direct } from "./modes/stages";
import { runPerks } from "./perks/run";
import { runTraits } from "./perks/traits";
import { Input } from "./records";
import { isSteeringTick } from "./world/cadence";
import { keepChronicle } from "./world/chronicle";
import { deflectHorde } from "./world/deflect";
import { shoveFromHeavies } from "./world/horde";
import { moveHorde } from "./world/move";
import { flyPilots } from "./world/pilots";
import { settleHorde } from "./world/sort";
import { levelup, world } from "./world/state";
import { steerHorde } from "./world/steer-kernel";

/** If the run has ended in this tick, the ending wins and no offer opens. */
export function endTick(): void {
  runDownProtection();
  gainLevels();
  world.tick++;
  keepChronicle();
  levelup.ready = 0;
  if (world.outcome == Status.Running) openNextOffer();
}

export function tick(inputs: Several<Input>): void {
  flyPilots(inputs);
  fireWeapons();
  updateShots();
  harmPilots();
  if (isSteeringTick()) shoveFromHeavies();
  else thinkEnemies();
  resolveDeaths();
  updatePickups();
  runPerks();
  runTraits();
  if (isSteeringTick()) steerHorde();
  if (isSteeringTick()) deflectHorde();
  moveHorde();
  direct();
  settleHorde();
  endTick();
}
