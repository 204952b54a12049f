// Reads and writes the ABI's records by name. Sizes and offsets come from the module or from its generated table.
import { RECORDS } from "./generated/records.ts";

export type RecordName = keyof typeof RECORDS;
export type FieldName<R extends RecordName> = keyof (typeof RECORDS)[R]["fields"] & string;
/** A record's fields as a plain object. */
export type Fields<R extends RecordName> = Record<FieldName<R>, number>;

type NumberType = "u8" | "u16" | "i16" | "u32" | "i32" | "f32";

interface FieldAccess {
  get(view: DataView, at: number): number;
  set(view: DataView, at: number, value: number): void;
}

const ACCESS: Record<NumberType, FieldAccess> = {
  u8: { get: (view, at) => view.getUint8(at), set: (view, at, value) => view.setUint8(at, value) },
  u16: { get: (view, at) => view.getUint16(at, true), set: (view, at, value) => view.setUint16(at, value, true) },
  i16: { get: (view, at) => view.getInt16(at, true), set: (view, at, value) => view.setInt16(at, value, true) },
  u32: { get: (view, at) => view.getUint32(at, true), set: (view, at, value) => view.setUint32(at, value, true) },
  i32: { get: (view, at) => view.getInt32(at, true), set: (view, at, value) => view.setInt32(at, value, true) },
  f32: { get: (view, at) => view.getFloat32(at, true), set: (view, at, value) => view.setFloat32(at, value, true) },
};

/** For a field that was added after an archived core was built. */
const ABSENT: FieldAccess = { get: () => 0, set: () => undefined };

/** Gives the value of one of a module's globals, or undefined if it has none of that name. */
export type GlobalReader = (name: string) => number | undefined;

export class RecordLayout<R extends RecordName> {
  /** Also the stride in an array of these records. */
  readonly size: number;
  readonly offsets = {} as Fields<R>;
  private readonly access = {} as Record<FieldName<R>, FieldAccess>;
  private readonly names: FieldName<R>[];

  /** Without `readGlobal`, the layout of the ABI that this package was built with. */
  constructor(record: R, readGlobal?: GlobalReader) {
    const fields = RECORDS[record].fields as Record<FieldName<R>, { type: NumberType; offset: number }>;
    this.size = readGlobal ? (readGlobal(`sizeof_${record}`) ?? 0) : RECORDS[record].size;
    this.names = Object.keys(fields) as FieldName<R>[];
    for (const name of this.names) {
      const offset = readGlobal ? readGlobal(`offsetof_${record}_${name}`) : fields[name].offset;
      this.offsets[name] = offset ?? 0;
      this.access[name] = offset === undefined ? ABSENT : ACCESS[fields[name].type];
    }
  }

  get(view: DataView, at: number, field: FieldName<R>): number {
    return this.access[field].get(view, at + this.offsets[field]);
  }

  read(view: DataView, at: number): Fields<R> {
    const fields = {} as Fields<R>;
    for (const name of this.names) fields[name] = this.get(view, at, name);
    return fields;
  }

  readAll(view: DataView, at: number, count: number): Fields<R>[] {
    return Array.from({ length: count }, (_, index) => this.read(view, at + index * this.size));
  }

  /** Fields that are left out become zero. */
  write(view: DataView, at: number, fields: Partial<Fields<R>>): void {
    for (const name of this.names) this.access[name].set(view, at + this.offsets[name], fields[name] ?? 0);
  }
}

export type Layouts = { readonly [R in RecordName]: RecordLayout<R> };

export function readLayouts(readGlobal?: GlobalReader): Layouts {
  const names = Object.keys(RECORDS) as RecordName[];
  return Object.fromEntries(names.map((name) => [name, new RecordLayout(name, readGlobal)])) as Layouts;
}

/** The layouts of today's ABI, which `run.packedFrame()` follows whichever core is running. */
export const LAYOUTS = readLayouts();
