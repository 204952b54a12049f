// The settings' tabs.
import type { Settings } from "../../../../host/career/settings.ts";
import { BUTTON_CONTROLS, CONTROL_NAMES, KEY_CONTROLS } from "../../../input/bindings.ts";
import { type Binding, boundGlyph } from "../../game/bindings.ts";
import { section } from "../../kit/index.ts";
import { button, type Child, column, grid, icon, pressable, row, text, type Widget } from "../../widgets.ts";
import { COMFORT, DISPLAY, type Line, onOff, RUMBLE, SOUND } from "./options.ts";

export interface SettingsModel {
  readonly settings: Settings;
  /** What has gone wrong with storage in this visit. */
  readonly troubles: readonly string[];
  readonly hasDamagedSave: boolean;
  /** The host that this copy of the game may send telemetry to, if any. */
  readonly telemetryHost: string | undefined;
}

export const TASKS = [
  "exportSave",
  "importSave",
  "exportDamaged",
  "exportTelemetry",
  "eraseTelemetry",
  "resetControls",
] as const;
export type Task = (typeof TASKS)[number];

export interface Tab {
  readonly title: string;
  readonly lines: readonly Line[];
  view(model: SettingsModel): Child[];
}

export const BINDINGS: readonly Binding[] = [
  ...KEY_CONTROLS.map((control) => ({ control, device: "key" as const })),
  ...BUTTON_CONTROLS.map((control) => ({ control, device: "button" as const })),
];

export const bindingId = ({ control, device }: Binding): string => `${device}:${control}`;

const note = (words: string): Widget => text(words, { style: "small", tone: "muted" });
const task = (id: Task, label: string, key: string): Widget => button(id, label, { icon: key });
const side = (...children: Child[]): Widget => grid({ minColumnWidth: 230, gap: 6 }, ...children);

function bindings(settings: Settings, device: Binding["device"]): Widget {
  const lines = BINDINGS.filter((binding) => binding.device === device).map((binding) => {
    const glyph = boundGlyph(settings, binding);
    const label = CONTROL_NAMES[binding.control];
    return pressable(
      bindingId(binding),
      { variant: "item", name: `${label} ${device}: ${glyph.label}` },
      text(label, { style: "strong", grow: 1 }),
      { type: "prompt", glyph, label: "" },
    );
  });
  return side(...lines);
}

const SHARING = onOff(
  "telemetry",
  "Share play data",
  "The cards that you were offered and chose, with nothing that names you.",
);

function dataTab({ settings, troubles, hasDamagedSave, telemetryHost }: SettingsModel): Child[] {
  const trouble = (words: string): Widget =>
    row(
      { gap: 10, role: "alert" },
      icon("warning", { size: 22, tone: "warn" }),
      text(words, { tone: "warn", grow: 1 }),
    );
  const destination = telemetryHost
    ? `It stays on this device unless you share it with ${telemetryHost}.`
    : "It stays on this device: this copy of the game has nowhere to send it.";
  return [
    ...troubles.map(trouble),
    section(
      "SAVE",
      note("Your gold, purchases, records and settings, as one file."),
      side(
        task("exportSave", "EXPORT SAVE", "download"),
        task("importSave", "IMPORT SAVE", "upload"),
        hasDamagedSave && task("exportDamaged", "EXPORT DAMAGED", "warning"),
      ),
    ),
    section(
      "PLAY DATA",
      note(`${SHARING.help} ${destination}`),
      telemetryHost !== undefined && SHARING.view(settings),
      side(task("exportTelemetry", "EXPORT DATA", "download"), task("eraseTelemetry", "ERASE DATA", "trash")),
    ),
  ];
}

const explained = (line: Line, settings: Settings): Widget =>
  column({ gap: 3 }, line.view(settings), row({ pad: [0, 14] }, note(line.help)));

const plain = (title: string, lines: readonly Line[]): Tab => ({
  title,
  lines,
  view: ({ settings }) => lines.map((line) => explained(line, settings)),
});

export const TABS: readonly [Tab, ...Tab[]] = [
  plain("Sound", SOUND),
  plain("Display", DISPLAY),
  plain("Comfort", COMFORT),
  {
    title: "Controls",
    lines: [RUMBLE],
    view: ({ settings }) => [
      explained(RUMBLE, settings),
      section("KEYBOARD", bindings(settings, "key")),
      section("PAD", bindings(settings, "button")),
      note("The arrows, Enter, Esc and the pad's d-pad, confirm and back always work."),
      task("resetControls", "RESET CONTROLS", "restart"),
    ],
  },
  { title: "Data", lines: [SHARING], view: dataTab },
];
