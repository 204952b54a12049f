// The settings' tabs.
import type { Settings } from "../../../../host/career/settings.ts";
import { BUTTON_CONTROLS, KEY_CONTROLS } from "../../../input/bindings.ts";
import { CONTROLS } from "../../../messages/controls.ts";
import { PAD_SET_UP } from "../../../messages/pad-set-up.ts";
import { SETTINGS } from "../../../messages/settings.ts";
import { type Binding, boundGlyph, type OwnControls } from "../../game/bindings.ts";
import { section } from "../../kit/index.ts";
import { button, type Child, column, grid, icon, pressable, row, text, type Widget } from "../../widgets.ts";
import { COMFORT, DISPLAY, type Line, onOff, RUMBLE, SOUND } from "./options.ts";

export interface SettingsModel extends OwnControls {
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
  "setUpPad",
  "resetControls",
] as const;
export type Task = (typeof TASKS)[number];

export interface Tab {
  readonly id: string;
  readonly title: () => string;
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

function bindings(own: OwnControls, device: Binding["device"]): Widget {
  const lines = BINDINGS.filter((binding) => binding.device === device).map((binding) => {
    const glyph = boundGlyph(own, binding);
    const label = CONTROLS[binding.control]();
    return pressable(
      bindingId(binding),
      {
        variant: "item",
        name: (device === "key" ? SETTINGS.keyBinding : SETTINGS.buttonBinding)({ control: label, glyph: glyph.label }),
      },
      text(label, { style: "strong", grow: 1 }),
      { type: "prompt", glyph, label: "" },
    );
  });
  return side(...lines);
}

const SHARING = onOff("telemetry", SETTINGS.sharing, SETTINGS.sharingHelp);

function dataTab({ settings, troubles, hasDamagedSave, telemetryHost }: SettingsModel): Child[] {
  const trouble = (words: string): Widget =>
    row(
      { gap: 10, role: "alert" },
      icon("warning", { size: 22, tone: "warn" }),
      text(words, { tone: "warn", grow: 1 }),
    );
  const destination = telemetryHost ? SETTINGS.staysUnlessShared({ host: telemetryHost }) : SETTINGS.staysHere();
  return [
    ...troubles.map(trouble),
    section(
      SETTINGS.save(),
      note(SETTINGS.saveHelp()),
      side(
        task("exportSave", SETTINGS.exportSave(), "download"),
        task("importSave", SETTINGS.importSave(), "upload"),
        hasDamagedSave && task("exportDamaged", SETTINGS.exportDamaged(), "warning"),
      ),
    ),
    section(
      SETTINGS.playData(),
      note(SHARING.help()),
      note(destination),
      telemetryHost !== undefined && SHARING.view(settings),
      side(
        task("exportTelemetry", SETTINGS.exportData(), "download"),
        task("eraseTelemetry", SETTINGS.eraseData(), "trash"),
      ),
    ),
  ];
}

const explained = (line: Line, settings: Settings): Widget =>
  column({ gap: 3 }, line.view(settings), row({ pad: [0, 14] }, note(line.help())));

const plain = (id: string, title: Tab["title"], lines: readonly Line[]): Tab => ({
  id,
  title,
  lines,
  view: ({ settings }) => lines.map((line) => explained(line, settings)),
});

export const TABS: readonly [Tab, ...Tab[]] = [
  plain("sound", SETTINGS.sound, SOUND),
  plain("display", SETTINGS.display, DISPLAY),
  plain("comfort", SETTINGS.comfort, COMFORT),
  {
    id: "controls",
    title: SETTINGS.controls,
    lines: [RUMBLE],
    view: (model) => [
      explained(RUMBLE, model.settings),
      column(
        { gap: 3 },
        task("setUpPad", PAD_SET_UP.open(), "wrench"),
        row({ pad: [0, 14] }, note(PAD_SET_UP.about())),
      ),
      section(SETTINGS.keyboard(), bindings(model, "key")),
      section(SETTINGS.pad(), bindings(model, "button")),
      note(SETTINGS.alwaysWork()),
      task("resetControls", SETTINGS.resetControls(), "restart"),
    ],
  },
  { id: "data", title: SETTINGS.data, lines: [SHARING], view: dataTab },
];
