// Passes the window's events to the hub.
import type { InputHub } from "./hub.ts";
import type { PointerIntent } from "./intents.ts";

const PX_PER_WHEEL_LINE = 32;
/** A click that follows a pointer's release this closely is that same press. */
const SAME_PRESS_MS = 400;
const CLICK_POINTER = -1;

/** The page's few real controls, such as the buttons of a failure message, keep their own keys and clicks. */
function isNative({ target }: Event): boolean {
  return target instanceof Element && target.closest("a, button, input, select, textarea") !== null;
}

/** A screen reader's click may have no position; it then means the middle of its element. */
function placeOf({ clientX, clientY, target }: MouseEvent): { x: number; y: number } {
  if (clientX !== 0 || clientY !== 0 || !(target instanceof Element)) return { x: clientX, y: clientY };
  const { left, top, width, height } = target.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Whether the key typed what is printed on it. */
function isUnshifted(event: KeyboardEvent): boolean {
  return !event.getModifierState("AltGraph") && (!event.shiftKey || /^[a-z]$/i.test(event.key));
}

declare global {
  interface Navigator {
    /** Only Chromium has it, and it refuses in a frame of another site. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

function learnLayout({ keys }: InputHub): void {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((typed, code) => keys.labels.learn(code, typed)),
    () => undefined,
  );
}

/** Returns how to stop listening. */
export function listen(hub: InputHub, clock: () => number): () => void {
  const stops: (() => void)[] = [];
  function on<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void): void {
    window.addEventListener(name, listener);
    stops.push(() => window.removeEventListener(name, listener));
  }

  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isNative(event)) return;
    // Tab may be bound, so Shift and Tab is the way out of the page that always works.
    if (event.shiftKey && event.code === "Tab") return;
    if (isUnshifted(event)) hub.keys.labels.learn(event.code, event.key);
    if (hub.keys.down(event, clock())) event.preventDefault();
  });
  // macOS reports no release for a key that is let go while Command is down.
  on("keyup", (event) => (event.key === "Meta" ? hub.keys.release() : hub.keys.up(event)));

  learnLayout(hub);
  on("focus", () => learnLayout(hub));

  let releasedMs = -Infinity;
  const point = (phase: PointerIntent["phase"]) => (event: PointerEvent) => {
    if (phase === "down" && (event.button > 0 || isNative(event))) return;
    if (phase === "up") releasedMs = event.timeStamp;
    // A TV shell makes its cursor's events itself, and may call them touches.
    const touch = event.pointerType !== "mouse" && (event.isTrusted || (!hub.tv && event.pointerType === "touch"));
    const sample = { touch, pointerId: event.pointerId, x: event.clientX, y: event.clientY };
    // Of several mouse buttons, only the last to come up is reported. If that is another, it ends a drag and clicks nothing.
    hub.pointers.update({ ...sample, phase: phase === "up" && event.button > 0 ? "cancel" : phase });
    if (phase === "cancel") hub.loseFocus();
  };
  on("pointerdown", point("down"));
  on("pointermove", point("move"));
  on("pointerup", point("up"));
  on("pointercancel", point("cancel"));

  // Screen readers and the simplest shells send no pointer events.
  on("mousemove", (event) => {
    if (!event.isTrusted)
      hub.pointers.update({ phase: "move", touch: false, pointerId: CLICK_POINTER, ...placeOf(event) });
  });
  on("click", (event) => {
    const answered = event.timeStamp - releasedMs < SAME_PRESS_MS || (event.isTrusted && event.detail > 0);
    releasedMs = -Infinity;
    if (answered || isNative(event)) return;
    for (const phase of ["down", "up"] as const) {
      hub.pointers.update({ phase, touch: false, pointerId: CLICK_POINTER, ...placeOf(event) });
    }
  });

  on("wheel", (event) => {
    const deltaPx = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PX_PER_WHEEL_LINE);
    hub.emit({ type: "scroll", device: hub.pointers.deviceOf(false), deltaPx, at: placeOf(event) });
  });
  on("contextmenu", (event) => isNative(event) || event.preventDefault());
  on("blur", () => hub.loseFocus());
  const onHidden = (): void => void (document.hidden && hub.loseFocus());
  document.addEventListener("visibilitychange", onHidden);

  return () => {
    for (const stop of stops) stop();
    document.removeEventListener("visibilitychange", onHidden);
  };
}
