// Turns pointer movement into hovers, presses and drags.
import type { Point, PointerIntent } from "../../input/intents.ts";
import { lengthOf, minus } from "../../input/steering.ts";
import { right } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { SIZES } from "../theme.ts";
import type { Arrangement } from "./arrangement.ts";
import { isOnTrack } from "./controls.ts";
import { canFocus } from "./focus.ts";

/** How far a pointer moves along a list or a slider, in units, before it drags it. */
const DRAG_START = 10;
/** How far a finger may wander any other way and still tap. A mouse or a cursor need only stay on its widget. */
const TAP_SLOP = 24;

interface Contact {
  readonly start: Point;
  readonly target: string | undefined;
  readonly list: string | undefined;
  readonly onTrack: boolean;
  lastY: number;
  mode: "tap" | "scroll" | "slide" | "swipe";
}

function modeAt({ start, onTrack, list }: Contact, at: Point, byFinger: boolean): Contact["mode"] {
  const moved = minus(at, start);
  if (onTrack && Math.abs(moved.x) > DRAG_START) return "slide";
  if (list !== undefined && Math.abs(moved.y) > DRAG_START) return "scroll";
  return byFinger && lengthOf(moved) > TAP_SLOP ? "swipe" : "tap";
}

/**
 * A press needs its start and its end on one widget of this screen, so a finger that was steering presses nothing. Of
 * fingers that are down together, only the first to lift from a widget presses.
 */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();

  constructor(private readonly arrangement: Arrangement) {}

  forget(pointerId: number): void {
    this.contacts.delete(pointerId);
  }

  /** What is down now presses and drags nothing more. */
  forgetAll(): void {
    this.contacts.clear();
  }

  /** A widget that turns busy is being replaced, so a finger that rests on it was not meant for what comes. */
  forgetBusy(): void {
    for (const [pointerId, { target }] of this.contacts) {
      if (this.arrangement.find(target)?.widget.busy) this.forget(pointerId);
    }
  }

  /** Returns the widget that the pointer has just pressed or is sliding. `at` is in units. */
  follow({ phase, pointerId, device }: PointerIntent, at: Point): Placed | undefined {
    const under = this.arrangement.pressableAt(at);
    const contact = this.contacts.get(pointerId);
    if (phase === "down") {
      const list = this.arrangement.listAt(at)?.key;
      const onTrack = under !== undefined && isOnTrack(under, at);
      this.contacts.set(pointerId, { start: at, target: under?.key, list, onTrack, lastY: at.y, mode: "tap" });
      return undefined;
    }
    if (contact?.mode === "tap") contact.mode = modeAt(contact, at, device.kind === "touch");
    if (phase === "move") {
      if (contact) return this.drag(contact, at);
      if (device.kind !== "touch" && under && canFocus(under)) this.arrangement.focus = under.key;
      return undefined;
    }
    this.forget(pointerId);
    if (phase === "cancel" || contact?.mode !== "tap" || under?.key !== contact.target) return undefined;
    if (under) this.forgetAll();
    else this.turnPage(at);
    return under?.widget.type === "slider" && !contact.onTrack ? undefined : under;
  }

  private drag(contact: Contact, at: Point): Placed | undefined {
    const list = this.arrangement.find(contact.list);
    if (contact.mode === "scroll" && list) {
      this.arrangement.scrolling.scroll(list, contact.lastY - at.y);
      contact.lastY = at.y;
    }
    return contact.mode === "slide" ? this.arrangement.find(contact.target) : undefined;
  }

  /** A cursor cannot drag, so a click on a list's bar, or on a list of plain text, turns the page towards that half. */
  private turnPage(at: Point): void {
    const list = this.arrangement.listAt(at) ?? this.arrangement.listAt({ x: at.x - 2 * SIZES.scrollGutter, y: at.y });
    if (!list) return;
    const onBar = at.x >= right(list.rect) - SIZES.scrollGutter;
    const hasControls = this.arrangement.nodes.some((node) => node.within === list.key && canFocus(node));
    if (onBar || !hasControls)
      this.arrangement.scrolling.page(list, Math.sign(at.y - list.rect.y - list.rect.height / 2));
  }
}
