// Runs one screen: intents become its events, and its tree becomes an arrangement. Nothing here touches the DOM.
import {
  type DeviceInUse,
  type Intent,
  means,
  type NavigateIntent,
  type Point,
  type PointerIntent,
  type PressIntent,
  type ScrollIntent,
} from "../input/intents.ts";
import { Arrangement } from "./drive/arrangement.ts";
import { confirmed, isStepped, pointedAt, stepped } from "./drive/controls.ts";
import { EntryGuard } from "./drive/entry-guard.ts";
import { canFocus, isControl, neighbour } from "./drive/focus.ts";
import { Gestures } from "./drive/gestures.ts";
import { BACK_ID } from "./kit/page.ts";
import type { Placed } from "./layout/layout.ts";
import type { Advance } from "./layout/text.ts";
import type { Environment, Screen, ScreenEvent, UiSound } from "./screen.ts";
import type { Viewport } from "./viewport.ts";

/** What all the screens on a display share. The driver reads it afresh each time. */
export interface Surroundings {
  readonly viewport: Viewport;
  readonly device: DeviceInUse;
  readonly advance: Advance;
  readonly onSound: (sound: UiSound) => void;
}

/** A view may depend on the focus, and the focus and scrolling on the view; this many rounds settle them. */
const SETTLE_ROUNDS = 4;

const isDisabled = ({ widget }: Placed): boolean => isControl(widget) && widget.disabled === true;

export class ScreenDriver {
  readonly arrangement: Arrangement;
  private readonly gestures: Gestures;
  private readonly guard = new EntryGuard();
  private openedS: number | undefined;
  private nowS = 0;

  private constructor(
    private readonly screen: Screen<unknown>,
    private readonly onOutcome: (outcome: unknown) => void,
    private readonly around: Surroundings,
  ) {
    this.arrangement = new Arrangement(around.advance);
    this.gestures = new Gestures(this.arrangement);
  }

  /** Ties a screen to the listener for its outcomes, so that drivers of any screens can share a stack. */
  static of<Outcome>(
    screen: Screen<Outcome>,
    onOutcome: (outcome: Outcome) => void,
    around: Surroundings,
  ): ScreenDriver {
    return new ScreenDriver(screen, (outcome) => onOutcome(outcome as Outcome), around);
  }

  get name(): string {
    return this.screen.name;
  }

  get env(): Environment {
    const { viewport, device } = this.around;
    const { size, safe, tv, textScale } = viewport;
    const { focus } = this.arrangement;
    return { size, width: safe.width, height: safe.height, tv, textScale, device, focus, nowS: this.nowS };
  }

  /** Whether it has only just come in front of the player, and may turn a press away. */
  get waiting(): boolean {
    return this.isDeaf || this.guard.waiting;
  }

  /** Call it when the screen starts to get the input, or gets it back. Nothing that began before counts. */
  arrive(): void {
    this.gestures.forgetAll();
    this.guard.restart();
  }

  /** Once a frame. The screen's own clock starts at the first call. */
  tick(clockS: number): void {
    this.openedS ??= clockS;
    this.nowS = clockS - this.openedS;
    this.send({ type: "tick" });
    this.arrangement.scrolling.update(this.arrangement.lists, this.nowS);
    this.settle();
    this.gestures.forgetBusy();
    this.guard.tick(this.nowS);
  }

  /** Returns false for an intent that means nothing here. One that is turned away as too early does mean something. */
  dispatch(intent: Intent): boolean {
    this.settle();
    if (!this.admits(intent)) {
      if (intent.type === "pointer" && intent.phase !== "move") this.gestures.forget(intent.pointerId);
      return true;
    }
    const taken = this.route(intent);
    this.settle();
    return taken;
  }

  /** For a screen reader, which moves the focus by itself. */
  focusOn(key: string): void {
    const node = this.arrangement.find(key);
    if (node && canFocus(node) && key !== this.arrangement.focus) this.arrangement.focusOn(node);
  }

  private get isDeaf(): boolean {
    return this.nowS < (this.screen.guardS ?? 0);
  }

  private admits(intent: Intent): boolean {
    const { arrangement } = this;
    const target = intent.type === "pointer" ? arrangement.pressableAt(this.inUnits(intent))?.key : undefined;
    if (this.isDeaf || this.screen.accepts?.(intent, this.env, target) === false) return false;
    return this.guard.admits(intent, { isDialog: arrangement.inDialog, hasFocus: arrangement.focus !== undefined });
  }

  /** Returns whether the screen answered the event, with an outcome or a sound. */
  private send(event: ScreenEvent): boolean {
    let played: UiSound | undefined;
    const outcome = this.screen.handle(event, this.env, (sound) => (played = sound));
    const happened = outcome !== undefined;
    const sound = played ?? usualSound(event, happened);
    if (sound) this.around.onSound(sound);
    if (happened) this.onOutcome(outcome);
    return happened || played !== undefined;
  }

  private settle(): void {
    const { scope } = this.arrangement;
    for (let round = 0; round < SETTLE_ROUNDS; round++) {
      if (!this.arrangement.update(this.screen.view(this.env), this.around.viewport)) break;
    }
    if (this.arrangement.scope !== scope) this.arrive();
  }

  private route(intent: Intent): boolean {
    switch (intent.type) {
      case "press":
        return this.press(intent);
      case "navigate":
        return this.navigate(intent);
      case "pointer":
        return this.point(intent);
      case "scroll":
        return this.scroll(intent);
    }
  }

  private operate(node: Placed, event: ScreenEvent | undefined): true {
    if (isDisabled(node)) this.around.onSound("ui_deny");
    else if (event?.type === "press") this.press(event);
    else if (event) this.send(event);
    return true;
  }

  private press(intent: PressIntent): boolean {
    const { focused, nodes } = this.arrangement;
    if (means(intent, "confirm") && focused && isControl(focused.widget)) {
      return this.operate(focused, confirmed(focused.widget, intent.device));
    }
    const tabBar = nodes.find(({ widget }) => widget.type === "tabs");
    if (tabBar?.widget.type === "tabs" && (means(intent, "previous") || means(intent, "next"))) {
      return this.operate(tabBar, stepped(tabBar.widget, means(intent, "next") ? 1 : -1, intent.device));
    }
    return this.send(intent);
  }

  private navigate({ direction, repeat, device }: NavigateIntent): boolean {
    const { focused, nodes, scrolling } = this.arrangement;
    const sign = direction === "down" || direction === "right" ? 1 : -1;
    const sideways = direction === "left" || direction === "right";
    const named = [this.screen.navigate?.(direction, this.env)].flat().flatMap((id) => this.arrangement.find(id) ?? []);
    if (named.some((node) => scrolling.page(node, sign))) return true;
    const chosen = named.find(canFocus);
    if (!focused) return false;
    if (!chosen && sideways && isStepped(focused.widget))
      return this.operate(focused, stepped(focused.widget, sign, device));
    if (!chosen && !sideways && scrolling.page(focused, sign)) return true;
    const next = chosen ?? neighbour(focused, nodes.filter(canFocus), direction, !repeat);
    if (!next || next === focused) return false;
    this.arrangement.focusOn(next);
    this.around.onSound("ui_nav");
    return true;
  }

  private point(intent: PointerIntent): boolean {
    const at = this.inUnits(intent);
    const pressed = this.gestures.follow(intent, at);
    if (!pressed) return this.arrangement.pressableAt(at) !== undefined;
    if (canFocus(pressed)) this.arrangement.focusOn(pressed);
    return this.operate(pressed, pointedAt(pressed, at, intent.device));
  }

  private scroll({ at, deltaPx }: ScrollIntent): boolean {
    const { lists, scrolling } = this.arrangement;
    const list = (at && this.arrangement.listAt(this.inUnits(at))) ?? lists[lists.length - 1];
    return list !== undefined && scrolling.scroll(list, deltaPx / this.around.viewport.pxPerUnit);
  }

  private inUnits({ x, y }: Point): Point {
    const { pxPerUnit } = this.around.viewport;
    return { x: x / pxPerUnit, y: y / pxPerUnit };
  }
}

function usualSound(event: ScreenEvent, hadOutcome: boolean): UiSound | undefined {
  if (event.type === "tick") return undefined;
  if (event.type === "activate") return event.id === BACK_ID ? "ui_back" : "ui_confirm";
  if (event.type !== "press") return "ui_nav";
  if (!hadOutcome) return undefined;
  return means(event, "back") ? "ui_back" : "ui_confirm";
}
