import { clearQueue, exportQueue } from "../../../host/telemetry/queue.ts";
import { CAREER } from "../../messages/career.ts";
import { FILES } from "../../messages/files.ts";
import { STORAGE } from "../../messages/storage.ts";
import { SettingsScreen, type Task } from "../../ui/screens/settings/index.ts";
import type { Services } from "../services.ts";
import { agrees } from "../stack/dialogs.ts";
import { mayExpire } from "./expiry.ts";
import { exportFile, today } from "./files.ts";
import { remapControl, setUpPad } from "./remap.ts";
import { exportSave, importSave } from "./save-transfer.ts";
import { telemetryEndpoint } from "./telemetry.ts";

const TASKS: Readonly<Record<Task, (services: Services) => void | Promise<void>>> = {
  exportSave,
  importSave,
  setUpPad,
  async exportDamaged(services) {
    exportFile(services, `shardwake-damaged-save-${today()}.json`, (await services.storage.damagedSave()) ?? "");
  },
  async exportTelemetry(services) {
    const lines = exportQueue(await services.storage.telemetry.read());
    if (lines === "") services.notify(FILES.noPlayData());
    else exportFile(services, `shardwake-telemetry-${today()}.jsonl`, lines);
  },
  async eraseTelemetry(services) {
    const proposal = { title: CAREER.eraseTitle(), text: CAREER.eraseText(), action: CAREER.erase() };
    if (!(await agrees(services, proposal))) return;
    await services.storage.telemetry.change(clearQueue);
    services.notify(CAREER.erased(), "good");
  },
  async resetControls(services) {
    const proposal = { title: CAREER.resetTitle(), text: CAREER.resetText(), action: CAREER.reset() };
    if (!(await agrees(services, proposal))) return;
    await services.storage.changeSettings({ keys: {}, keyLabels: {}, padButtons: {}, padLayouts: [] });
    services.notify(CAREER.wasReset(), "good");
  },
};

function troublesOf({ storage }: Services): string[] {
  const faults = storage.notices.filter(({ kind }) => kind !== "refund").map(({ text }) => text());
  return mayExpire(storage.save) ? [...faults, STORAGE.expiry()] : faults;
}

export async function openSettings(services: Services): Promise<void> {
  const { screens, storage } = services;
  const hasDamagedSave = (await storage.damagedSave()) !== undefined;
  const telemetryHost = telemetryEndpoint()?.host;
  const screen = new SettingsScreen(() => ({
    settings: storage.settings,
    markings: services.input.markings(),
    troubles: troublesOf(services),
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
