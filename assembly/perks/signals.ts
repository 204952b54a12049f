// When a perk is seen and heard. Only the first perk of a relic or ship is, so that its price stays quiet.
import { EventType, NONE, Table, TICKS_PER_SECOND } from "../abi";
import { PerkDef, Trigger } from "../generated/defs";
import { sourceOfPerk } from "../loadout/field-perks";
import { keepsStrength } from "../loadout/perks";
import { rowOfSource, tableOfSource } from "../world/chronicle";
import { defOf, isInstant } from "../world/perks";
import { HeldPerk, Pilot } from "../world/pilot-records";
import { emitAt } from "../world/pilots";

/** A condition that comes and goes is announced no more often than this. */
const SIGNAL_REST_TICKS = TICKS_PER_SECOND;
/** A trail shows for itself, so only one piece in so many is announced. */
const TRAIL_SIGNAL_EVERY = 16;

function eventOf(table: Table): EventType {
  if (table == Table.Map) return EventType.MapHazard;
  if (table == Table.Depth) return EventType.DepthRule;
  if (table == Table.Ship) return EventType.ShipRule;
  return table == Table.Link ? EventType.Link : EventType.Relic;
}

function signal(pilot: Pilot, held: HeldPerk, x: f32, y: f32): void {
  const source = sourceOfPerk(pilot, held);
  const type = eventOf(tableOfSource(source));
  if (!held.leads && type != EventType.Link) return;
  const event = emitAt(pilot, type, rowOfSource(source));
  event.toX = x;
  event.toY = y;
}

export function signalFiring(pilot: Pilot, held: HeldPerk): void {
  if (defOf(held).on != Trigger.Travel || held.firings % TRAIL_SIGNAL_EVERY == 1) signal(pilot, held, held.x, held.y);
}

/** Strength that is kept for the whole run is announced at each gain, and any other as it passes half of its most. */
export function signalGrowth(pilot: Pilot, held: HeldPerk, def: PerkDef): void {
  const before = held.lastStrength;
  held.lastStrength = held.strength;
  if (held.strength <= before || held.restTicks > 0) return;
  if (!keepsStrength(def) && (2 * before >= def.most || 2 * held.strength < def.most)) return;
  held.restTicks = SIGNAL_REST_TICKS;
  signal(pilot, held, pilot.x, pilot.y);
}

/** How near the ship's rule is to acting, or to its full strength, from 0 to 1. */
export function chargeOfRule(pilot: Pilot): f32 {
  if (pilot.build.perkCount == 0 || pilot.build.perks[0].card != NONE) return 0;
  const held = pilot.build.perks[0];
  const def = defOf(held);
  if (def.afterTicks > 0) return min<f32>(<f32>held.metTicks / <f32>def.afterTicks, 1);
  if (!isInstant(def)) return min<f32>(<f32>held.strength / <f32>def.most, 1);
  // A gauge that filled several times a second would only flicker.
  return def.on == Trigger.Travel ? 0 : min<f32>(held.tally / <f32>def.every, 1);
}
