import type { Bible } from "../../../../host/content/schema.ts";
import type { RunSummary } from "../../../../host/run/api.ts";
import { upper } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { RESULTS } from "../../../messages/results.ts";
import type { Banking, FinishedRun } from "../../../storage/career-storage.ts";
import type { Sequel } from "../../../storage/records.ts";
import type { SeatedPilot } from "../../../worker/protocol.ts";
import { badge, page, section, wantsBack } from "../../kit/index.ts";
import { modeLine, nameIn, outcomeLook, setupLine } from "../../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { LAST_MOMENTS, trialWindow } from "../../trial-window.ts";
import {
  type BoxProps,
  button,
  type Child,
  column,
  grid,
  icon,
  present,
  row,
  scroll,
  spacer,
  tabs,
  text,
  type Widget,
} from "../../widgets.ts";
import { harmRows, historyPlot } from "./debrief.ts";
import { damageRows, figures, perkRows, pickRows } from "./panels.ts";
import { type CareerChange, progressRows } from "./progress.ts";
import { verdict } from "./verdict.ts";

export interface Results {
  readonly run: FinishedRun;
  readonly summary: RunSummary;
  /** As they ended the run. */
  readonly pilots?: readonly SeatedPilot[];
  /** The name of the boss whose death has won it. */
  readonly boss?: string;
  /** These two are absent for a run of which nothing is stored. */
  readonly banking: Banking | undefined;
  readonly career?: CareerChange;
  /** The next run is then launched from the lobby, which is where leaving leads. */
  readonly online: boolean;
  /** The mode that the main button starts, where that is not the one just played. */
  readonly nextMode?: string;
}

/** What may change while the results are up. */
export interface Prospects {
  readonly sequel?: Sequel;
  /** Online, the others do not wait for ever. */
  readonly secondsLeft?: number;
  /** Whether the stage can play the run's last moments. */
  readonly loops?: boolean;
}

interface List {
  readonly id: string;
  readonly title: string;
  readonly rows: readonly Widget[];
}

const OUTCOMES = ["again", "practice", "breach", "shop", "replay", "title"] as const;
export type ResultsOutcome = (typeof OUTCOMES)[number];

/** A run ends in the middle of steering and pressing, and none of that is meant for this screen. */
export const RESULTS_GUARD_S = 0.6;

/** Its padding is its least size: a list beside it would squeeze a height to nothing. */
const lastMoments = (size: Pick<BoxProps, "pad" | "grow">): Widget =>
  trialWindow(LAST_MOMENTS, { ...size, name: RESULTS.lastMoments() });

function panel({ id, title, rows }: List): Widget {
  return column(
    { grow: 1, surface: "glass", pad: [8, 12], gap: 4, role: "group", name: title },
    text(title, { style: "label", tone: "accent" }),
    scroll({ id, name: title, grow: 1, gap: 5, reach: "focus" }, ...rows),
  );
}

export class ResultsScreen implements Screen<ResultsOutcome> {
  readonly name = RESULTS.name();
  readonly guardS = RESULTS_GUARD_S;
  private readonly build: List[];
  private readonly feats: List[];
  /** A run of the first rules has none. */
  private readonly debrief: { readonly harms: List; readonly plot: Widget; readonly smallPlot: Widget } | undefined;
  private readonly usesGold: boolean;
  private tab = "debrief";

  constructor(
    private readonly bible: Bible,
    private readonly results: Results,
    private readonly prospects: () => Prospects = () => ({}),
  ) {
    const { pilots = [], summary, career, run } = results;
    this.build = [
      { id: "damage", title: RESULTS.damage(), rows: damageRows(bible, summary, pilots) },
      { id: "picks", title: RESULTS.picks(), rows: [...perkRows(bible, pilots), ...pickRows(bible, summary)] },
    ];
    const hasFeats = career !== undefined && career.bible.feats.length > 0 && !run.practice;
    this.feats = hasFeats ? [{ id: "feats", title: RESULTS.feats(), rows: progressRows(career) }] : [];
    const harms = { id: "harms", title: RESULTS.damageTaken(), rows: harmRows(bible, summary) };
    const plots = { plot: historyPlot(summary, 90), smallPlot: historyPlot(summary, 30) };
    this.debrief = summary.history.length > 0 ? { harms, ...plots } : undefined;
    this.usesGold = bible.modes.find(({ id }) => id === run.mode)?.pays_gold ?? true;
  }

  view(env: Environment): Widget {
    const { bible, results, debrief } = this;
    const { run, banking } = results;
    const prospects = this.prospects();
    const { title, icon: key, tone } = outcomeLook(run);
    const isWide = env.size === "wide";
    const setup = { mode: modeLine(bible, run), setup: setupLine(bible, run), seed: String(run.seed) };
    const facts = text(RESULTS.facts(setup), { style: "small", tone: "muted", align: isWide ? "end" : "start" });
    const best = banking?.newBest && badge(RESULTS.newBest(), "gold");
    const said = verdict(bible, results, prospects.sequel === "breach");
    const loops = debrief !== undefined && prospects.loops === true;
    const isCramped = env.size === "narrow" || (loops && !isWide);
    const tiles = figures(run, this.usesGold && !run.practice && !run.breach, isCramped);
    return page(
      env,
      {
        ...{ title: title(), tone, back: false },
        emblem: icon(key, { size: 38, plate: true, tone }),
        aside: isWide ? row({ grow: 2, gap: 12 }, { ...facts, grow: 1 }, best) : best,
        hints: isWide && debrief ? [["next", COMMON.nextTab()]] : [],
      },
      isWide ? this.sideBySide(said, tiles, loops) : this.inOneList(env, [said, tiles, facts], loops),
      this.buttons(env, prospects),
    );
  }

  handle(event: ScreenEvent): ResultsOutcome | undefined {
    if (wantsBack(event)) return "title";
    if (event.type === "choose") this.tab = event.value;
    return event.type === "activate" ? OUTCOMES.find((outcome) => outcome === event.id) : undefined;
  }

  private sideBySide(said: Child, tiles: Widget, loops: boolean): Widget {
    const { debrief, feats, build, tab } = this;
    const options = [
      { value: "debrief", label: RESULTS.debrief() },
      { value: "build", label: RESULTS.build() },
    ];
    const panels =
      debrief && tab === "debrief"
        ? [
            column(
              { grow: 1.2, surface: "glass", pad: 8, gap: 6 },
              loops && lastMoments({ grow: 3, pad: 20 }),
              debrief.smallPlot,
            ),
            ...[debrief.harms, ...feats].map(panel),
          ]
        : [...build, ...(debrief ? [] : feats)].map(panel);
    return column(
      { grow: 1, gap: 8 },
      row(
        { gap: 8 },
        said ? { ...said, grow: 1 } : spacer(),
        debrief && tabs({ id: "pages", name: RESULTS.pages(), options, value: tab }),
      ),
      tiles,
      row({ grow: 1, gap: 8, align: "stretch" }, ...panels),
    );
  }

  /** The stage draws the window, so that cannot lie in the list. */
  private inOneList(env: Environment, head: Child[], loops: boolean): Widget {
    const { debrief, feats, build } = this;
    const boxed = (content: Widget): Widget => column({ surface: "glass", pad: [8, 12] }, content);
    const listed = ({ title, rows }: List): Widget => boxed(section(title, ...rows));
    const isNarrow = env.size === "narrow";
    const list = scroll(
      { id: "results", name: RESULTS.run(), grow: 3, gap: 8, reach: "focus" },
      ...head,
      debrief && boxed(debrief.plot),
      grid({ minColumnWidth: 280, gap: 8 }, ...[...feats, ...(debrief ? [debrief.harms] : []), ...build].map(listed)),
    );
    if (!loops) return list;
    if (isNarrow) return column({ grow: 1, gap: 8 }, lastMoments({ pad: 65 }), list);
    return row({ grow: 1, gap: 8, align: "stretch" }, lastMoments({ grow: 1.3 }), list);
  }

  private buttons(env: Environment, { sequel, secondsLeft: seconds }: Prospects): Widget {
    const { run, banking, online, nextMode } = this.results;
    const [label, key] = nextMode
      ? [RESULTS.playMode({ mode: upper(nameIn(this.bible.modes, nextMode)) }), "play"]
      : [RESULTS.again(), "restart"];
    const pictured = (key: string): string | undefined =>
      env.size === "wide" && env.textScale === 1 ? key : undefined;
    const breach = seconds === undefined ? RESULTS.breach() : RESULTS.breachIn({ seconds });
    // After a win the way on has the focus.
    const main = { variant: "primary", autofocus: true } as const;
    const usual = sequel === "breach" ? {} : main;
    const buttons = present([
      sequel === "breach" && button("breach", breach, { ...main, icon: pictured("swarm"), tone: "gold" }),
      !online && button("again", label, { ...usual, icon: pictured(key) }),
      sequel === "practice" && button("practice", RESULTS.flyAgain(), { icon: pictured("back") }),
      banking && this.usesGold && button("shop", RESULTS.shop(), { icon: pictured("shop") }),
      run.replay !== undefined && button("replay", RESULTS.replay(), { icon: pictured("replay") }),
      online
        ? button("title", RESULTS.toLobby(), { ...usual, icon: pictured("people") })
        : button("title", RESULTS.toTitle(), { icon: pictured("exit") }),
    ]);
    const lines = env.size === "narrow" && buttons.length > 2 ? [buttons.slice(0, 2), buttons.slice(2)] : [buttons];
    return column(
      { gap: 8 },
      ...lines.map((line) => row({ gap: 8, align: "stretch" }, ...line.map((one) => ({ ...one, grow: 1 })))),
    );
  }
}
