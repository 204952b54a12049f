import type { Bible } from "../../../host/content/schema.ts";
import { SAVED_RUNS } from "../../messages/saved-runs.ts";
import type { RunFacts } from "../../storage/records.ts";
import { modeLine, runTime, setupLine } from "../game/run-records.ts";
import { page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, column, icon, pressable, row, scroll, text, type Widget } from "../widgets.ts";

const ACTIONS = ["continue", "end"] as const;

export type SavedRunsOutcome = { readonly type: (typeof ACTIONS)[number]; readonly run: RunFacts } | "back";

/** The runs that were left unfinished, each to continue or to end. */
export class SavedRunsScreen implements Screen<SavedRunsOutcome> {
  readonly name = SAVED_RUNS.name();

  /** @param runs Latest first. Read at every frame. */
  constructor(
    private readonly bible: Bible,
    private readonly runs: () => readonly RunFacts[],
  ) {}

  view(env: Environment): Widget {
    const lines = this.runs().map((run, at) => this.line(run, at === 0, env));
    return page(env, { title: SAVED_RUNS.title(), maxWidth: 760 }, scroll({ id: "runs", grow: 1, gap: 8 }, ...lines));
  }

  handle(event: ScreenEvent): SavedRunsOutcome | undefined {
    if (wantsBack(event)) return "back";
    if (event.type !== "activate") return undefined;
    const outcomes = this.runs().flatMap((run) => ACTIONS.map((type) => ({ type, run })));
    return outcomes.find(({ type, run }) => event.id === `${type}:${run.id}`);
  }

  private line(run: RunFacts, autofocus: boolean, env: Environment): Widget {
    const places = { mode: modeLine(this.bible, run), time: runTime(run.ticks) };
    const detail = (words: string): Widget => text(words, { style: "small", tone: "muted" });
    return row(
      { gap: 8, align: "stretch" },
      pressable(
        `continue:${run.id}`,
        { variant: "item", name: SAVED_RUNS.continueName(places), autofocus, grow: 1, gap: 12, pad: [8, 14] },
        icon("next", { size: 24, tone: "accent" }),
        column(
          { grow: 1 },
          text(SAVED_RUNS.run(places), { style: "strong" }),
          detail(setupLine(this.bible, run)),
          detail(SAVED_RUNS.progress({ level: run.level, gold: run.gold })),
        ),
      ),
      button(`end:${run.id}`, env.size === "narrow" ? "" : SAVED_RUNS.end(), {
        icon: "exit",
        name: SAVED_RUNS.endName(places),
      }),
    );
  }
}
