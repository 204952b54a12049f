// Turns pointer movement into hovers, presses and drags.
import type { Point, PointerIntent } from "../../input/intents.ts";
import { right } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { SIZES } from "../theme.ts";
import type { Arrangement } from "./arrangement.ts";
import { isOnTrack } from "./controls.ts";
import { canFocus } from "./focus.ts";

/** How far a finger may wander, in units, before its tap becomes a drag. */
const DRAG_START = 10;

interface Contact {
  readonly start: Point;
  readonly target: string | undefined;
  readonly list: string | undefined;
  readonly onTrack: boolean;
  lastY: number;
  mode: "tap" | "scroll" | "slide";
}

/** A press needs its start and its end on one widget of this screen, so a finger that was steering presses nothing. */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();

  constructor(private readonly arrangement: Arrangement) {}

  forget(pointerId: number): void {
    this.contacts.delete(pointerId);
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
    if (phase === "move") {
      if (contact) return this.drag(contact, at);
      if (device.kind !== "touch" && under && canFocus(under)) this.arrangement.focus = under.key;
      return undefined;
    }
    this.forget(pointerId);
    if (phase === "cancel" || contact?.mode !== "tap" || under?.key !== contact.target) return undefined;
    if (!under) this.turnPage(at);
    return under?.widget.type === "slider" && !contact.onTrack ? undefined : under;
  }

  private drag(contact: Contact, at: Point): Placed | undefined {
    const list = this.arrangement.find(contact.list);
    if (contact.mode === "tap") {
      if (contact.onTrack && Math.abs(at.x - contact.start.x) > DRAG_START) contact.mode = "slide";
      else if (list && Math.abs(at.y - contact.start.y) > DRAG_START) contact.mode = "scroll";
    }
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
