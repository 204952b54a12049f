import { list } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { MODS } from "../../../messages/mods.ts";
import { badge, dialog, type MenuItem, overlay, page, wantsBack } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { button, column, icon, pressable, scroll, text, type Tone, type Widget } from "../../widgets.ts";

export interface ModRow {
  readonly id: string;
  readonly name: string;
  readonly text?: string;
  readonly author?: string;
  readonly on: boolean;
  /** It comes with the site, and the player cannot change it. */
  readonly fixed: boolean;
  readonly hasMistakes: boolean;
  /** The earlier mods whose values it changes again. */
  readonly overrules: readonly { readonly name: string; readonly places: readonly string[] }[];
}

export interface ModsModel {
  /** In the order in which they apply. */
  readonly rows: readonly ModRow[];
  readonly isModded: boolean;
}

const ACTIONS = ["turn", "up", "down", "export", "mistakes", "remove"] as const;

export type ModAction = { readonly type: (typeof ACTIONS)[number]; readonly row: ModRow };
export type ModsOutcome = ModAction | "import" | "back";

const SHOWN_PLACES = 3;

const widgetId = ({ fixed, id }: ModRow): string => `${fixed ? "site" : "mod"}:${id}`;

function standingOf({ hasMistakes, fixed, on }: ModRow): readonly [label: string, tone: Tone] {
  if (hasMistakes) return [MODS.faulty(), "danger"];
  if (fixed) return [MODS.fixed(), "gold"];
  return on ? [MODS.on(), "good"] : [MODS.off(), "muted"];
}

function overruled({ overrules }: ModRow): Widget[] {
  return overrules.map(({ name: earlier, places: all }) => {
    const [places, more] = [list(all.slice(0, SHOWN_PLACES)), all.length - SHOWN_PLACES];
    const words = more > 0 ? MODS.overrulesMany({ earlier, places, more }) : MODS.overrules({ earlier, places });
    return text(words, { style: "small", tone: "warn" });
  });
}

function line(row: ModRow, autofocus: boolean): Widget {
  return pressable(
    widgetId(row),
    { variant: "item", autofocus, gap: 12, pad: [8, 14] },
    column(
      { grow: 1 },
      text(row.name, { style: "strong" }),
      row.author !== undefined && text(MODS.by({ author: row.author }), { style: "small", tone: "muted" }),
      ...overruled(row),
    ),
    badge(...standingOf(row)),
  );
}

function actions(row: ModRow, rows: readonly ModRow[]): Widget {
  const movable = rows.filter(({ fixed }) => !fixed);
  const inspect: MenuItem = row.hasMistakes
    ? { id: "mistakes", label: MODS.showMistakes() }
    : { id: "export", label: COMMON.export() };
  const own: MenuItem[] = [
    { id: "turn", label: row.on ? MODS.switchOff() : MODS.switchOn(), variant: "primary" },
    inspect,
    { id: "up", label: MODS.up(), disabled: row === movable[0] },
    { id: "down", label: MODS.down(), disabled: row === movable[movable.length - 1] },
    { id: "remove", label: MODS.remove() },
  ];
  const buttons = [...(row.fixed ? [inspect] : own), { id: "close", label: COMMON.close() }];
  const note = row.fixed && text(MODS.fromSite(), { style: "small", align: "center", tone: "gold" });
  return dialog({ id: "mod", title: row.name, text: row.text, buttons }, note);
}

export class ModsScreen implements Screen<ModsOutcome> {
  private opened: string | undefined;

  /** @param model Read at every frame. */
  constructor(private readonly model: () => ModsModel) {}

  get name(): string {
    return MODS.name();
  }

  view(env: Environment): Widget {
    const { rows, isModded } = this.model();
    const aside = button("import", env.size === "narrow" ? "" : MODS.importButton(), {
      icon: "upload",
      name: MODS.importName(),
      autofocus: rows.length === 0,
    });
    const library = page(
      env,
      { title: MODS.title(), aside, maxWidth: 900 },
      rows.length > 0
        ? scroll({ id: "mods", grow: 1, gap: 6 }, ...rows.map((row, at) => line(row, at === 0)))
        : column(
            { grow: 1, gap: 14, align: "center", justify: "center" },
            icon("plus", { plate: true, size: 72, tone: "muted" }),
            text(MODS.none(), { tone: "muted", align: "center" }),
          ),
      text(isModded ? MODS.moddedCareer() : MODS.plainCareer(), {
        style: "small",
        align: "center",
        tone: isModded ? "gold" : "muted",
        role: "status",
      }),
    );
    const opened = rows.find((row) => widgetId(row) === this.opened);
    return overlay(library, opened && actions(opened, rows));
  }

  handle(event: ScreenEvent): ModsOutcome | undefined {
    const row = this.model().rows.find((one) => widgetId(one) === this.opened);
    if (wantsBack(event)) {
      this.opened = undefined;
      return row ? undefined : "back";
    }
    if (event.type !== "activate") return undefined;
    if (event.id === "import") return "import";
    this.opened = event.id;
    const type = ACTIONS.find((action) => action === event.id);
    return row && type && { type, row };
  }
}
