// Drains the death queue: what a dead enemy leaves behind.
import { EventFlag, EventType, NONE } from "../abi";
import { square } from "../base/maths";
import { bible, rules } from "../content/bible";
import { Loot } from "../generated/defs";
import { awardRelics } from "../loadout/seats";
import { canDrop, drop } from "../world/drops";
import { Enemy, Tag } from "../world/entities";
import { emit } from "../world/events";
import { scratch } from "../world/scratch";
import { requestSpawn } from "../world/spawns";
import { horde, pickups, world, worldRandom } from "../world/state";

/** Keeps what drops beside a gem from hiding under it. */
const BESIDE_PX: f32 = 12;

/** Where thousands die, even a rare pickup would litter the view. */
function isPlentiful(loot: Loot, x: f32, y: f32): bool {
  const most = bible().pickup(loot).mostInView;
  if (most == NONE) return false;
  let count = 0;
  for (let index = 0; index < pickups.count && count < most; index++) {
    const pickup = pickups[index];
    count += i32(pickup.loot == loot && square(pickup.x - x) + square(pickup.y - y) <= square(world.viewRadiusPx));
  }
  return count >= most;
}

/** At most one thing besides the gem, from a single draw. */
function dropByChance(x: f32, y: f32): void {
  let roll = worldRandom.unit();
  for (let loot = Loot.Gold; loot <= Loot.Bomb; loot++) {
    const def = bible().pickup(loot);
    roll -= def.chance * (loot == Loot.Gold ? world.coinChanceTimes : 1);
    if (roll >= 0) continue;
    const isWanted = loot != Loot.Gold || world.goldTimes > 0;
    if (isWanted && canDrop(loot) && !isPlentiful(loot, x, y)) drop(loot, def.amount, x + BESIDE_PX, y);
    return;
  }
}

function dropLoot(enemy: Enemy, x: f32, y: f32): void {
  const def = bible().enemy(enemy.kind);
  const elite = enemy.has(Tag.Elite);
  const xp = def.xp * (elite ? rules().eliteXpTimes : 1);
  const gold = def.gold + (elite ? rules().eliteGold : 0);
  const gemChance = bible().pickup(Loot.Gem).chance;
  if (xp > 0 && (gemChance == 1 || worldRandom.chance(gemChance))) drop(Loot.Gem, xp, x, y);
  if (gold > 0 && world.goldTimes > 0) drop(Loot.Gold, gold, x - BESIDE_PX, y);
  if (def.boss) drop(Loot.Repair, bible().pickup(Loot.Repair).amount, x, y + BESIDE_PX);
  if (elite || def.boss) drop(Loot.Magnet, 0, x, y - BESIDE_PX);
  else dropByChance(x, y);
}

function resolveDeath(row: i32): void {
  const enemy = horde.enemy[row];
  const x = horde.x[row];
  const y = horde.y[row];
  world.bossesKilled += i32(enemy.has(Tag.Boss));
  world.stageBossesKilled += i32(<i32>enemy.kind == world.stageBoss);
  if (enemy.has(Tag.Boss) && !enemy.has(Tag.Twin)) awardRelics(enemy.kind);
  // One that blew itself up is nobody's kill.
  if (enemy.hp > 0) return;

  world.kills++;
  world.elitesKilled += i32(enemy.has(Tag.Elite));
  const flags = (enemy.has(Tag.Elite) ? EventFlag.Elite : 0) | (enemy.has(Tag.Boss) ? EventFlag.Boss : 0);
  emit(EventType.Kill, enemy.kind, x, y, <f32>enemy.radiusPx, flags != 0).flags = <u8>flags;
  // The Breach is about lasting, with the build that won.
  if (world.breachCeiling == 0) dropLoot(enemy, x, y);
  const def = bible().enemy(enemy.kind);
  if (def.splitsInto != NONE) requestSpawn(def.splitsInto, def.splitCount, x, y, <f32>enemy.radiusPx);
}

export function resolveDeaths(): void {
  for (let death = scratch.firstFreshDeath; death < scratch.deathCount; death++) resolveDeath(scratch.deaths[death]);
}
