import { type Captured, CONTROL_NAMES, rebind } from "../../input/bindings.ts";
import { type Binding, remapOf } from "../../ui/game/bindings.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { Services } from "../services.ts";

/** A player with only a remote may be unable to press anything that is asked for, so the question goes by itself. */
const CAPTURE_MS = 8000;

function capture({ screens, input }: Services, { control, device }: Binding): Promise<Captured | undefined> {
  const question = new QuestionScreen({
    title: CONTROL_NAMES[control],
    text: device === "key" ? "Press the new key." : "Press the new button on a pad.",
    buttons: [{ id: "cancel", label: "CANCEL" }],
  });
  return new Promise((resolve) => {
    const finish = (captured?: Captured): void => {
      resolve(captured);
      clearTimeout(timer);
      shown.close();
      stopCapture();
    };
    const timer = setTimeout(finish, CAPTURE_MS);
    const shown = screens.open(question, () => finish(), { over: true });
    const stopCapture = input.capture(finish);
  });
}

/** Asks for a key or a button, and gives it to the control. */
export async function remapControl(services: Services, binding: Binding): Promise<void> {
  const { storage, notify } = services;
  const captured = await capture(services, binding);
  if (!captured || !(binding.device in captured)) return;
  const remap = rebind(remapOf(storage.settings), binding.control, captured);
  if (!remap) return notify(`That ${binding.device} keeps its meaning in the menus. Choose another.`, "warn");
  await storage.changeSettings({ keys: remap.keys, padButtons: remap.buttons });
}
