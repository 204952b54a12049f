// Every screen on every display, in whichever language is spoken when this module loads.
import { describe, expect, it } from "vitest";
import { TEXT_SCALES } from "../../../host/career/settings.ts";
import type { DeviceInUse } from "../../../web/input/intents.ts";
import type { Screen } from "../../../web/ui/screen.ts";
import { viewportOf } from "../../../web/ui/viewport.ts";
import { layoutFaults } from "./layout-faults.ts";
import { DISPLAYS, drive, inUse } from "./support.ts";

type Cases = Record<string, () => Screen<unknown>>;

const files = import.meta.glob<Cases>("./cases/*.ts", { eager: true, import: "cases" });
export const cases = Object.values(files).flatMap((file) => Object.entries(file));

/** Each display with the devices that it is played with. */
const DEVICES: Record<keyof typeof DISPLAYS, DeviceInUse[]> = {
  phone: [inUse("touch"), inUse("pad", { touch: true })],
  phoneSideways: [inUse("touch"), inUse("pad", { touch: true })],
  notchedPhoneSideways: [inUse("touch")],
  tablet: [inUse("touch", { pad: true }), inUse("keyboard")],
  tabletUpright: [inUse("touch")],
  desktop: [inUse("mouse")],
  tv: [inUse("pad"), inUse("remote")],
  tv4k: [inUse("cursor")],
};

export const SETUPS = Object.entries(DEVICES).flatMap(([name, devices]) =>
  TEXT_SCALES.flatMap((textScale) =>
    devices.map((device) => ({
      where: `${name}, ${device.kind}, text ${textScale}`,
      display: { ...DISPLAYS[name as keyof typeof DISPLAYS], textScale },
      device,
    })),
  ),
);

/** Each fault once, with the first setup that shows it. */
export function faultsOf(open: () => Screen<unknown>, setups = SETUPS): string[] {
  const faults = new Map<string, string>();
  for (const { where, display, device } of setups) {
    const { root } = drive(open(), { display, device }).driver.arrangement;
    for (const fault of layoutFaults(root!, viewportOf(display))) faults.set(fault, faults.get(fault) ?? where);
  }
  return [...faults].map(([fault, where]) => `${where}: ${fault}`);
}

export const describeLayouts = () =>
  describe("on every display, device and text size, nothing is clipped, overlapped or outside the safe area", () => {
    it.each(cases)("%s", (_name, open) => expect(faultsOf(open)).toEqual([]));
  });
