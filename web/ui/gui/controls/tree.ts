// Keeps a tree of Babylon GUI controls in step with its specs. A control lives for as long as its place in the tree does.
import { Container } from "@babylonjs/gui/2D/controls/container.js";
import { Control } from "@babylonjs/gui/2D/controls/control.js";
import { LinearGradient } from "@babylonjs/gui/2D/controls/gradient/LinearGradient.js";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.js";
import type { Point } from "../../../input/intents.ts";
import { inset, type Rect } from "../../geometry.ts";
import type { Icons } from "../../icons/icons.ts";
import { same } from "../../same.ts";
import type { Glow, Paint, RectangleLook, Spec } from "../../skin/spec.ts";
import { Chart } from "./chart.ts";
import { Frame } from "./frame.ts";
import { Gauge } from "./gauge.ts";
import { IconImage } from "./icon-image.ts";
import { TextRun } from "./text-run.ts";

/** What every control of a tree is drawn with. */
export interface Materials {
  readonly pxPerUnit: number;
  readonly icons: Icons;
}

interface Mounted {
  readonly key: string;
  readonly spec: Spec;
  readonly control: Control;
  /** Of its parent, when it was placed. */
  readonly origin: Point;
  readonly children: readonly Mounted[];
}

/** Babylon takes a colour and a gradient as two properties. */
function split(paint: Paint, { x, y, width, height }: Rect): [color: string, gradient: LinearGradient | null] {
  if (typeof paint === "string") return [paint, null];
  const { toward, colors } = paint;
  const gradient = new LinearGradient(x, y, toward === "right" ? x + width : x, toward === "down" ? y + height : y);
  colors.forEach((color, at) => gradient.addColorStop(at / (colors.length - 1), color));
  return ["", gradient];
}

function setGlow(control: Control, glow: Glow | undefined, pxPerUnit: number): void {
  control.shadowColor = glow?.color ?? "";
  control.shadowBlur = (glow?.reach ?? 0) * pxPerUnit;
}

/** Returns where to place it: Babylon draws an edge inside the control. */
function showRectangle(control: Rectangle, rect: Rect, { fill, radius = 0, edge }: RectangleLook): Rect {
  [control.background, control.backgroundGradient] = split(fill, rect);
  [control.color, control.gradient] = split(edge?.paint ?? "", rect);
  control.thickness = edge?.width ?? 0;
  control.cornerRadius = radius;
  return inset(rect, -control.thickness / 2);
}

/** The control for a spec, which is `old` if there is one, and where it goes. */
function controlFor(spec: Spec, old: Control | undefined, { pxPerUnit, icons }: Materials): [Control, Rect] {
  const kept = <Kind extends Control>(Class: new () => Kind): Kind => (old instanceof Class ? old : new Class());
  switch (spec.kind) {
    case "container":
      return [kept(Container), spec.rect];
    case "frame":
      return [kept(Frame).show(spec.look), spec.rect];
    case "gauge":
      return [kept(Gauge).show(spec.look), spec.rect];
    case "plot":
      return [kept(Chart).show(spec.look), spec.rect];
    case "icon": {
      const image = kept(IconImage);
      return [image, image.show(spec, pxPerUnit, icons)];
    }
    case "rectangle": {
      const rectangle = kept(Rectangle);
      setGlow(rectangle, spec.look.glow, pxPerUnit);
      return [rectangle, showRectangle(rectangle, spec.rect, spec.look)];
    }
    case "text": {
      const run = kept(TextRun).show(spec.look);
      setGlow(run, spec.look.glow, pxPerUnit);
      [run.color, run.gradient] = split(spec.look.paint, spec.rect);
      return [run, spec.rect];
    }
  }
}

function place(control: Control, rect: Rect, origin: Point): void {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = rect.x - origin.x;
  control.topInPixels = rect.y - origin.y;
  control.widthInPixels = rect.width;
  control.heightInPixels = rect.height;
}

/** A container goes by its own key, and any other control by its kind and how many of that kind lie under it. */
function keyed(specs: readonly Spec[]): [key: string, spec: Spec][] {
  const seen = new Map<string, number>();
  return specs.map((spec) => {
    const name = spec.kind === "container" ? `container ${spec.key}` : spec.kind;
    const count = seen.get(name) ?? 0;
    seen.set(name, count + 1);
    return [`${name} ${count}`, spec];
  });
}

export class ControlTree {
  private mounted: readonly Mounted[] = [];

  constructor(
    private readonly root: Container,
    private readonly materials: Materials,
  ) {
    root.clipContent = root.clipChildren = false;
  }

  show(specs: readonly Spec[]): void {
    this.mounted = this.mountAll(specs, this.mounted, this.root, { x: 0, y: 0 });
  }

  private mountAll(specs: readonly Spec[], before: readonly Mounted[], parent: Container, origin: Point): Mounted[] {
    const unused = new Map(before.map((mounted) => [mounted.key, mounted]));
    const after = keyed(specs).map(([key, spec], at) => {
      const old = unused.get(key);
      unused.delete(key);
      const unchanged = old?.origin.x === origin.x && old.origin.y === origin.y && same(old.spec, spec);
      const mounted = unchanged ? old : this.mount(key, spec, old, parent, origin);
      mounted.control.zIndex = at;
      return mounted;
    });
    for (const { control } of unused.values()) control.dispose();
    return after;
  }

  private mount(key: string, spec: Spec, old: Mounted | undefined, parent: Container, origin: Point): Mounted {
    const [control, rect] = controlFor(spec, old?.control, this.materials);
    // Glows reach outside their controls, so nothing is clipped but by a list's window.
    control.clipContent = spec.kind === "container" && spec.clips;
    control.clipChildren = false;
    place(control, rect, origin);
    parent.addControl(control);
    const holds = spec.kind === "container" && control instanceof Container;
    const children = holds ? this.mountAll(spec.children, old?.children ?? [], control, rect) : [];
    return { key, spec, control, origin, children };
  }
}
