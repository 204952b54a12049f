// The part of the frame that is not enemies.
import { HazardForm, Layer, MAX_PILOTS, NONE, ShotForm, SpriteFlag, WarningForm } from "../abi";
import { Several } from "../base/columns";
import { cosine, RADIANS_PER_TURN, sine } from "../base/maths";
import { clear } from "../base/memory";
import { aimTurns, blinkDistancePx, broodScatterPx } from "../combat/attacks";
import { isOnLine, lengthPxOf } from "../combat/motions";
import { VOLLEY_WARNING_TICKS } from "../combat/threats";
import { bible, rules } from "../content/bible";
import { BEAT_TICKS, Form, Loot, Pattern } from "../generated/defs";
import { levelOf } from "../loadout/thresholds";
import { currentStage } from "../modes/mode";
import { beaconRadiusPx, hasBeacon, objectiveDone } from "../modes/objectives";
import { chargeOfRule } from "../perks/signals";
import { Frame, FrameSprite } from "../records";
import { ticksSinceBeat } from "../world/cadence";
import { Hazard, Pickup, Shot, Spawn, Tag, Threat } from "../world/entities";
import { radiusOf } from "../world/horde";
import { Pilot } from "../world/pilot-records";
import { scratch } from "../world/scratch";
import { ARRIVAL_WARNING_TICKS } from "../world/spawns";
import { hazards, horde, pickups, pilotAt, progress, shots, spawns } from "../world/state";

const PICKUP_RADIUS_PX: f32 = 6;
/** A slow bullet can be watched, so its warning shows only this many ticks of its flight. */
const WARNED_FLIGHT_TICKS: f32 = 70;

export function frameHeader(): Frame {
  return changetype<Frame>(scratch.frame);
}

export function sprites(): Several<FrameSprite> {
  return changetype<Several<FrameSprite>>(scratch.frame + offsetof<Frame>());
}

/** A sprite at rest, for the caller to complete. */
export function addSprite(layer: Layer, kind: i32, form: i32, x: f32, y: f32, radiusPx: f32, done: f32): FrameSprite {
  const sprite = clear(sprites()[frameHeader().spriteCount++]);
  sprite.layer = <u8>layer;
  sprite.kind = <u8>kind;
  sprite.form = <u8>form;
  sprite.x = sprite.prevX = x;
  sprite.y = sprite.prevY = y;
  sprite.radius = radiusPx;
  sprite.progress = done;
  sprite.owner = NONE;
  return sprite;
}

function shareOf(part: i32, whole: i32): f32 {
  return <f32>part / <f32>max<i32>(whole, 1);
}

function evolutionFlagsOf(evolved: i32): u8 {
  return <u8>((evolved > 0 ? SpriteFlag.Evolved : 0) | (evolved > 1 ? SpriteFlag.SecondEvolution : 0));
}

function drawMounts(pilot: Pilot): void {
  for (let slot = 0; slot < pilot.build.weaponCount; slot++) {
    const weapon = pilot.build.weapons[slot];
    const modded = shareOf(levelOf(weapon), bible().weapon(weapon.row).modCount);
    const sprite = addSprite(Layer.Mount, weapon.row, slot, pilot.x, pilot.y, 0, modded);
    sprite.prevX = pilot.prevX;
    sprite.prevY = pilot.prevY;
    sprite.owner = pilot.seat;
    sprite.flags = evolutionFlagsOf(weapon.evolved);
  }
}

function drawPilot(pilot: Pilot): void {
  drawMounts(pilot);
  const build = pilot.build;
  const done = pilot.flying ? build.hullShare : shareOf(pilot.reviveTicks, rules().reviveTicks);
  const sprite = addSprite(Layer.Pilot, pilot.ship, 0, pilot.x, pilot.y, rules().pilotRadiusPx, done);
  sprite.prevX = pilot.prevX;
  sprite.prevY = pilot.prevY;
  sprite.angle = Mathf.atan2(pilot.headingY, pilot.headingX);
  sprite.owner = pilot.seat;
  sprite.length = chargeOfRule(pilot);
  if (pilot.invulnerableTicks > 0 || pilot.graceTicks > 0) sprite.flags |= <u8>SpriteFlag.Invulnerable;
  if (!pilot.flying) sprite.flags |= <u8>SpriteFlag.Down;
  if (build.shield > 0) sprite.flags |= <u8>SpriteFlag.Shielded;
  if (pilot.x != pilot.prevX || pilot.y != pilot.prevY) sprite.flags |= <u8>SpriteFlag.Thrusting;
}

function drawShot(shot: Shot): void {
  // Pulses and chains are over at once, and show through their events.
  if (shot.form == Form.Pulse || shot.form == Form.Chain || shot.ageTicks < 0) return;
  const age = shareOf(shot.ageTicks, shot.lifeTicks);
  const form = shot.form == Form.Coil ? <i32>ShotForm.Turret : <i32>shot.form;
  const sprite = addSprite(Layer.Shot, shot.weapon, form, shot.x, shot.y, shot.radiusPx, age);
  sprite.prevX = shot.prevX;
  sprite.prevY = shot.prevY;
  sprite.angle = Mathf.atan2(shot.dirY, shot.dirX);
  sprite.length = shot.form == Form.Beam || isOnLine(shot) ? lengthPxOf(shot) : 0;
  sprite.owner = shot.seat;
  sprite.flags = evolutionFlagsOf(shot.evolved);
}

function drawPickup(pickup: Pickup): void {
  const size =
    pickup.loot == Loot.Gem ? i32(pickup.worth >= rules().gemMedium) + i32(pickup.worth >= rules().gemLarge) : 0;
  const sprite = addSprite(Layer.Pickup, pickup.loot, size, pickup.x, pickup.y, PICKUP_RADIUS_PX, 0);
  sprite.prevX = pickup.prevX;
  sprite.prevY = pickup.prevY;
  sprite.flags = <u8>(pickup.seat != NONE ? SpriteFlag.Attracted : 0);
}

function drawHazard(hazard: Hazard): void {
  if (hazard.ageTicks < 0) {
    const waited = shareOf(VOLLEY_WARNING_TICKS + hazard.ageTicks, VOLLEY_WARNING_TICKS);
    addSprite(Layer.Warning, hazard.enemyKind, WarningForm.Circle, hazard.x, hazard.y, hazard.radiusPx, waited);
    return;
  }
  const layer = hazard.threat == Threat.Shell ? Layer.Warning : Layer.Hazard;
  const form =
    layer == Layer.Warning ? WarningForm.Circle : hazard.threat == Threat.Mine ? HazardForm.Mine : HazardForm.Bullet;
  const age = shareOf(hazard.ageTicks, hazard.lifeTicks);
  const sprite = addSprite(layer, hazard.enemyKind, form, hazard.x, hazard.y, hazard.radiusPx, age);
  sprite.prevX -= hazard.stepX;
  sprite.prevY -= hazard.stepY;
  sprite.angle = Mathf.atan2(hazard.stepY, hazard.stepX);
}

function drawArrival(spawn: Spawn): void {
  if (spawn.warningTicks == 0 || horde.count == horde.capacity) return;
  const radiusPx = spawn.scatterPx + <f32>radiusOf(spawn.kind, (spawn.rank & Tag.Elite) != 0);
  const done: f32 = 1 - shareOf(spawn.warningTicks, ARRIVAL_WARNING_TICKS);
  addSprite(Layer.Warning, spawn.kind, WarningForm.Arrival, spawn.x, spawn.y, radiusPx, done);
}

/** The warning for an enemy that is winding up. Attacks that have no shape on the field show on the enemy alone. */
export function drawWindUp(row: i32): void {
  const enemy = horde.enemy[row];
  const attack = bible().enemy(enemy.kind).attack(enemy.attack);
  const done = shareOf(
    (attack.warnBeats - enemy.waitBeats) * BEAT_TICKS + ticksSinceBeat(enemy.handle),
    attack.warnBeats * BEAT_TICKS,
  );
  const x = horde.x[row];
  const y = horde.y[row];
  const bodyPx = <f32>enemy.radiusPx;
  if (attack.pattern == Pattern.Detonate) {
    addSprite(Layer.Warning, enemy.kind, WarningForm.Circle, x, y, attack.radiusPx, done);
  } else if (attack.pattern == Pattern.Ring) {
    addSprite(Layer.Warning, enemy.kind, WarningForm.Circle, x, y, 2 * bodyPx, done);
  } else if (attack.pattern == Pattern.Summon) {
    addSprite(Layer.Warning, enemy.kind, WarningForm.Arrival, x, y, broodScatterPx(enemy), done);
  } else if (attack.pattern == Pattern.Blink) {
    const toX = x + cosine(aimTurns(enemy)) * blinkDistancePx(attack);
    const toY = y + sine(aimTurns(enemy)) * blinkDistancePx(attack);
    addSprite(Layer.Warning, enemy.kind, WarningForm.Arrival, toX, toY, attack.radiusPx, done);
  } else if (attack.pattern == Pattern.Charge || attack.pattern == Pattern.Fan) {
    const charges = attack.pattern == Pattern.Charge;
    const line = addSprite(Layer.Warning, enemy.kind, WarningForm.Line, x, y, charges ? bodyPx : attack.radiusPx, done);
    line.angle = aimTurns(enemy) * RADIANS_PER_TURN;
    line.length = min<f32>(attack.rangePx, attack.speedPxPerTick * WARNED_FLIGHT_TICKS);
  }
}

export function drawSprites(): void {
  const stage = currentStage();
  if (hasBeacon(stage)) {
    const done = shareOf(objectiveDone(stage), stage.goal);
    addSprite(Layer.Beacon, 0, 0, progress.beaconX, progress.beaconY, beaconRadiusPx(stage), done);
  }
  for (let index = 0; index < pickups.count; index++) drawPickup(pickups[index]);
  for (let index = 0; index < shots.count; index++) drawShot(shots[index]);
  for (let index = 0; index < spawns.count; index++) drawArrival(spawns[index]);
  for (let index = 0; index < hazards.count; index++) drawHazard(hazards[index]);
  for (let seat = 0; seat < MAX_PILOTS; seat++) if (pilotAt(seat).seated) drawPilot(pilotAt(seat));
}
