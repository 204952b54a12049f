// The save as a file, out and in.
import { readSave, SAVE_FILE } from "../../../host/career/save-file.ts";
import type { Save } from "../../../host/career/save.ts";
import { totalPaid } from "../../../host/career/shop.ts";
import { FILES } from "../../messages/files.ts";
import { fact } from "../../ui/kit/index.ts";
import type { Widget } from "../../ui/widgets.ts";
import type { Services } from "../services.ts";
import { agrees, inform } from "../stack/dialogs.ts";
import { tellOfFeats } from "./feat-news.ts";
import { exportFile, importFile, today } from "./files.ts";

export async function exportSave(services: Services): Promise<void> {
  const text = await services.storage.exportSave();
  if (text === undefined) return inform(services, { title: FILES.notExported(), text: FILES.newerUnread() });
  exportFile(services, `shardwake-save-${today()}.json`, text);
}

const refuseImport = (services: Services): Promise<void> =>
  inform(services, { title: FILES.notImported(), text: FILES.newerStays() });

function comparison(current: Save, imported: Save): Widget[] {
  const both = (of: (save: Save) => number): string => FILES.change({ before: of(current), after: of(imported) });
  const [gold, spent, runs] = [both((save) => save.gold), both(totalPaid), both((save) => save.totals.runs)];
  return [fact(FILES.gold(), gold), fact(FILES.spent(), spent), fact(FILES.runs(), runs)];
}

async function replaceSave(services: Services, imported: Save): Promise<void> {
  const { storage, notify } = services;
  if (storage.hasNewerSave) return refuseImport(services);
  const details = (): Widget[] => comparison(storage.save, imported);
  const proposal = { title: FILES.replaceTitle(), text: FILES.replaceText(), action: FILES.replace(), details };
  if (!(await agrees(services, { ...proposal, tone: "warn" }))) return;
  const result = await storage.importSave(imported);
  if (result === "refused") await refuseImport(services);
  else if (result === "this-visit") notify(FILES.saveImportedForVisit(), "warn");
  else notify(FILES.saveImported(), "good");
  if (result !== "refused") tellOfFeats(services, imported);
}

export function importSave(services: Services): void {
  importFile(services, "save", SAVE_FILE, (bytes, name) => replaceSave(services, readSave(bytes, name)));
}
