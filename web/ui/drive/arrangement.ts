// A screen's tree as it now stands on the display: laid out, scrolled, and with the focus somewhere.
import type { Point } from "../../input/intents.ts";
import { contains } from "../geometry.ts";
import { BACK_ID } from "../kit/page.ts";
import { flatten, layOut, type Placed, visibleRect } from "../layout/layout.ts";
import { Ruler } from "../layout/ruler.ts";
import type { Advance } from "../layout/text.ts";
import { same, sharing } from "../same.ts";
import { SIZES } from "../theme.ts";
import type { Viewport } from "../viewport.ts";
import type { Widget } from "../widgets.ts";
import { canFocus, firstFocus, isControl, scopeOf } from "./focus.ts";
import { Scrolling } from "./scrolling.ts";

export class Arrangement {
  readonly scrolling = new Scrolling();
  /** The same object for as long as nothing changes. */
  root: Placed | undefined;
  /** What takes input, in the order that it is drawn. */
  nodes: readonly Placed[] = [];
  focus: string | undefined;
  /** The key of the modal box that takes input, or "" while the whole screen does. */
  scope = "";
  /** What the root was laid out by. `version` is the scrolling's. */
  private basis: { viewport: Viewport; version: number; ruler: Ruler } | undefined;
  /** The last tree, as it was given. The root's own is equal, but shares no parts with the next. */
  private given: Widget | undefined;
  /** The focus of each scope that a modal box covers. */
  private readonly covered = new Map<string, string | undefined>();

  constructor(private readonly advance: Advance) {}

  get focused(): Placed | undefined {
    return this.find(this.focus);
  }

  get inDialog(): boolean {
    return this.nodes.some(({ widget }) => widget.role === "dialog");
  }

  /** Those that overflow. */
  get lists(): Placed[] {
    return this.nodes.filter((node) => node.scrolled);
  }

  find(key: string | undefined): Placed | undefined {
    return this.nodes.find((node) => node.key === key);
  }

  /** Returns whether anything changed. */
  update(tree: Widget, viewport: Viewport): boolean {
    const { version, scrolledBy } = this.scrolling;
    const resized = !same(viewport, this.basis?.viewport);
    const earlier = resized || version !== this.basis?.version ? undefined : this.root;
    const isUnchanged = same(tree, this.given);
    this.given = tree;
    if (earlier && isUnchanged) return false;
    const shared = sharing(tree, this.root?.widget);
    const ruler = this.basis && !resized ? this.basis.ruler : this.rulerFor(viewport);
    this.basis = { viewport, version, ruler };
    this.root = layOut(shared, viewport.safe, ruler, scrolledBy, earlier);
    this.enter(scopeOf(this.root), this.root, resized);
    return true;
  }

  /** Moves the focus, and scrolls to it. */
  focusOn(node: Placed | undefined): void {
    this.focus = node?.key;
    const list = this.find(node?.within);
    if (node && list) this.scrolling.reveal(node, list);
  }

  /** The topmost control or prompt at a point, in units. */
  pressableAt(at: Point): Placed | undefined {
    const pressable = ({ widget }: Placed): boolean =>
      isControl(widget) || (widget.type === "prompt" && !!widget.action);
    return topmost(this.nodes.filter(pressable), at);
  }

  listAt(at: Point): Placed | undefined {
    return topmost(this.lists, at);
  }

  private rulerFor({ pxPerUnit, textScale }: Viewport): Ruler {
    const target = Math.max(SIZES.control, SIZES.touchTargetPx / pxPerUnit);
    return new Ruler({ advance: this.advance, textScale, target });
  }

  private enter(scope: Placed, root: Placed, resized: boolean): void {
    const before = this.focus;
    const name = scope === root ? "" : scope.key;
    if (name !== this.scope) {
      if (flatten(root).some(({ key }) => key === this.scope) || this.scope === "")
        this.covered.set(this.scope, before);
      this.focus = this.covered.get(name);
      this.covered.delete(name);
      this.scope = name;
    }
    this.nodes = flatten(scope);
    const candidates = this.nodes.filter(canFocus);
    const kept = candidates.find(({ key }) => key === this.focus);
    if (!kept || resized) this.focusOn(kept ?? firstFocus(candidates, BACK_ID));
  }
}

function topmost(nodes: readonly Placed[], at: Point): Placed | undefined {
  return nodes.filter((node) => contains(visibleRect(node), at)).pop();
}
