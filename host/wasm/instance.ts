import type { ErrorCode } from "../base/error.ts";
import { accepted } from "./faults.ts";
import { instantiateCore, type CoreExports } from "./module.ts";
import { ContentTables } from "./tables.ts";
import { readLayouts, type Fields, type Layouts, type RecordName } from "./records.ts";

export const HASH_BYTES = 8;

/** The fixed places in the core's memory that a host writes or reads. */
export type Address = `${"SETUP" | "INPUTS" | "COMMAND" | "CARD" | "SHOP" | "COUNTS" | "TRIAL" | "STATE"}_PTR`;

const utf8 = new TextDecoder();

/** The 16 hex digits of a little-endian hash. */
export function hashText(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => byte.toString(16).padStart(2, "0") + text, "");
}

/** One instance of a core, with its memory readable by record. It holds one run at a time. */
export class Instance {
  readonly call: CoreExports;
  readonly layouts: Layouts;
  private cachedView: DataView;
  private cachedTables: ContentTables | undefined;

  private constructor(
    readonly module: WebAssembly.Module,
    exports: CoreExports,
  ) {
    this.call = exports;
    this.layouts = readLayouts((name) => this.global(name));
    this.cachedView = new DataView(exports.memory.buffer);
  }

  static async of(module: WebAssembly.Module): Promise<Instance> {
    return new Instance(module, await instantiateCore(module));
  }

  get rulesVersion(): number {
    return this.global("RULES_VERSION") ?? 0;
  }

  /** That core lacks much of today's ABI, and its packs have another layout. */
  get hasFirstRules(): boolean {
    return this.rulesVersion === 1;
  }

  get contentHash(): string {
    return this.hash(this.call.contentHash());
  }

  get tables(): ContentTables {
    return (this.cachedTables ??= new ContentTables(this));
  }

  /** In place of the content that the core has built in. */
  loadPack(pack: Uint8Array, place: string, code: ErrorCode): void {
    accepted(this.call.loadPack(this.send(pack, place, code)), place, code);
    this.cachedTables = undefined;
  }

  /** Growing the memory detaches earlier views, so take this after the call whose result it is to read. */
  get view(): DataView {
    const { buffer } = this.call.memory;
    if (this.cachedView.buffer !== buffer) this.cachedView = new DataView(buffer);
    return this.cachedView;
  }

  global(name: string): number | undefined {
    const global = this.call[name];
    return global === undefined ? undefined : Number(global);
  }

  address(name: Address): number {
    return Number(this.call[name]);
  }

  /** A view, valid until the next call. */
  bytes(at: number, length: number): Uint8Array {
    return new Uint8Array(this.call.memory.buffer, at, length);
  }

  /** `result` is what a core function returned: the record's address, or a refusal. */
  read<R extends RecordName>(record: R, result: number): Fields<R> {
    return this.layouts[record].read(this.view, accepted(result, record));
  }

  readAll<R extends RecordName>(record: R, result: number, count: number): Fields<R>[] {
    return this.layouts[record].readAll(this.view, accepted(result, record), count);
  }

  write<R extends RecordName>(record: R, at: number, fields: Partial<Fields<R>>): void {
    this.layouts[record].write(this.view, at, fields);
  }

  numbers(type: "Int32" | "Float32" | "Float64", result: number, count: number): number[] {
    const at = accepted(result, "read");
    const stride = type === "Float64" ? 8 : 4;
    return Array.from({ length: count }, (_, index) => this.view[`get${type}`](at + index * stride, true));
  }

  /** NUL-terminated UTF-8. */
  text(result: number): string {
    const rest = new Uint8Array(this.call.memory.buffer, accepted(result, "text"));
    return utf8.decode(rest.subarray(0, rest.indexOf(0)));
  }

  hash(result: number): string {
    return hashText(this.bytes(accepted(result, "hash"), HASH_BYTES));
  }

  /** Copies bytes into the core's inbox, and returns their length. */
  send(bytes: Uint8Array, place: string, code?: ErrorCode): number {
    this.bytes(accepted(this.call.inbox(bytes.length), place, code), bytes.length).set(bytes);
    return bytes.length;
  }

  /** The XXH64 of any bytes. */
  hashOf(bytes: Uint8Array, place: string): Uint8Array {
    return this.bytes(accepted(this.call.hashInbox(this.send(bytes, place)), place), HASH_BYTES).slice();
  }

  /** The bytes followed by their hash, as packs and snapshots are stored. */
  seal(bytes: Uint8Array, place: string): Uint8Array {
    const sealed = new Uint8Array(bytes.length + HASH_BYTES);
    sealed.set(bytes);
    sealed.set(this.hashOf(bytes, place), bytes.length);
    return sealed;
  }
}
