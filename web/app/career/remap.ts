// Changing the controls: one key or button at a time, or a whole pad by pressing.
import { MAX_PAD_LAYOUTS, type Settings } from "../../../host/career/settings.ts";
import { type Captured, rebind } from "../../input/bindings.ts";
import { PadSetUp } from "../../input/pad/set-up.ts";
import { COMMON } from "../../messages/common.ts";
import { CONTROLS } from "../../messages/controls.ts";
import { PAD_SET_UP } from "../../messages/pad-set-up.ts";
import { type Binding, remapOf } from "../../ui/game/bindings.ts";
import { PadSetUpScreen } from "../../ui/screens/pad-set-up.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { Services } from "../services.ts";

/** A player with only a remote may be unable to press anything that is asked for, so the question goes by itself. */
const CAPTURE_MS = 8000;

const WORDS = {
  key: { press: CONTROLS.pressKey, fixed: CONTROLS.keyIsFixed, none: CONTROLS.noKey },
  button: { press: CONTROLS.pressButton, fixed: CONTROLS.buttonIsFixed, none: CONTROLS.noButton },
};

function capture({ screens, input }: Services, binding: Binding): Promise<Captured | "cancelled" | "timedOut"> {
  const question = new QuestionScreen({
    title: CONTROLS[binding.control](),
    text: WORDS[binding.device].press(),
    buttons: [{ id: "cancel", label: COMMON.cancel() }],
  });
  return new Promise((resolve) => {
    const finish = (captured: Captured | "cancelled" | "timedOut" = "cancelled"): void => {
      resolve(captured);
      shown.close();
    };
    const timer = setTimeout(() => finish("timedOut"), CAPTURE_MS);
    const stopCapture = input.capture(finish);
    const onClose = (): void => {
      clearTimeout(timer);
      stopCapture();
    };
    const shown = screens.open(question, () => finish(), { over: true, onClose });
  });
}

/** Most browsers say what is printed on a key only when it is pressed, so it is kept with the binding. */
function labelsOf({ input }: Services, keys: Settings["keys"]): Settings["keyLabels"] {
  const { keyLabel } = input.markings();
  const labelled = Object.values(keys).flatMap((code) => {
    const label = keyLabel(code);
    return label === undefined ? [] : [[code, label] as const];
  });
  return Object.fromEntries(labelled);
}

/** Asks for a key or a button, and gives it to the control. */
export async function remapControl(services: Services, binding: Binding): Promise<void> {
  const { storage, notify } = services;
  const captured = await capture(services, binding);
  if (captured === "cancelled") return;
  if (captured === "timedOut" || !(binding.device in captured)) return notify(WORDS[binding.device].none());
  const remap = rebind(remapOf(storage.settings), binding.control, captured);
  if (!remap) return notify(WORDS[binding.device].fixed(), "warn");
  const { keys, buttons } = remap;
  await storage.changeSettings({ keys, padButtons: buttons, keyLabels: labelsOf(services, keys) });
}

export async function setUpPad({ screens, input, storage, notify }: Services): Promise<void> {
  const setUp = new PadSetUp();
  const stopReading = input.readPads((reading) => setUp.read(reading));
  const ending = await screens.ask(new PadSetUpScreen(setUp), { over: true, onClose: stopReading });
  if (ending === "cancelled") return;
  if (ending === "timedOut") return notify(PAD_SET_UP.timedOut());
  const { result } = setUp;
  if (!result) return notify(PAD_SET_UP.cannotSteer(), "warn");
  const others = storage.settings.padLayouts.filter(({ name }) => name !== result.name);
  await storage.changeSettings({ padLayouts: [...others, result].slice(-MAX_PAD_LAYOUTS) });
  notify(PAD_SET_UP.done(), "good");
}
