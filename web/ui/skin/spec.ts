// A control as plain data: which Babylon GUI control to make, where, and how it looks. Lengths are in units.
import { inset, type Rect, union } from "../geometry.ts";
import type { TypeStyle } from "../theme.ts";
import type { Series } from "../widgets.ts";

/** A colour, or colours spread evenly over the control. */
export type Paint = string | { readonly toward: "down" | "right"; readonly colors: readonly string[] };

export const downward = (...colors: string[]): Paint => ({ toward: "down", colors });
export const across = (...colors: string[]): Paint => ({ toward: "right", colors });

export interface Glow {
  readonly color: string;
  readonly reach: number;
}

/** It straddles the outline. */
export interface Edge {
  readonly paint: Paint;
  readonly width: number;
}

export interface RectangleLook {
  readonly fill: Paint;
  readonly radius?: number;
  readonly edge?: Edge;
  readonly glow?: Glow;
}

/** Drawn in the order of its keys. */
export interface FrameLook {
  /** A shard is the interface's own shape: a rectangle with its top left and bottom right corners cut off. */
  readonly outline: "shard" | "slanted" | "arrow-right" | "arrow-left";
  readonly cut?: number;
  readonly halo?: Glow;
  readonly fill?: Paint;
  /** The colour of hazard stripes. */
  readonly stripes?: string;
  /** A diagonal streak of light, as on a pane of glass. */
  readonly sheen?: boolean;
  readonly innerHalo?: Glow;
  readonly edge?: Edge;
  /** The colour of bright marks on the two cut corners. */
  readonly corners?: string;
}

/** One run on one line. The control's rectangle is that of the capitals. */
export interface TextLook {
  readonly text: string;
  readonly type: TypeStyle;
  readonly rightToLeft: boolean;
  readonly paint: Paint;
  readonly glow?: Glow;
}

export interface IconLook {
  readonly icon: string;
  readonly ink: string;
  readonly plate: boolean;
}

export interface GaugeLook {
  /** From 0 to 1. */
  readonly value: number;
  readonly segments: number;
  readonly knob: boolean;
  readonly ink: string;
}

export type PlotLook = readonly Series[];

interface Leaf<Kind extends string, Look> {
  readonly kind: Kind;
  readonly rect: Rect;
  readonly look: Look;
  /** How far outside `rect` it can change a pixel. */
  readonly reach: number;
}

export type LeafSpec =
  | Leaf<"rectangle", RectangleLook>
  | Leaf<"frame", FrameLook>
  | Leaf<"text", TextLook>
  | Leaf<"icon", IconLook>
  | Leaf<"gauge", GaugeLook>
  | Leaf<"plot", PlotLook>;

export interface ContainerSpec {
  readonly kind: "container";
  /** Tells it from its siblings from one frame to the next. */
  readonly key: string;
  readonly rect: Rect;
  readonly clips: boolean;
  /** Lowest first. */
  readonly children: readonly Spec[];
}

export type Spec = LeafSpec | ContainerSpec;

/** A blurred shadow has faded out at this many times its blur. */
const BLUR_REACH = 1.5;
/** Half the widest stroke that is not an edge. */
const STROKE_REACH = 1;
/** In sizes: how far accents, descenders and the letters of other scripts may stand out from the capitals. */
const OVERHANG = 0.5;
export const GAUGE = { glow: 5, knobRadius: 9, knobGlow: 8 } as const;

const glowReach = (glow: Glow | undefined): number => (glow?.reach ?? 0) * BLUR_REACH;

export function rectangle(rect: Rect, look: RectangleLook): LeafSpec {
  return { kind: "rectangle", rect, look, reach: (look.edge?.width ?? 0) + glowReach(look.glow) };
}

export function frame(rect: Rect, look: FrameLook): LeafSpec {
  return { kind: "frame", rect, look, reach: Math.max(STROKE_REACH, look.edge?.width ?? 0, look.halo?.reach ?? 0) };
}

export const textReach = ({ type, glow }: TextLook): number => type.size * OVERHANG + glowReach(glow);

export function textRun(rect: Rect, look: TextLook): LeafSpec {
  return { kind: "text", rect, look, reach: textReach(look) };
}

export function iconImage(rect: Rect, look: IconLook): LeafSpec {
  return { kind: "icon", rect, look, reach: 2 * STROKE_REACH + Math.min(rect.width, rect.height) / 9 };
}

export function gauge(rect: Rect, look: GaugeLook): LeafSpec {
  const reach = look.knob ? GAUGE.knobRadius + GAUGE.knobGlow * BLUR_REACH : GAUGE.glow * BLUR_REACH;
  return { kind: "gauge", rect, look, reach };
}

export function chart(rect: Rect, look: PlotLook): LeafSpec {
  return { kind: "plot", rect, look, reach: 2 * STROKE_REACH };
}

export function group(key: string, children: readonly Spec[]): ContainerSpec {
  return { kind: "container", key, rect: children.map(({ rect }) => rect).reduce(union), clips: false, children };
}

export function clipped(key: string, rect: Rect, children: readonly Spec[]): ContainerSpec {
  return { kind: "container", key, rect, clips: true, children };
}

export const touchedBy = ({ rect, reach }: LeafSpec): Rect => inset(rect, -reach);

/** The farthest that any of these draws outside its rectangle. */
export function reachOf(specs: readonly Spec[]): number {
  return specs.reduce(
    (most, spec) => Math.max(most, spec.kind === "container" ? reachOf(spec.children) : spec.reach),
    0,
  );
}
