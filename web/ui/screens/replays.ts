import type { Bible } from "../../../host/content/schema.ts";
import type { ReplayEntry } from "../../storage/replay-library.ts";
import { badge, count, dialog, fact, overlay, page, wantsBack } from "../kit/index.ts";
import { nameIn, OUTCOME_LOOKS, runTime, setupLine } from "../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, column, icon, pressable, scroll, tabs, text, type Widget } from "../widgets.ts";

const ACTIONS = ["watch", "keep", "export", "delete"] as const;

export type ReplaysOutcome =
  | { readonly type: (typeof ACTIONS)[number]; readonly entry: ReplayEntry }
  | { readonly type: "import" }
  | { readonly type: "back" };

const SHELVES = {
  recent: { label: "RECENT", empty: "Every run is recorded. Fly one, and it will be here." },
  kept: { label: "KEPT", empty: "Keep a replay, and it stays here until you delete it." },
};

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** `7 Mar, 21:05`, in local time and in letters that the typeface has. */
function dateText(timeMs: number): string {
  const date = new Date(timeMs);
  const minutes = String(date.getMinutes()).padStart(2, "0");
  return `${date.getDate()} ${MONTHS[date.getMonth()]}, ${date.getHours()}:${minutes}`;
}

export class ReplaysScreen implements Screen<ReplaysOutcome> {
  readonly name = "Replays";
  private shelf: keyof typeof SHELVES = "recent";
  private opened: ReplayEntry | undefined;

  /** @param entries Newest first. Read at every frame. */
  constructor(
    private readonly bible: Bible,
    private readonly entries: () => readonly ReplayEntry[],
  ) {}

  view(env: Environment): Widget {
    const shown = this.entries().filter(({ kept }) => kept || this.shelf === "recent");
    const options = Object.entries(SHELVES).map(([value, { label }]) => ({ value, label }));
    const aside = button("import", env.size === "narrow" ? "" : "IMPORT", { icon: "upload", name: "Import" });
    const library = page(
      env,
      { title: "REPLAYS", aside, maxWidth: 900, hints: [["next", "NEXT TAB"]] },
      tabs({ id: "shelves", name: "Shelves", options, value: this.shelf, autofocus: shown.length === 0 }),
      shown.length > 0
        ? scroll({ id: this.shelf, grow: 1, gap: 6 }, ...shown.map((entry, at) => this.line(entry, at === 0, env)))
        : column(
            { grow: 1, gap: 14, align: "center", justify: "center" },
            icon("replay", { plate: true, size: 72, tone: "muted" }),
            text(SHELVES[this.shelf].empty, { tone: "muted", align: "center" }),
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
    const look = OUTCOME_LOOKS[entry.outcome];
    const roomy = env.size !== "narrow";
    const date = dateText(entry.storedAtMs);
    return pressable(
      `run:${entry.id}`,
      { variant: "item", autofocus, gap: 12, pad: [8, 14] },
      icon(look.icon, { size: 28, tone: look.tone, name: look.title }),
      column(
        { grow: 1 },
        text(nameIn(this.bible.modes, entry.mode), { style: "strong" }),
        text(roomy ? `${setupLine(this.bible, entry)} · ${date}` : date, { style: "small", tone: "muted" }),
      ),
      entry.kept && (roomy ? badge("KEPT", "gold") : icon("star", { size: 20, tone: "gold", name: "Kept" })),
      column(
        { align: "end" },
        text(runTime(entry.ticks), { style: "strong" }),
        roomy && text(`${count(entry.kills)} kills`, { style: "small", tone: "muted" }),
      ),
    );
  }

  private actions(entry: ReplayEntry): Widget {
    const look = OUTCOME_LOOKS[entry.outcome];
    return dialog(
      {
        id: "replay",
        title: `${nameIn(this.bible.modes, entry.mode)} · ${runTime(entry.ticks)}`,
        text: setupLine(this.bible, entry),
        buttons: [
          { id: "watch", label: "WATCH", variant: "primary" },
          { id: "keep", label: entry.kept ? "UNKEEP" : "KEEP" },
          { id: "export", label: "EXPORT" },
          { id: "delete", label: "DELETE" },
          { id: "close", label: "CLOSE" },
        ],
      },
      fact("Ending", look.title, look.tone),
      fact("Kills", count(entry.kills)),
      fact("Seed", String(entry.seed)),
    );
  }
}
