import { Arena, Records } from "./columns";
import { addressOf, clear, copy } from "./memory";
import { xxh64 } from "./xxh64";

/** What every record in a pool begins with. */
@unmanaged
export class Pooled {
  /** Set when it is done with; the next `sweep` removes it. */
  spent: i32;
}

/** Records of one kind, oldest first, with no gaps. */
@unmanaged
export class Pool<T extends Pooled> {
  count: i32;
  capacity: i32;
  private rows: Records<T>;

  place(arena: Arena, capacity: i32): void {
    this.capacity = capacity;
    this.rows = arena.records<T>(capacity);
  }

  @inline
  @operator("[]")
  get(index: i32): T {
    assert(index < this.count);
    return this.rows[index];
  }

  @inline
  get room(): i32 {
    return this.capacity - this.count;
  }

  /** A zeroed record at the end. The caller has checked `room`. */
  add(): T {
    assert(this.room > 0);
    return clear(this.rows[this.count++]);
  }

  sweep(): void {
    const rows = this.rows;
    let kept = 0;
    for (let index = 0, count = this.count; index < count; index++) {
      if (rows[index].spent) continue;
      if (kept != index) copy(rows[kept], rows[index]);
      kept++;
    }
    this.count = kept;
  }

  hash(): u64 {
    return xxh64(addressOf(this.rows), <usize>this.count * offsetof<T>(), 0);
  }
}
