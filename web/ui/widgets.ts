// The widget tree: plain data that says what a screen shows. Lengths are in units, of which body text is 16.
import type { Action, Glyph } from "../input/intents.ts";

export type Tone = "normal" | "muted" | "accent" | "good" | "warn" | "danger" | "gold";
export type TextStyle = "display" | "title" | "heading" | "body" | "strong" | "small" | "label";
export type Align = "start" | "center" | "end" | "stretch";
export type Justify = "start" | "center" | "end" | "between";
export type Role = "dialog" | "alertdialog" | "alert" | "status" | "group" | "list" | "listitem" | "region" | "timer";

/** Where a builder takes children, it drops the ones that a condition left out. */
export type Child = Widget | false | null | undefined;

export interface Common {
  /** Unique on its screen. Events and the focus name widgets by it. */
  readonly id?: string;
  readonly width?: number;
  readonly height?: number;
  /** A widget that would stretch past this is centred instead. */
  readonly maxWidth?: number;
  /** Its share of the space left along its parent's direction. In a row, it then starts from no width. */
  readonly grow?: number;
  /** Its place across its parent's direction; in a stack, its place from left to right. */
  readonly alignSelf?: Align;
  /** In a stack, its place from top to bottom. */
  readonly anchor?: Align;
  readonly tone?: Tone;
  /** A `#rrggbb` colour from the bible. It wins over `tone`. */
  readonly color?: string;
  /** What a screen reader calls it, where its text does not say. */
  readonly name?: string;
  readonly role?: Role;
  /** Tells screen readers that it takes no input yet. */
  readonly busy?: boolean;
  /** How it comes in when its `id` first appears. */
  readonly enter?: { readonly effect: "fade" | "rise" | "slide" | "pop"; readonly delayS?: number };
  /** With `enter`: it leaves as a screen does. That suits news, which goes while its screen stays. */
  readonly fadesOut?: boolean;
  /** Gives it a small texture of its own, so that no texture lies over the space between it and the rest. */
  readonly island?: boolean;
}

export interface Focusable extends Common {
  readonly id: string;
  /** Takes the focus when nothing else has it. */
  readonly autofocus?: boolean;
  /** False leaves it to pointers alone. */
  readonly focusable?: boolean;
  /** Drawn dim and does nothing, but can still be focused and read. */
  readonly disabled?: boolean;
}

export interface Flow {
  readonly children: readonly Widget[];
  readonly gap?: number;
  /** Between the lines of a grid or a wrapped row, where it differs from `gap`. */
  readonly rowGap?: number;
  /** All sides, or vertical then horizontal. */
  readonly pad?: number | readonly [number, number];
  /** Across the direction. Columns stretch and rows centre unless told. */
  readonly align?: Align;
  readonly justify?: Justify;
}

export interface Box extends Common, Flow {
  readonly type: "row" | "column" | "stack" | "grid";
  /** A row may go on in further lines. */
  readonly wrap?: boolean;
  /** A grid has this many equal columns, or as many as fit at `minColumnWidth` (which grows with the text). */
  readonly columns?: number;
  readonly minColumnWidth?: number;
  readonly surface?: "glass" | "solid" | "inset" | "ruled" | "pill" | "highlight";
  /** Darkens the whole display behind it, outside the safe area too. */
  readonly backdrop?: "dim" | "deep";
  /** While it is shown, only what is inside it can be focused or pressed. */
  readonly modal?: boolean;
  /** A card's id, or `LAST_MOMENTS`. See `trialWindow`. */
  readonly playsTrialOf?: string;
}

/** A column that scrolls: after the focus, by wheel, drag or right stick. It gives up height before anything else. */
export interface Scroll extends Common, Flow {
  readonly type: "scroll";
  readonly id: string;
  /** For a list with nothing to focus inside: `focus` lets up and down scroll it, `drift` scrolls it by itself. */
  readonly reach?: "focus" | "drift";
}

export interface Text extends Common {
  readonly type: "text";
  /** It wraps by the Unicode rules, and at `\n`. */
  readonly text: string;
  readonly style?: TextStyle;
  readonly align?: "start" | "center" | "end";
  readonly glow?: boolean;
}

export interface Icon extends Common {
  readonly type: "icon";
  /** The name of an icon or a shape: a bible row's `icon`, or one of the interface's own. */
  readonly icon: string;
  readonly size?: number;
  /** Sets it on a glowing hexagonal plate. */
  readonly plate?: boolean;
}

/** Lays its children out in a row, or in a column when it is a card. Sends `activate`. */
export interface Button extends Focusable, Flow {
  readonly type: "button";
  readonly variant?: "primary" | "normal" | "quiet" | "item" | "card";
  /** Marks the current one of several. */
  readonly selected?: boolean;
  /** Lights it up, to answer a press or to ask for another. */
  readonly lit?: boolean;
}

export interface Option {
  readonly value: string;
  readonly label: string;
}

/** Left and right change it while it is focused; a tab bar also follows `previous` and `next`. Sends `choose`. */
export interface Tabs extends Focusable {
  readonly type: "tabs";
  readonly options: readonly Option[];
  readonly value: string;
}

/** A labelled line that steps through its options. Sends `choose`. */
export interface Choice extends Focusable {
  readonly type: "choice";
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: string;
}

/** Sends `toggle`. */
export interface Toggle extends Focusable {
  readonly type: "toggle";
  readonly label: string;
  readonly on: boolean;
}

/** Sends `slide`. */
export interface Slider extends Focusable {
  readonly type: "slider";
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** The value as the player reads it, such as `80%`. */
  readonly valueText: string;
}

export interface Bar extends Common {
  readonly type: "bar";
  /** From 0 to 1. */
  readonly value: number;
  /** Cuts it into this many pips. */
  readonly segments?: number;
  /** Marks its value with a handle, as a slider does. */
  readonly knob?: boolean;
}

export interface Series {
  /** Told apart by their form, and not only by their tone. */
  readonly form: "area" | "bars" | "dashes";
  readonly tone: Tone;
  /** From left to right, with x and y from 0 to 1. A bar reaches back to the point before it. */
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** A chart without words. Give it a height, and a name for screen readers. */
export interface Plot extends Common {
  readonly type: "plot";
  /** Lowest first. */
  readonly series: readonly Series[];
}

/** A key or button beside what it does. With an `action`, a click on it counts as that press. */
export interface Prompt extends Common {
  readonly type: "prompt";
  readonly glyph: Glyph;
  readonly label: string;
  readonly action?: Action;
  readonly lit?: boolean;
}

export type Widget = Box | Scroll | Text | Icon | Button | Tabs | Choice | Toggle | Slider | Bar | Plot | Prompt;

type Props<W extends Widget, Given extends keyof W = never> = Omit<W, "type" | Given>;
export type BoxProps = Props<Box, "children">;
export type ButtonProps = Props<Button, "children" | "id">;

export const present = (children: readonly Child[]): Widget[] => children.filter((child): child is Widget => !!child);

const box =
  (type: Box["type"]) =>
  (props: BoxProps, ...children: Child[]): Box => ({ type, ...props, children: present(children) });

export const row = box("row");
export const column = box("column");
/** Lays its children over one another, the last on top. Each fills it unless `alignSelf` and `anchor` say otherwise. */
export const stack = box("stack");
export const grid = box("grid");

/** Takes up the space that is left. */
export const spacer = (): Box => column({ grow: 1 });

export function scroll(props: Props<Scroll, "children">, ...children: Child[]): Scroll {
  return { type: "scroll", ...props, children: present(children) };
}

export function text(content: string, props: Props<Text, "text"> = {}): Text {
  return { type: "text", text: content, ...props };
}

export function icon(key: string, props: Props<Icon, "icon"> = {}): Icon {
  return { type: "icon", icon: key, ...props };
}

export function bar(value: number, props: Props<Bar, "value"> = {}): Bar {
  return { type: "bar", value, ...props };
}

/** A button with any content. `card` stacks it; the other variants line it up. */
export function pressable(id: string, props: ButtonProps, ...children: Child[]): Button {
  return { type: "button", id, ...props, children: present(children) };
}

export interface LabelProps extends ButtonProps {
  readonly icon?: string;
  /** Shown at the far end, such as a price. */
  readonly detail?: string;
}

/** A button with a label. */
export function button(id: string, label: string, { icon: key, detail, ...props }: LabelProps = {}): Button {
  const spread = detail !== undefined || props.variant === "item";
  return pressable(
    id,
    { justify: spread ? "start" : "center", ...props },
    key !== undefined && icon(key, { size: 20 }),
    label !== "" && text(label, { style: "strong", align: spread ? "start" : "center", grow: spread ? 1 : 0 }),
    detail !== undefined && text(detail, { style: "small", tone: "muted", align: "end" }),
  );
}

export const tabs = (props: Props<Tabs>): Tabs => ({ type: "tabs", ...props });
export const choice = (props: Props<Choice>): Choice => ({ type: "choice", ...props });
export const toggle = (props: Props<Toggle>): Toggle => ({ type: "toggle", ...props });
export const plot = (props: Props<Plot>): Plot => ({ type: "plot", ...props });
export const slider = (props: Props<Slider>): Slider => ({ type: "slider", ...props });
