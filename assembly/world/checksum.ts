import { Section, SECTION_COUNT } from "../abi";
import { Numbers } from "../base/columns";
import { addressOf } from "../base/memory";
import { xxh64 } from "../base/xxh64";
import { Enemy } from "./entities";
import { hazards, horde, LEVELUP_BEGIN, pickups, PILOTS_BEGIN, PILOTS_END, shots, spawns, WORLD_BEGIN } from "./state";

const sectionHashes = changetype<Numbers<u64>>(memory.data(SECTION_COUNT * 8, 8));

function hashHorde(): u64 {
  const rows = <usize>horde.count;
  const xs = xxh64(addressOf(horde.x), rows * sizeof<f32>(), 0);
  const ys = xxh64(addressOf(horde.y), rows * sizeof<f32>(), xs);
  return xxh64(addressOf(horde.enemy), rows * offsetof<Enemy>(), ys);
}

export function hashSection(section: Section): u64 {
  switch (section) {
    case Section.World:
      return xxh64(WORLD_BEGIN, PILOTS_BEGIN - WORLD_BEGIN, 0);
    case Section.Pilots:
      return xxh64(PILOTS_BEGIN, PILOTS_END - PILOTS_BEGIN, 0);
    case Section.Horde:
      return hashHorde();
    case Section.Shots:
      return shots.hash();
    case Section.Hazards:
      return hazards.hash();
    case Section.Pickups:
      return pickups.hash();
    case Section.Spawns:
      return spawns.hash();
    default:
      return xxh64(LEVELUP_BEGIN, WORLD_BEGIN - LEVELUP_BEGIN, 0);
  }
}

/** The hash of the first `count` sections' hashes. */
export function hashSections(count: i32): u64 {
  for (let section = 0; section < count; section++) sectionHashes[section] = hashSection(section);
  return xxh64(addressOf(sectionHashes), <usize>count * sizeof<u64>(), 0);
}
