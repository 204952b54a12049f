// A TV shell may lose browser storage between launches, so it is handed a copy of the save after every change.
import { examineSave, writeSave } from "../../host/career/save-file.ts";
import { NOTICES, type Notices } from "./notices.ts";
import type { SaveStore } from "./save-store.ts";
import { withTimeout } from "./timeout.ts";

/** The part of `window.shardwakeShell` that keeps the save. */
export interface ShellStorage {
  load?(): string | null | undefined | Promise<string | null | undefined>;
  store?(text: string): unknown;
}

const LOAD_TIMEOUT_MS = 5000;

/** Takes the shell's copy when it has seen more changes than the browser's, then keeps it current. */
export async function linkShell(shell: ShellStorage, saves: SaveStore, notices: Notices): Promise<void> {
  const load = async (): Promise<unknown> => (await shell.load?.()) || undefined;
  const loaded = await withTimeout(load(), LOAD_TIMEOUT_MS).then(
    (text) => ({ text }),
    () => undefined,
  );
  // A copy that could not be read may be the only good one, so it is not written over.
  if (!loaded) return notices.raise(NOTICES.shell);
  const copy = examineSave(loaded.text);
  if (copy === "newer") return saves.noteNewer(loaded.text);
  if (copy === "damaged" && saves.save.revision === 0) notices.raise(NOTICES.shellDamaged);
  if (typeof copy === "object") await saves.update((save) => (copy.revision > save.revision ? copy : save));

  const store = async (): Promise<void> => {
    // This visit's changes would raise the shell's revision, until its copy won over the newer save.
    if (saves.newer) return;
    try {
      await shell.store?.(writeSave(saves.save));
    } catch {
      notices.raise(NOTICES.shell);
    }
  };
  saves.listen(() => void store());
  if (saves.save.revision > 0) void store();
}
