// Each section is hashed alone, and a checksum is the hash of its sections' hashes.
import { Section } from "../abi";
import { Column, Numbers } from "../base/columns";
import { addressOf } from "../base/memory";
import { Pool, Pooled } from "../base/pool";
import { xxh64 } from "../base/xxh64";
import { Enemy } from "./entities";
import { horde, LEVELUP_BEGIN, PILOTS_BEGIN, PILOTS_END, POOL_COUNT, visitPools, WORLD_BEGIN } from "./state";

/** World, Pilots, Horde and Levelup, and one for each pool. */
const ALL_SECTIONS = 4 + POOL_COUNT;

const hashes = changetype<Numbers<u64>>(memory.data(ALL_SECTIONS * 8, 8));

function hashRange(begin: usize, end: usize): u64 {
  return xxh64(begin, end - begin, 0);
}

function hashColumn(column: Column<f32>, seed: u64): u64 {
  return xxh64(addressOf(column), <usize>horde.rows * sizeof<f32>(), seed);
}

function hashHorde(): u64 {
  const places = hashColumn(horde.y, hashColumn(horde.x, 0));
  const steps = hashColumn(horde.stepY, hashColumn(horde.stepX, places));
  return xxh64(addressOf(horde.enemy), <usize>horde.rows * offsetof<Enemy>(), steps);
}

/** Hashes the sections whose bits are in `wanted`, each into its own place. */
@unmanaged
class Hasher {
  wanted: i32;

  visit<T extends Pooled>(pool: Pool<T>, section: Section, _capacity: i32): void {
    if (this.wants(section)) hashes[section] = pool.hash();
  }

  hash(wanted: i32): void {
    this.wanted = wanted;
    for (let section = 0; section < ALL_SECTIONS; section++) hashes[section] = 0;
    if (this.wants(Section.Levelup)) hashes[Section.Levelup] = hashRange(LEVELUP_BEGIN, WORLD_BEGIN);
    if (this.wants(Section.World)) hashes[Section.World] = hashRange(WORLD_BEGIN, PILOTS_BEGIN);
    if (this.wants(Section.Pilots)) hashes[Section.Pilots] = hashRange(PILOTS_BEGIN, PILOTS_END);
    if (this.wants(Section.Horde)) hashes[Section.Horde] = hashHorde();
    visitPools(this);
  }

  private wants(section: Section): bool {
    return ((this.wanted >> section) & 1) != 0;
  }
}

const hasher = changetype<Hasher>(memory.data(offsetof<Hasher>(), 4));

export function isSection(section: i32): bool {
  return <u32>section < <u32>ALL_SECTIONS;
}

export function hashSection(section: Section): u64 {
  hasher.hash(1 << section);
  return hashes[section];
}

/** A section that is left out counts as a hash of zero. */
function hashSections(wanted: i32): u64 {
  hasher.hash(wanted);
  return xxh64(addressOf(hashes), ALL_SECTIONS * sizeof<u64>(), 0);
}

export function hashWorld(): u64 {
  return hashSections(~(1 << Section.Levelup));
}

export function hashState(): u64 {
  return hashSections(~0);
}
