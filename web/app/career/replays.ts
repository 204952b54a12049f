import { REPLAY_FILE } from "../../../host/run/record/replay-file.ts";
import { CAREER } from "../../messages/career.ts";
import type { RunFacts, Sequel } from "../../storage/records.ts";
import type { ReplayEntry } from "../../storage/replay-library.ts";
import { ReplaysScreen, type ReplaysOutcome } from "../../ui/screens/replays.ts";
import { breachIdOf } from "../run/facts.ts";
import { sequelLeft } from "../run/sequels.ts";
import type { Services } from "../services.ts";
import { agrees } from "../stack/dialogs.ts";
import { importFile } from "./files.ts";
import { importReplay } from "./replay-import.ts";
import { exportReplay, watchReplay } from "./replay-viewer.ts";

async function act(
  services: Services,
  { type, entry }: Extract<ReplaysOutcome, { entry: ReplayEntry }>,
): Promise<void> {
  const { replays } = services.storage;
  if (type === "keep") return replays.keep(entry.id, !entry.kept);
  if (type === "delete") {
    const proposal = { title: CAREER.deleteTitle(), text: CAREER.deleteText(), action: CAREER.delete() };
    return (await agrees(services, proposal)) ? replays.remove(entry.id) : undefined;
  }
  const text = await replays.text(entry.id);
  if (text === undefined) return services.notify(CAREER.replayGone(), "warn");
  if (type === "practice" || type === "breach") return services.playSequel(entry, text);
  return type === "watch" ? watchReplay(services, text) : exportReplay(services, text, entry);
}

export async function openReplays(services: Services): Promise<void> {
  const { screens, storage, content } = services;
  const read = (): Promise<[ReplayEntry[], RunFacts[]]> =>
    Promise.all([storage.replays.list(), storage.suspendedRuns()]);
  let [entries, suspended] = await read();
  const refresh = async (): Promise<undefined> => void ([entries, suspended] = await read());
  // A Breach that is under way is continued from the title.
  const sequelOf = (entry: ReplayEntry): Sequel | undefined =>
    suspended.some(({ id }) => id === breachIdOf(entry.id)) ? undefined : sequelLeft(storage.save, entry);
  await screens.serve(new ReplaysScreen(content.bible, () => entries, sequelOf), async (outcome) => {
    if (outcome.type === "back") return true;
    if (outcome.type !== "import") return act(services, outcome).then(refresh);
    return void importFile(services, "replay", REPLAY_FILE, (bytes, name) =>
      importReplay(services, bytes, name).then(refresh),
    );
  });
}
