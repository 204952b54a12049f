// Files out of and into the page, through the browser's own download and file chooser.
import { checkSize, type FileKind } from "../../../host/files/text.ts";
import { FILES } from "../../messages/files.ts";
import type { Services } from "../services.ts";
import { inform } from "../stack/dialogs.ts";
import { type Importable, refusalOf } from "./refusals.ts";

/** Long enough for a browser that first asks where to put the file. */
const URL_LIFETIME_MS = 60_000;

export function exportFile(services: Services, name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
  services.notify(FILES.exported(), "good");
}

/** `2026-03-07`, for file names. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export async function readChosenFile(file: File, kind: FileKind): Promise<Uint8Array> {
  checkSize(file.size, file.name, kind);
  return new Uint8Array(await new Response(file).arrayBuffer());
}

/** Opens the file chooser and returns at once, because older browsers never say that it was dismissed. */
export function chooseFile(services: Services, use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.remove();
    if (file) use(file);
  });
  // Some browsers do not count a pad's press as the gesture that a file chooser needs.
  if ((navigator as Partial<Navigator>).userActivation?.isActive === false) {
    return services.notify(FILES.needsGesture(), "warn");
  }
  // iOS sends no event from an input that is not in the document.
  document.body.appendChild(input).click();
}

/** @param use What it throws is shown to the player. */
export function importFile(
  services: Services,
  wanted: Importable,
  kind: FileKind,
  use: (bytes: Uint8Array, name: string) => Promise<void>,
): void {
  chooseFile(services, async (file) => {
    try {
      await use(await readChosenFile(file, kind), file.name);
    } catch (error) {
      services.audio.playUi("ui_deny");
      await inform(services, refusalOf(wanted, error));
    }
  });
}
