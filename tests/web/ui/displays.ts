// The displays and devices that screens are tested on.
import { NO_REMAP } from "../../../web/input/bindings.ts";
import { glyphsOf } from "../../../web/input/glyphs.ts";
import type { DeviceInUse, DeviceKind } from "../../../web/input/intents.ts";
import type { Display } from "../../../web/ui/viewport.ts";

const display = (width: number, height: number, tv = false): Display => ({ width, height, tv, textScale: 1 });

export const DISPLAYS = {
  phone: display(375, 667),
  phoneSideways: display(667, 375),
  notchedPhoneSideways: { ...display(844, 390), insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  tablet: display(985, 615),
  tabletUpright: display(768, 1024),
  desktop: display(1280, 720),
  tv: display(1920, 1080, true),
  tv4k: display(3840, 2160, true),
} satisfies Record<string, Display>;

export function inUse(kind: DeviceKind, also: { touch?: boolean; pad?: boolean } = {}): DeviceInUse {
  const { touch = kind === "touch", pad = kind === "pad" } = also;
  return { kind, touch, pad, glyphs: glyphsOf(kind === "touch" && pad ? "pad" : kind, NO_REMAP) };
}
