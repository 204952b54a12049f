// The entry of the profiling build: the ordinary exports, and the phases of `tick` one by one, in order, so that a
// benchmark can time each. Calling those that are due must give the same checksum as `step(1)`.
import { inputsArgument } from "./api/mailbox";
import { flyPilots as flyPilotsBy } from "./world/pilots";

export * from "./index";

export function flyPilots(): void {
  flyPilotsBy(inputsArgument);
}
export { fireWeapons } from "./combat/emitters";
export { updateShots } from "./combat/forms";
export { harmPilots } from "./combat/pilot-harm";
export { shoveFromHeavies } from "./world/horde";
export { thinkEnemies } from "./combat/behaviour";
export { resolveDeaths } from "./combat/deaths";
export { updatePickups } from "./combat/collecting";
export { runPerks } from "./perks/run";
export { runTraits } from "./perks/traits";
export { steerHorde } from "./world/steer-kernel";
export { deflectHorde } from "./world/deflect";
export { moveHorde } from "./world/move";
export { direct } from "./modes/stages";
export { settleHorde } from "./world/sort";
export { endTick } from "./tick";
