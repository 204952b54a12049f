import type { Bible } from "../../../../host/content/schema.ts";
import type { RunSummary } from "../../../../host/run/api.ts";
import type { Intent } from "../../../input/intents.ts";
import { upper } from "../../../language/format.ts";
import { RESULTS } from "../../../messages/results.ts";
import type { Banking, FinishedRun } from "../../../storage/career-storage.ts";
import type { SeatedPilot } from "../../../worker/protocol.ts";
import { badge, page, section, wantsBack } from "../../kit/index.ts";
import { nameIn, OUTCOME_LOOKS, setupLine } from "../../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { button, column, grid, present, row, scroll, text, type Widget } from "../../widgets.ts";
import { damageRows, figures, perkRows, pickRows } from "./panels.ts";

export interface Results {
  readonly run: FinishedRun;
  readonly summary: RunSummary;
  /** As they ended the run. */
  readonly pilots?: readonly SeatedPilot[];
  /** Absent for a run of which nothing is stored. */
  readonly banking: Banking | undefined;
  /** The next run is then launched from the lobby, which is where leaving leads. */
  readonly online: boolean;
  /** The mode that the main button starts, where that is not the one just played. */
  readonly nextMode?: string;
}

const OUTCOMES = ["again", "shop", "replay", "title"] as const;
export type ResultsOutcome = (typeof OUTCOMES)[number];

/** A run ends in the middle of steering and pressing, and none of that is meant for this screen. */
export const RESULTS_GUARD_S = 0.6;

export class ResultsScreen implements Screen<ResultsOutcome> {
  readonly name = RESULTS.name();
  private readonly damage: Widget[];
  private readonly picks: Widget[];
  private readonly paysGold: boolean;

  constructor(
    private readonly bible: Bible,
    private readonly results: Results,
  ) {
    const { pilots = [] } = results;
    this.damage = damageRows(bible, results.summary, pilots);
    this.picks = [...perkRows(bible, pilots), ...pickRows(bible, results.summary)];
    this.paysGold = bible.modes.find(({ id }) => id === results.run.mode)?.pays_gold ?? true;
  }

  accepts(_intent: Intent, env: Environment): boolean {
    return env.nowS >= RESULTS_GUARD_S;
  }

  view(env: Environment): Widget {
    const { run, banking } = this.results;
    const aside = banking?.newBest ? badge(RESULTS.newBest(), "gold") : undefined;
    const facts = RESULTS.facts({
      mode: nameIn(this.bible.modes, run.mode),
      setup: setupLine(this.bible, run),
      seed: String(run.seed),
    });
    const head = present([
      text(facts, { style: "small", tone: "muted" }),
      banking?.banked === false && text(RESULTS.bankedBefore(), { style: "small", tone: "warn" }),
      figures(run, this.paysGold, env.size === "narrow"),
    ]);
    return page(
      env,
      { title: OUTCOME_LOOKS[run.outcome].title(), back: false, aside },
      ...(env.size === "wide" ? [...head, this.sideBySide()] : [this.inOneList(env, head)]),
      this.buttons(env),
    );
  }

  handle(event: ScreenEvent): ResultsOutcome | undefined {
    if (wantsBack(event)) return "title";
    return event.type === "activate" ? OUTCOMES.find((outcome) => outcome === event.id) : undefined;
  }

  private sideBySide(): Widget {
    const panel = (id: string, title: string, rows: Widget[]): Widget =>
      column(
        { grow: 1, surface: "glass", pad: [10, 14], gap: 6, role: "group", name: title },
        text(title, { style: "label", tone: "accent" }),
        scroll({ id, name: title, grow: 1, gap: 5, reach: "focus" }, ...rows),
      );
    return row(
      { grow: 1, gap: 8, align: "stretch" },
      panel("damage", RESULTS.damage(), this.damage),
      panel("picks", RESULTS.picks(), this.picks),
    );
  }

  private inOneList(env: Environment, head: Widget[]): Widget {
    return scroll(
      { id: "results", name: RESULTS.run(), grow: 1, gap: 8, reach: "focus" },
      ...head,
      grid(
        { columns: env.size === "narrow" ? 1 : 2, gap: 8 },
        column({ surface: "glass", pad: [8, 12] }, section(RESULTS.damage(), ...this.damage)),
        column({ surface: "glass", pad: [8, 12] }, section(RESULTS.picks(), ...this.picks)),
      ),
    );
  }

  private buttons(env: Environment): Widget {
    const { run, banking, online, nextMode } = this.results;
    const [label, key] = nextMode
      ? [RESULTS.playMode({ mode: upper(nameIn(this.bible.modes, nextMode)) }), "play"]
      : [RESULTS.again(), "restart"];
    const pictured = (key: string): string | undefined => (env.size === "wide" ? key : undefined);
    const buttons = present([
      !online && button("again", label, { icon: pictured(key), variant: "primary", autofocus: true }),
      banking && this.paysGold && button("shop", RESULTS.shop(), { icon: pictured("shop") }),
      run.replay !== undefined && button("replay", RESULTS.replay(), { icon: pictured("replay") }),
      online
        ? button("title", RESULTS.toLobby(), { icon: pictured("people"), variant: "primary", autofocus: true })
        : button("title", RESULTS.toTitle(), { icon: pictured("exit") }),
    ]);
    return grid({ columns: Math.min(buttons.length, env.size === "narrow" ? 2 : 4), gap: 8 }, ...buttons);
  }
}
