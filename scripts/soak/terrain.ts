// That nothing is inside the terrain, or trapped by it.
import assert from "node:assert/strict";
import { HazardForm, Layer, SpriteFlag, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { memberName } from "../../host/base/enum-names.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { Run } from "../../host/index.ts";
import { autoplay } from "../../host/run/autoplay.ts";
import { splitFrame } from "../../host/run/frame.ts";
import { type Fields, LAYOUTS } from "../../host/wasm/records.ts";

/** Places are f32, and a long flight leaves them this coarse. */
const ROUNDING_PX = 0.1;

/** A probe that starts further off could be left behind, and come round the quick way. */
const FURTHEST_PROBE_PX = 900;
const PROBE_TICKS = 40 * TICKS_PER_SECOND;
/** A ship's first weapon may keep a probe this far off. */
const ARRIVED_PX = 150;

interface Point {
  x: number;
  y: number;
}

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

interface Circle extends Point {
  radius: number;
}

/** Shots, bullets and pickups in flight pass over. */
function isGrounded(layer: Layer, form: number, flags: number): boolean {
  if (layer === Layer.Pickup) return (flags & SpriteFlag.Attracted) === 0;
  if (layer === Layer.Hazard) return form === HazardForm.Mine;
  return layer === Layer.Pilot || layer === Layer.Site || layer === Layer.Beacon;
}

/** It reads single fields, since whole records of everything in view would take longer than playing the run. */
function look(run: Run): { bodies: Circle[]; grounded: (Circle & { layer: Layer })[] } {
  const { sprites, spriteCount, enemies, enemyCount } = splitFrame(run.packedFrame());
  const { FrameSprite, FrameEnemy } = LAYOUTS;
  const bodies = [];
  const grounded = [];
  for (let at = 0, { size, offsets } = FrameSprite; at < spriteCount * size; at += size) {
    const layer: Layer = sprites.getUint8(at + offsets.layer);
    const x = sprites.getFloat32(at + offsets.x, true);
    const y = sprites.getFloat32(at + offsets.y, true);
    const radius = sprites.getFloat32(at + offsets.radius, true);
    if (layer === Layer.Terrain) bodies.push({ x, y, radius });
    if (isGrounded(layer, sprites.getUint8(at + offsets.form), sprites.getUint8(at + offsets.flags))) {
      grounded.push({ layer, x, y, radius: layer === Layer.Pilot ? radius : 0 });
    }
  }
  for (let at = 0, { size, offsets } = FrameEnemy; bodies.length > 0 && at < enemyCount * size; at += size) {
    const x = enemies.getFloat32(at + offsets.x, true);
    const y = enemies.getFloat32(at + offsets.y, true);
    grounded.push({ layer: Layer.Enemy, x, y, radius: 0 });
  }
  return { bodies, grounded };
}

function enemiesOf(run: Run): Fields<"FrameEnemy">[] {
  const { enemies, enemyCount } = splitFrame(run.packedFrame());
  return LAYOUTS.FrameEnemy.readAll(enemies, 0, enemyCount);
}

/** A line for each ship that overlaps a body in view, and for whatever else has its centre in one. */
export function insideTerrain(run: Run): string[] {
  const { bodies, grounded } = look(run);
  const found = [];
  for (const { layer, x, y, radius } of grounded) {
    for (const body of bodies) {
      const depth = body.radius + radius - Math.sqrt((x - body.x) * (x - body.x) + (y - body.y) * (y - body.y));
      if (depth > ROUNDING_PX) found.push(`${memberName(Layer, layer)} at ${x}, ${y} is ${depth} px in a body`);
    }
  }
  return found;
}

/** Says whether that could be done: the kills may end the stage, or the run. */
function emptyField(run: Run): boolean {
  const { stage } = run.info();
  for (let tick = 0; tick < TICKS_PER_SECOND && run.status === "running"; tick++) {
    run.dev.blast({ radius: 1e6 });
    autoplay(run, { untilTick: run.tick + 1 });
  }
  return run.status === "running" && run.info().stage === stage && run.enemyCount === 0;
}

/**
 * Between any two bodies in view there must be a way, and from right behind each an enemy must reach a still ship.
 * This uses the run up, so it takes a copy: a sandbox with its waves off, whose ships cannot be hurt.
 */
export function assertNothingTrapped(copy: Run, bible: Bible): void {
  const map = bible.maps.find(({ id }) => id === copy.info().map);
  if (!map || !emptyField(copy)) return;
  copy.dev.resetUpgrades();
  const { bodies } = look(copy);
  const ships = copy.pilotIndexes.map((seat) => copy.pilot(seat)).filter(({ hp }) => hp > 0);
  const [ship = { x: 0, y: 0 }] = ships;
  for (const [place, body] of bodies.entries()) {
    const ways = bodies.slice(0, place).map((other) => distance(body, other) - body.radius - other.radius);
    assert.ok(Math.min(...ways) >= map.gap_px - ROUNDING_PX, `there is no way past the body at ${body.x}, ${body.y}`);
    const behind = 1 + body.radius / distance(body, ship);
    const probe = { x: ship.x + (body.x - ship.x) * behind, y: ship.y + (body.y - ship.y) * behind };
    if (distance(probe, ship) < FURTHEST_PROBE_PX) copy.dev.spawn("drifter", { ...probe, hp: 1e9 });
  }
  const { stage } = copy.info();
  copy.step();
  let underWay = enemiesOf(copy).map(({ phase }) => phase);
  for (const endTick = copy.tick + PROBE_TICKS; underWay.length > 0;) {
    assert.ok(copy.tick < endTick, `${underWay.length} enemies never got round the terrain to ${ship.x}, ${ship.y}`);
    if (copy.step([], 10) === 0 || copy.info().stage !== stage) return;
    // Spawns that were still waiting arrive among the probes, and may be shot on the way.
    const afar = enemiesOf(copy).filter((enemy) => ships.every((each) => distance(enemy, each) >= ARRIVED_PX));
    underWay = underWay.filter((phase) => afar.some((enemy) => enemy.phase === phase));
  }
}
