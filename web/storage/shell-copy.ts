// A TV shell may lose browser storage between launches, so it is handed a copy of the save after every change.
import { examineSave, writeSave } from "../../host/career/save-file.ts";
import { withTimeout } from "./indexed-database.ts";
import { NOTICES, type NoticeBoard } from "./notices.ts";
import type { SaveKeeper } from "./save-keeper.ts";
import type { ShellStorage } from "./types.ts";

const LOAD_TIMEOUT_MS = 5000;

/** Takes the shell's copy when it has seen more changes than the browser's, then keeps it current. */
export async function linkShell(shell: ShellStorage, keeper: SaveKeeper, notices: NoticeBoard): Promise<void> {
  const load = async (): Promise<unknown> => (await shell.load?.()) || undefined;
  const copy = await withTimeout(load(), LOAD_TIMEOUT_MS).then(examineSave, () => "unread" as const);
  // A copy that could not be read may be the only good one, so it is not written over.
  if (copy === "unread") return notices.raise(NOTICES.shell);
  if (copy === "newer") return notices.raise(NOTICES.newer);
  if (copy === "damaged" && keeper.save.revision === 0) notices.raise(NOTICES.shellDamaged);
  if (typeof copy === "object") await keeper.update((save) => (copy.revision > save.revision ? copy : save));

  const store = async (): Promise<void> => {
    try {
      await shell.store?.(writeSave(keeper.save));
    } catch {
      notices.raise(NOTICES.shell);
    }
  };
  keeper.listen(() => void store());
  if (keeper.save.revision > 0) void store();
}
