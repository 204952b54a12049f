// The flows behind ONLINE and `?room=`. Colyseus's client loads with this file, and not before.
import { CODE_DIGITS, readCode } from "../../../host/net/code.ts";
import { ONLINE_MENU } from "../../messages/online-menu.ts";
import { OnlineMenuScreen } from "../../ui/screens/online/menu.ts";
import { KeypadScreen } from "../../ui/screens/online/keypad.ts";
import type { Services } from "../services.ts";
import { explainFailure } from "../stack/dialogs.ts";
import { ticketFor } from "./tickets.ts";
import { enterRoom } from "./room-session.ts";

/** A remote's number keys may come with a key code and nothing else. */
const ZERO_KEY_CODE = 48;

/** Digits are text, not controls, so they come past the page's intents. Returns the function that stops it. */
function typeInto(keypad: KeypadScreen): () => void {
  const onKey = ({ key, keyCode, ctrlKey, metaKey }: KeyboardEvent): void => {
    const digit = /^\d$/.test(key) ? Number(key) : keyCode - ZERO_KEY_CODE;
    if (key === "Backspace") keypad.erase();
    else if (digit >= 0 && digit <= 9 && !ctrlKey && !metaKey) keypad.type(String(digit));
  };
  const onPaste = ({ clipboardData }: ClipboardEvent): void => {
    const code = readCode(clipboardData?.getData("text") ?? "");
    if (code) keypad.type(code);
  };
  window.addEventListener("keydown", onKey);
  window.addEventListener("paste", onPaste);
  return () => {
    window.removeEventListener("keydown", onKey);
    window.removeEventListener("paste", onPaste);
  };
}

/** A code that gets nowhere stays on the keypad, to be put right. */
async function joinByKeypad(services: Services): Promise<void> {
  const keypad = new KeypadScreen();
  let stopTyping = typeInto(keypad);
  try {
    await services.screens.serve(keypad, async (outcome) => {
      stopTyping();
      if (outcome === "back" || (await enterRoom(services, ticketFor(outcome.code)))) return true;
      stopTyping = typeInto(keypad);
      return undefined;
    });
  } finally {
    stopTyping();
  }
}

export async function openOnline(services: Services): Promise<void> {
  await services.screens.serve(new OnlineMenuScreen(), async (way) => {
    if (way === "back") return true;
    await (way === "host" ? enterRoom(services, {}) : joinByKeypad(services));
    return undefined;
  });
}

export async function joinByLink(services: Services): Promise<void> {
  const code = readCode(services.address.room ?? "");
  if (code) await enterRoom(services, ticketFor(code));
  else await explainFailure(services, ONLINE_MENU.brokenLink(), ONLINE_MENU.codeLength({ digits: CODE_DIGITS }));
}
