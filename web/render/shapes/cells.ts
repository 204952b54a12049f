import { stock } from "../../../host/content/art/library.ts";
import type { ArtEntry } from "../../../host/content/art/tables.ts";
import { type Shape, STOCK_NAMES } from "./stock.ts";

type Entry = ArtEntry<"shapes">;

/** Gives a cell of the atlas to each shape that one bible uses, so that art which no row names costs nothing. */
export class Cells {
  /** In the order of their cells. */
  readonly entries: Entry[];

  constructor(private readonly shapes: ReadonlyMap<string, Entry>) {
    this.entries = STOCK_NAMES.map((name) => stock(shapes, name));
  }

  /** Undefined without a name, or for one that no shape has. */
  claim(name: string | undefined): Shape | undefined {
    const entry = name === undefined ? undefined : this.shapes.get(name);
    if (!entry) return undefined;
    if (!this.entries.includes(entry)) this.entries.push(entry);
    return { cell: this.entries.indexOf(entry) };
  }

  entryOf({ cell }: Shape): Entry | undefined {
    return this.entries[cell];
  }
}
