// The hub, joined to the browser's events and gamepads.
import { listen } from "./dom-events.ts";
import { InputHub, type InputListeners } from "./hub.ts";
import type { DeviceId } from "./intents.ts";
import { padId } from "./pad/pads.ts";

const clock = (): number => performance.now() / 1000;

/** Some browsers withhold pads from a page that is not secure, by throwing or by having no such function. */
function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => !!pad && pad.connected);
  } catch {
    return [];
  }
}

class BrowserInput extends InputHub {
  readonly dispose = listen(this, clock);
  /** A browser gives keys to one frame of a page, but pads to all of them. */
  padsNeedFocus = false;

  /** Once a frame. */
  poll(nowS: number): void {
    if (this.padsNeedFocus && !document.hasFocus()) return this.releasePads();
    const reports = connectedPads().map(({ index, id, buttons, axes, mapping }) => ({
      index,
      name: id,
      buttons: buttons.map((button) => button.pressed),
      axes: [...axes],
      standard: mapping === "standard",
    }));
    this.updatePads(reports, nowS);
  }

  /** @param strength From 0 to 1. A pad that cannot rumble stays still. */
  rumble(device: DeviceId, strength: number, seconds: number): void {
    if (!this.rumbles) return;
    const motors: GamepadHapticActuator | undefined = connectedPads().find(
      ({ index }) => padId(index) === device,
    )?.vibrationActuator;
    const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: Math.sqrt(strength) };
    motors?.playEffect?.("dual-rumble", effect)?.catch(() => undefined);
  }
}

export type InputService = Omit<BrowserInput, "keys" | "pointers" | "emit" | "captures" | "updatePads" | "loseFocus">;

export function createInput(listeners: InputListeners): InputService {
  return new BrowserInput(listeners, clock, window.matchMedia("(pointer: coarse)").matches);
}
