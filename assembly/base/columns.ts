// Typed views of linear memory. Each compiles to a bare load or store; the debug build checks every index.

/** A column keeps its capacity in a header just before its first row. The header's size keeps rows vector-aligned. */
const HEADER_BYTES: usize = 16;
/** Kernels work on four rows at a time, so they may touch this many past the last one. */
export const SPARE_ROWS = 4;

function rowAddress(column: usize, row: i32, rowBytes: usize): usize {
  assert(<u32>row < load<u32>(column - HEADER_BYTES));
  return column + <usize>row * rowBytes;
}

/** Numbers, one per row. */
@unmanaged
export class Column<T> {
  @inline
  @operator("[]")
  get(row: i32): T {
    return load<T>(this.address(row));
  }

  @inline
  @operator("[]=")
  set(row: i32, value: T): void {
    store<T>(this.address(row), value);
  }

  @inline
  address(row: i32): usize {
    return rowAddress(changetype<usize>(this), row, sizeof<T>());
  }

  clear(rows: i32): void {
    memory.fill(changetype<usize>(this), 0, <usize>rows * sizeof<T>());
  }

  copyFrom(other: Column<T>, rows: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), <usize>rows * sizeof<T>());
  }
}

/** Records, one per row. */
@unmanaged
export class Records<T> {
  @inline
  @operator("[]")
  get(row: i32): T {
    return changetype<T>(rowAddress(changetype<usize>(this), row, offsetof<T>()));
  }

  copyFrom(other: Records<T>, rows: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), <usize>rows * offsetof<T>());
  }
}

/** Hands out consecutive stretches of memory while a run is laid out. */
@unmanaged
export class Arena {
  end: usize;
  /** Nothing is written from here on, so a layout can be tried over memory that may be too short for it. */
  limit: usize;

  bytes(length: usize): usize {
    const begin = this.end;
    this.end = (begin + length + 15) & ~15;
    return begin;
  }

  column<T>(capacity: i32): Column<T> {
    return changetype<Column<T>>(this.rows(capacity, sizeof<T>()));
  }

  records<T>(capacity: i32): Records<T> {
    return changetype<Records<T>>(this.rows(capacity, offsetof<T>()));
  }

  private rows(capacity: i32, rowBytes: usize): usize {
    const header = this.bytes(HEADER_BYTES + <usize>(capacity + SPARE_ROWS) * rowBytes);
    if (this.end <= this.limit) store<i32>(header, capacity + SPARE_ROWS);
    return header + HEADER_BYTES;
  }
}

/** A few numbers at a fixed place, inside a record or in static memory. */
@unmanaged
export class Numbers<T> {
  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + <usize>index * sizeof<T>());
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + <usize>index * sizeof<T>(), value);
  }
}

/** A few records at a fixed place. */
@unmanaged
export class Several<T> {
  @inline
  @operator("[]")
  get(index: i32): T {
    return changetype<T>(changetype<usize>(this) + <usize>index * offsetof<T>());
  }
}
