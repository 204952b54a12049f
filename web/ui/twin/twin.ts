// The invisible DOM copy of what is drawn, for screen readers and browser tests. Each element lies exactly over its
// widget, so a click on it is a click on the widget and needs no path of its own.
import type { Point } from "../../input/intents.ts";
import type { ScreenDriver } from "../driver.ts";
import type { Placed } from "../layout/layout.ts";
import { same } from "../same.ts";
import { describe, type Description } from "./describe.ts";

/** Bringing an element into view must not shift the copy off the picture, and a clipped box cannot be scrolled. */
const ROOT_STYLE =
  "position:fixed;left:0;top:0;width:100%;height:100%;overflow:hidden;overflow:clip;opacity:0;pointer-events:none;" +
  "font:8px/1 sans-serif;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent";

/** An element, and what it was last told. */
class Copy {
  readonly element = document.createElement("div");
  private shown: Pick<Description, "attributes" | "text"> = { attributes: {} };
  private basis: readonly unknown[] = [];
  private style = "";
  private children = new Map<string, Copy>();

  update(description: Description, origin: Point, pxPerUnit: number): void {
    const basis = [description, origin.x, origin.y, pxPerUnit];
    if (basis.every((part, at) => part === this.basis[at])) return;
    this.basis = basis;
    const { rect, attributes, text, pressable, children } = description;
    const px = (units: number): string => `${(units * pxPerUnit).toFixed(1)}px`;
    const style =
      `position:absolute;contain:layout size;outline:0;left:${px(rect.x - origin.x)};top:${px(rect.y - origin.y)};` +
      `width:${px(rect.width)};height:${px(rect.height)};` +
      (text === undefined ? "" : "overflow:hidden;") +
      (pressable ? "pointer-events:auto;cursor:pointer;touch-action:none" : "");
    if (style !== this.style) this.element.style.cssText = this.style = style;
    if (!same(attributes, this.shown.attributes)) {
      for (const name of Object.keys({ ...this.shown.attributes, ...attributes })) {
        setAttribute(this.element, name, attributes[name]);
      }
    }
    if (text !== this.shown.text) {
      this.element.textContent = text ?? "";
      this.children.clear();
    }
    this.shown = { attributes, text };
    const next = new Map<string, Copy>();
    for (const child of children) {
      const copy = this.children.get(child.key) ?? new Copy();
      copy.update(child, rect, pxPerUnit);
      next.set(child.key, copy);
    }
    const [before, after] = [[...this.children.values()], [...next.values()]];
    this.children = next;
    if (before.length !== after.length || after.some((copy, at) => copy !== before[at]))
      setChildren(this.element, after);
  }

  find(key: string): Copy | undefined {
    let found = this.children.get(key);
    for (const child of this.children.values()) found ??= child.find(key);
    return found;
  }
}

function setAttribute(element: Element, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Moves as few elements as it can, since moving one takes the focus from it. */
function setChildren(parent: Element, copies: readonly Copy[]): void {
  const elements: Element[] = copies.map((copy) => copy.element);
  for (const child of [...parent.children]) if (!elements.includes(child)) child.remove();
  elements.forEach((element, at) => {
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
  });
}

interface Region {
  readonly driver: ScreenDriver;
  readonly copy: Copy;
  readonly root: Placed | undefined;
  readonly covered: boolean;
}

export class Twin {
  private readonly root = document.createElement("main");
  private regions: readonly Region[] = [];
  private atRest: boolean | undefined;
  private isWaiting = false;
  private focused: Element | undefined;

  constructor(parent: Element) {
    this.root.style.cssText = ROOT_STYLE;
    this.root.addEventListener("focusin", ({ target }) => {
      const id = (target as HTMLElement).dataset["id"];
      for (const { driver, copy } of this.regions) if (id && copy.element.contains(target as Node)) driver.focusOn(id);
    });
    // For a browser that lacks `overflow: clip`. It acts a frame late.
    this.root.addEventListener("scroll", () => this.root.scrollTo(0, 0));
    parent.appendChild(this.root);
  }

  /** The topmost screen that has a focus covers those below it. */
  show(drivers: readonly ScreenDriver[], pxPerUnit: number, atRest: boolean): void {
    const top = drivers.filter(({ arrangement }) => arrangement.focus !== undefined).pop();
    const coveredBelow = top ? drivers.indexOf(top) : 0;
    const isCopied = (driver: ScreenDriver, at: number): boolean => {
      const known = this.regions[at];
      return known?.driver === driver && known.root === driver.arrangement.root && known.covered === at < coveredBelow;
    };
    if (drivers.length !== this.regions.length || !drivers.every(isCopied)) this.copy(drivers, coveredBelow, pxPerUnit);
    const isWaiting = (top ? [top] : drivers).some(({ waiting }) => waiting);
    if (atRest !== this.atRest) setAttribute(this.root, "data-at-rest", (this.atRest = atRest));
    if (isWaiting !== this.isWaiting)
      setAttribute(this.root, "data-waiting", (this.isWaiting = isWaiting) || undefined);
    this.focus(top && this.regions[coveredBelow]?.copy.find(top.arrangement.focus ?? "")?.element);
  }

  dispose(): void {
    this.root.remove();
  }

  private copy(drivers: readonly ScreenDriver[], coveredBelow: number, pxPerUnit: number): void {
    this.regions = drivers.map((driver, at) => {
      const { root, nodes } = driver.arrangement;
      const covered = at < coveredBelow;
      const known = this.regions.find((region) => region.driver === driver);
      const copy = known?.copy ?? new Copy();
      if (root && (known?.root !== root || known.covered !== covered)) {
        const attributes = { role: "region", "aria-label": driver.name, "aria-hidden": covered || undefined };
        const children = describe(root, new Set(covered ? [] : nodes));
        copy.update({ key: "", rect: root.rect, attributes, pressable: false, children }, { x: 0, y: 0 }, pxPerUnit);
      }
      return { driver, copy, root, covered };
    });
    const copies = this.regions.map(({ copy }) => copy);
    setChildren(this.root, copies);
  }

  /** Takes the DOM's focus when the screen's moves or a click has dropped it, but not from the page's other elements. */
  private focus(element: HTMLElement | undefined): void {
    if (!element && !this.focused) return;
    // A page that embeds the game keeps the focus once the player has given it back.
    if (!document.hasFocus()) return;
    if (element !== this.focused || document.activeElement === document.body) element?.focus({ preventScroll: true });
    this.focused = element;
  }
}
