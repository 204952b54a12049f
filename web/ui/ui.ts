// The interface as the page sees it: give it screens and it shows them, to the eye and to screen readers.
import type { Bible } from "../../host/content/schema.ts";
import { glyphsOf } from "../input/glyphs.ts";
import type { DeviceInUse } from "../input/intents.ts";
import type { TouchStick } from "../input/steering.ts";
import type { Stage } from "../render/stage.ts";
import { ScreenDriver } from "./driver.ts";
import { loadTypeface } from "./gui/font.ts";
import { GuiRenderer, type Picture } from "./gui/renderer.ts";
import { stickPictures } from "./gui/stick.ts";
import type { Screen, UiSound } from "./screen.ts";
import { WindowFinder, type WindowPlace } from "./trial-window.ts";
import { Twin } from "./twin/twin.ts";
import { type Insets, type Viewport, viewportOf } from "./viewport.ts";

export interface UiSettings {
  readonly tv: boolean;
  readonly textScale: number;
  readonly reducedMotion: boolean;
}

export interface UiOptions {
  readonly stage: Stage;
  /** The stage's, which must fill the window. */
  readonly canvas: HTMLCanvasElement;
  readonly onSound: (sound: UiSound) => void;
}

export interface Ui {
  /** Where the last `draw` left a `trialWindow` at rest and uncovered, in CSS pixels. */
  readonly trialWindow: WindowPlace | undefined;
  /** Whose icons to draw. Call it for each run: only a bible with other icons or shapes costs anything. */
  setContent(bible: Bible): void;
  configure(settings: Partial<UiSettings>): void;
  drive<Outcome>(screen: Screen<Outcome>, onOutcome: (outcome: Outcome) => void): ScreenDriver;
  /** Once a frame, before the stage renders: ticks these screens and shows them, lowest first. */
  draw(drivers: readonly ScreenDriver[], device: DeviceInUse, nowS: number, stick?: TouchStick): void;
  dispose(): void;
}

/** Only CSS knows what a notch covers, so an element is padded by it and asked. */
function readInsets(): Insets {
  const probe = document.body.appendChild(document.createElement("div"));
  const sides = ["top", "right", "bottom", "left"].map((side) => `env(safe-area-inset-${side},0px)`);
  probe.style.cssText = `position:fixed;visibility:hidden;padding:${sides.join(" ")}`;
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
  const px = (length: string): number => parseFloat(length) || 0;
  probe.remove();
  return { top: px(paddingTop), right: px(paddingRight), bottom: px(paddingBottom), left: px(paddingLeft) };
}

/** A finger needs no cursor, so on touch the focus shows only where it chooses what a detail pane describes. */
function shownFocus({ arrangement }: ScreenDriver, device: DeviceInUse): string | undefined {
  const widget = arrangement.focused?.widget;
  const chooses = widget?.type === "button" && (widget.variant === "card" || widget.variant === "item");
  return device.kind !== "touch" || chooses ? arrangement.focus : undefined;
}

export async function createUi({ stage, canvas, onSound }: UiOptions): Promise<Ui> {
  const advance = await loadTypeface();
  const renderer = new GuiRenderer(stage);
  const twin = new Twin(canvas.parentElement ?? document.body);
  let settings: UiSettings = { tv: false, textScale: 1, reducedMotion: false };
  let measured: { size: Stage["size"]; settings: UiSettings; viewport: Viewport } | undefined;

  function measure(): Viewport {
    const { size } = stage;
    if (measured?.size !== size || measured.settings !== settings) {
      measured = { size, settings, viewport: viewportOf({ ...size, insets: readInsets(), ...settings }) };
    }
    return measured.viewport;
  }

  const device: DeviceInUse = { kind: "keyboard", touch: false, pad: false, glyphs: glyphsOf("keyboard") };
  const around = { viewport: measure(), device, advance, onSound };

  const windowFinder = new WindowFinder();

  return {
    get trialWindow() {
      return windowFinder.place;
    },
    setContent: (bible) => renderer.setContent(bible),
    configure(changes) {
      settings = { ...settings, ...changes };
    },
    drive: (screen, onOutcome) => ScreenDriver.of(screen, onOutcome, around),
    draw(drivers, inUse, nowS, stick) {
      around.viewport = measure();
      around.device = inUse;
      const { pxPerUnit } = around.viewport;
      // An outcome may change the caller's list while it is being ticked.
      const shown = [...drivers];
      for (const driver of shown) driver.tick(nowS);
      const pictures = shown.flatMap((driver): Picture[] => {
        const { root } = driver.arrangement;
        return root ? [{ owner: driver, root, focus: shownFocus(driver, inUse) }] : [];
      });
      if (stick) pictures.push(...stickPictures(stick, pxPerUnit));
      renderer.show({
        pictures,
        unitsAcross: stage.size.width / pxPerUnit,
        nowS,
        reducedMotion: settings.reducedMotion,
      });
      const arrangements = shown.map(({ arrangement }) => arrangement);
      const { atRest } = renderer;
      windowFinder.look(arrangements, pxPerUnit, atRest);
      twin.show(shown, pxPerUnit, atRest);
    },
    dispose() {
      renderer.dispose();
      twin.dispose();
    },
  };
}
