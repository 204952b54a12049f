// What pressing, stepping or pointing at a control tells its screen.
import type { Device, Point } from "../../input/intents.ts";
import { clamp, contains, middle } from "../geometry.ts";
import { type Placed, workingPart } from "../layout/layout.ts";
import type { ScreenEvent } from "../screen.ts";
import type { Choice, Slider, Tabs, Widget } from "../widgets.ts";

function slideTo({ id, min, max, step, value }: Slider, wanted: number, device: Device): ScreenEvent | undefined {
  const snapped = Number(clamp(min + Math.round((wanted - min) / step) * step, min, max).toFixed(6));
  return snapped === value ? undefined : { type: "slide", id, device, value: snapped };
}

function chooseAt({ id, options, value }: Tabs | Choice, place: number, device: Device): ScreenEvent | undefined {
  const option = options[place];
  return option && option.value !== value ? { type: "choose", id, device, value: option.value } : undefined;
}

/** Whether left and right change the widget, rather than move the focus. */
export function isStepped(widget: Widget): widget is Tabs | Choice | Slider {
  return widget.type === "tabs" || widget.type === "choice" || widget.type === "slider";
}

export function stepped(widget: Tabs | Choice | Slider, by: 1 | -1, device: Device): ScreenEvent | undefined {
  if (widget.type === "slider") return slideTo(widget, widget.value + by * widget.step, device);
  const { options, value } = widget;
  const place = options.findIndex((option) => option.value === value);
  return chooseAt(widget, (place + by + options.length) % options.length, device);
}

export function confirmed(widget: Widget, device: Device): ScreenEvent | undefined {
  if (widget.type === "button") return { type: "activate", id: widget.id, device };
  if (widget.type === "toggle") return { type: "toggle", id: widget.id, device, on: !widget.on };
  if (widget.type === "choice" || widget.type === "tabs") return stepped(widget, 1, device);
  if (widget.type === "prompt" && widget.action) return { type: "press", device, actions: [widget.action] };
  return undefined;
}

/** How far before its track a press still counts as a slider's lowest value, in units. */
const TRACK_REACH = 14;

export function isOnTrack(node: Placed, at: Point): boolean {
  return node.widget.type === "slider" && at.x >= workingPart(node).x - TRACK_REACH;
}

export function pointedAt(node: Placed, at: Point, device: Device): ScreenEvent | undefined {
  const { widget, children } = node;
  if (widget.type === "tabs") {
    const place = children.findIndex(({ rect }) => contains(rect, at));
    return chooseAt(widget, place, device);
  }
  if (widget.type === "slider") {
    const track = workingPart(node);
    return slideTo(widget, widget.min + ((at.x - track.x) / track.width) * (widget.max - widget.min), device);
  }
  if (widget.type === "choice") {
    const stepper = workingPart(node);
    const onBackArrow = at.x >= stepper.x - TRACK_REACH && at.x < middle(stepper).x - stepper.width / 6;
    return stepped(widget, onBackArrow ? -1 : 1, device);
  }
  return confirmed(widget, device);
}
