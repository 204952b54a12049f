// How far each list on a screen is scrolled.
import { bottom, clamp } from "../geometry.ts";
import { flatten, type Placed } from "../layout/layout.ts";
import { MOTION } from "../theme.ts";
import { canFocus } from "./focus.ts";

/** How much of its neighbours shows beside a focused widget, in units. */
const PEEK = 26;
/** The share of a list's height that one page moves, so that a line stays in view across the jump. */
const PAGE = 0.7;

interface Position {
  readonly by: number;
  /** When a drifting list next turns its page. Never, once the player has scrolled it. */
  readonly turnAtS: number;
}

export class Scrolling {
  private readonly positions = new Map<string, Position>();
  /** Goes up whenever a list moves. */
  version = 0;

  readonly scrolledBy = (id: string): number => this.positions.get(id)?.by ?? 0;

  /** Returns whether the list moved. */
  scroll(list: Placed, distance: number, turnAtS = Infinity): boolean {
    if (!list.scrolled) return false;
    const by = clamp(list.scrolled.by + distance, 0, list.scrolled.most);
    this.positions.set(list.key, { by, turnAtS });
    if (by === list.scrolled.by) return false;
    this.version++;
    return true;
  }

  page(list: Placed, sign: number, turnAtS?: number): boolean {
    return this.scroll(list, sign * PAGE * list.rect.height, turnAtS);
  }

  /** Brings a widget into view. The first and last of a list also bring the headings and notes beyond them. */
  reveal(node: Placed, list: Placed): void {
    const stops = flatten(list).filter(canFocus);
    const room = Math.max(0, list.rect.height - node.rect.height);
    const peek = Math.min(PEEK, room / 2);
    const above = list.rect.y + (node === stops[0] ? room : peek) - node.rect.y;
    const below = bottom(node.rect) - bottom(list.rect) + (node === stops[stops.length - 1] ? room : peek);
    if (above > 0) this.scroll(list, -above);
    else if (below > 0) this.scroll(list, below);
  }

  /** Turns the pages of the lists that scroll by themselves, and forgets the lists that are gone. */
  update(lists: readonly Placed[], nowS: number): void {
    for (const id of this.positions.keys()) if (!lists.some(({ key }) => key === id)) this.positions.delete(id);
    for (const list of lists) {
      if (list.widget.type !== "scroll" || list.widget.reach !== "drift") continue;
      const turnAtS = this.positions.get(list.key)?.turnAtS;
      const nextS = nowS + MOTION.driftS;
      if (turnAtS === undefined) this.scroll(list, 0, nextS);
      else if (nowS >= turnAtS && !this.page(list, 1, nextS)) this.scroll(list, -Infinity, nextS);
    }
  }
}
