import { readSave, SAVE_FILE, writeSave } from "../../../host/career/save-file.ts";
import type { Save } from "../../../host/career/save.ts";
import { totalPaid } from "../../../host/career/shop.ts";
import { clearQueue, exportQueue } from "../../../host/telemetry/queue.ts";
import { count, fact } from "../../ui/kit/index.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import { SettingsScreen, type Task } from "../../ui/screens/settings/index.ts";
import type { Services } from "../services.ts";
import { exportFile, importFile, today } from "./files.ts";
import { remapControl } from "./remap.ts";
import { telemetryEndpoint } from "./telemetry.ts";

const REPLACE = {
  title: "Replace your save?",
  text: "The file takes the place of your gold, purchases, records and settings.",
  buttons: [
    { id: "cancel", label: "CANCEL" },
    { id: "replace", label: "REPLACE", tone: "warn" },
  ],
} as const;

async function importSave({ screens, storage, notify }: Services, imported: Save): Promise<void> {
  const both = (of: (save: Save) => number): string => `${count(of(storage.save))} → ${count(of(imported))}`;
  const question = new QuestionScreen(REPLACE, () => [
    fact(
      "Gold",
      both((save) => save.gold),
    ),
    fact("Spent in the shop", both(totalPaid)),
    fact(
      "Runs",
      both((save) => save.totals.runs),
    ),
  ]);
  if ((await screens.ask(question, { over: true })) !== "replace") return;
  await storage.importSave(imported);
  notify("Save imported.", "good");
}

const TASKS: Readonly<Record<Task, (services: Services) => void | Promise<void>>> = {
  exportSave: (services) => exportFile(services, `shardwake-save-${today()}.json`, writeSave(services.storage.save)),
  importSave: (services) =>
    importFile(services, SAVE_FILE, (bytes, name) => importSave(services, readSave(bytes, name))),
  async exportDamaged(services) {
    exportFile(services, `shardwake-damaged-save-${today()}.json`, (await services.storage.damagedSave()) ?? "");
  },
  async exportTelemetry(services) {
    const lines = exportQueue(await services.storage.telemetry.read());
    if (lines === "") services.notify("There is no play data yet. Finish a run first.");
    else exportFile(services, `shardwake-telemetry-${today()}.jsonl`, lines);
  },
  async eraseTelemetry({ storage, notify }) {
    await storage.telemetry.change(clearQueue);
    notify("The play data on this device is erased.", "good");
  },
  async resetControls({ storage, notify }) {
    await storage.changeSettings({ keys: {}, padButtons: {} });
    notify("The controls are as they were at first.", "good");
  },
};

export async function openSettings(services: Services): Promise<void> {
  const { screens, storage } = services;
  const hasDamagedSave = (await storage.damagedSave()) !== undefined;
  const telemetryHost = telemetryEndpoint()?.host;
  const screen = new SettingsScreen(() => ({
    settings: storage.settings,
    troubles: storage.notices.filter(({ kind }) => kind !== "refund").map(({ text }) => text),
    hasDamagedSave,
    telemetryHost,
  }));
  await screens.serve(screen, async (outcome) => {
    // A change shows at once. Waiting for it to be stored would drop the next steps of a slider.
    if (outcome.type === "change") void storage.changeSettings(outcome.change);
    if (outcome.type === "rebind") await remapControl(services, outcome.binding);
    if (outcome.type === "task") await TASKS[outcome.task](services);
    return outcome.type === "back" || undefined;
  });
}
