// `?verify`: plays the pins on this device. Only this file imports them, and it loads when it is asked for.
import pins from "../../../data/pins.json";
import { SHIPPED_BUILDS } from "../../../host/pins/builds.ts";
import { verifyPins, type Progress } from "../../../host/pins/verify.ts";
import { VerifyScreen } from "../../ui/screens/verify.ts";
import type { Services } from "../services.ts";
import { browserName } from "./browser-name.ts";

/** The pins run on the page's thread, so that they need nothing but WebAssembly, and let a frame through this often. */
const SLICE_MS = 60;

export async function openVerify({ screens }: Services): Promise<void> {
  const screen = new VerifyScreen({
    browser: browserName(navigator.userAgent),
    rulesVersion: pins.rulesVersion,
    builds: SHIPPED_BUILDS.map(({ build }) => build),
    pinCount: pins.pins.length,
  });
  const left = screens.ask(screen);
  // Once the player has left, the work is never woken again.
  let hasLeft = false;
  void left.then(() => (hasLeft = true));

  let sliceEndMs = 0;
  const pace = (progress: Progress): Promise<void> | undefined => {
    if (performance.now() < sliceEndMs) return undefined;
    screen.show(progress);
    return new Promise((resolve) =>
      setTimeout(() => {
        sliceEndMs = performance.now() + SLICE_MS;
        if (!hasLeft) resolve();
      }),
    );
  };
  const verified = verifyPins(pins, SHIPPED_BUILDS, pace).then((results) => screen.show({ fraction: 1, results }));
  await Promise.race([left, verified]);
  await left;
}
