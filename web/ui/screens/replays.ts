import type { Bible } from "../../../host/content/schema.ts";
import { count, dateTime } from "../../language/format.ts";
import { COMMON } from "../../messages/common.ts";
import { REPLAYS } from "../../messages/replays.ts";
import { RESULTS } from "../../messages/results.ts";
import type { Sequel } from "../../storage/records.ts";
import type { ReplayEntry } from "../../storage/replay-library.ts";
import { badge, dialog, fact, overlay, page, wantsBack } from "../kit/index.ts";
import { modeLine, outcomeLook, runTime, setupLine } from "../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, column, icon, pressable, scroll, tabs, text, type Widget } from "../widgets.ts";

const ACTIONS = ["watch", "practice", "breach", "keep", "export", "delete"] as const;

export type ReplaysOutcome =
  | { readonly type: (typeof ACTIONS)[number]; readonly entry: ReplayEntry }
  | { readonly type: "import" }
  | { readonly type: "back" };

const SHELVES = {
  recent: { label: REPLAYS.recent, empty: REPLAYS.noneRecent },
  kept: { label: REPLAYS.kept, empty: REPLAYS.noneKept },
};

export class ReplaysScreen implements Screen<ReplaysOutcome> {
  readonly name = REPLAYS.name();
  private shelf: keyof typeof SHELVES = "recent";
  private opened: ReplayEntry | undefined;

  /** @param entries Newest first. Read at every frame. */
  constructor(
    private readonly bible: Bible,
    private readonly entries: () => readonly ReplayEntry[],
    private readonly sequelOf: (entry: ReplayEntry) => Sequel | undefined = () => undefined,
  ) {}

  view(env: Environment): Widget {
    const shown = this.entries().filter(({ kept }) => kept || this.shelf === "recent");
    const options = Object.entries(SHELVES).map(([value, { label }]) => ({ value, label: label() }));
    const aside = button("import", env.size === "narrow" ? "" : REPLAYS.importButton(), {
      icon: "upload",
      name: REPLAYS.importName(),
    });
    const library = page(
      env,
      { title: REPLAYS.title(), aside, maxWidth: 900, hints: [["next", COMMON.nextTab()]] },
      tabs({ id: "shelves", name: REPLAYS.shelves(), options, value: this.shelf, autofocus: shown.length === 0 }),
      shown.length > 0
        ? scroll({ id: this.shelf, grow: 1, gap: 6 }, ...shown.map((entry, at) => this.line(entry, at === 0, env)))
        : column(
            { grow: 1, gap: 14, align: "center", justify: "center" },
            icon("replay", { plate: true, size: 72, tone: "muted" }),
            text(SHELVES[this.shelf].empty(), { tone: "muted", align: "center" }),
          ),
    );
    return overlay(library, this.opened && this.actions(this.opened));
  }

  handle(event: ScreenEvent): ReplaysOutcome | undefined {
    if (event.type === "choose") this.shelf = event.value === "kept" ? "kept" : "recent";
    const entry = this.opened;
    if (wantsBack(event)) {
      this.opened = undefined;
      return entry ? undefined : { type: "back" };
    }
    if (event.type !== "activate") return undefined;
    if (event.id === "import") return { type: "import" };
    this.opened = this.entries().find(({ id }) => `run:${id}` === event.id);
    const type = ACTIONS.find((action) => action === event.id);
    return entry && type && { type, entry };
  }

  private line(entry: ReplayEntry, autofocus: boolean, env: Environment): Widget {
    const look = outcomeLook(entry);
    const roomy = env.size !== "narrow";
    const date = dateTime(entry.storedAtMs);
    return pressable(
      `run:${entry.id}`,
      { variant: "item", autofocus, gap: 12, pad: [8, 14] },
      icon(look.icon, { size: 28, tone: look.tone, name: look.title() }),
      column(
        { grow: 1 },
        text(modeLine(this.bible, entry), { style: "strong" }),
        text(roomy ? REPLAYS.setupAndDate({ setup: setupLine(this.bible, entry), date }) : date, {
          style: "small",
          tone: "muted",
        }),
      ),
      entry.kept &&
        (roomy ? badge(REPLAYS.kept(), "gold") : icon("star", { size: 20, tone: "gold", name: REPLAYS.keptName() })),
      column(
        { align: "end" },
        text(runTime(entry.ticks), { style: "strong" }),
        roomy && text(REPLAYS.killCount({ kills: entry.kills }), { style: "small", tone: "muted" }),
      ),
    );
  }

  private actions(entry: ReplayEntry): Widget {
    const look = outcomeLook(entry);
    const sequel = this.sequelOf(entry);
    return dialog(
      {
        id: "replay",
        title: REPLAYS.modeAndTime({ mode: modeLine(this.bible, entry), time: runTime(entry.ticks) }),
        text: setupLine(this.bible, entry),
        buttons: [
          { id: "watch", label: REPLAYS.watch(), variant: "primary" },
          ...(sequel ? [{ id: sequel, label: sequel === "breach" ? RESULTS.breach() : RESULTS.flyAgain() }] : []),
          { id: "keep", label: entry.kept ? REPLAYS.unkeep() : REPLAYS.keep() },
          { id: "export", label: COMMON.export() },
          { id: "delete", label: REPLAYS.delete() },
          { id: "close", label: COMMON.close() },
        ],
      },
      fact(REPLAYS.ending(), look.title(), look.tone),
      fact(REPLAYS.kills(), count(entry.kills)),
      fact(REPLAYS.seed(), String(entry.seed)),
    );
  }
}
