import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { TickResult } from "../../../host/bench/ticks.ts";
import { count, percent } from "../../language/format.ts";
import { BENCH } from "../../messages/bench.ts";
import { COMMON } from "../../messages/common.ts";
import { fact, page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { bar, button, column, grid, row, scroll, text, type Widget } from "../widgets.ts";

export interface BenchState {
  readonly results: readonly TickResult[];
  /** What it is doing, or why it stopped. */
  readonly status: string;
  /** Of the count in hand, from 0 to 1; undefined once the benchmark is over. */
  readonly fraction?: number;
}

function buildFigures({ name, enemies, ticksPerSecond, nsPerEnemy, spread }: TickResult): Widget {
  const build = name.toUpperCase();
  return column(
    { surface: "inset", pad: [8, 12], gap: 2, role: "group", name: BENCH.result({ build, enemies }) },
    text(build, { style: "label", tone: "accent" }),
    fact(BENCH.ticks(), count(ticksPerSecond), ticksPerSecond >= TICKS_PER_SECOND ? "good" : "warn"),
    fact(BENCH.perEnemy(), BENCH.nanoseconds({ ns: nsPerEnemy })),
    fact(BENCH.spread(), percent(spread)),
  );
}

/** A card for each number of enemies, with the builds one above the other. */
function resultCards(results: readonly TickResult[]): Widget[] {
  return [...new Set(results.map(({ enemies }) => enemies))].map((enemies) =>
    column(
      { surface: "glass", pad: 12, gap: 6 },
      text(BENCH.enemies({ enemies }), { style: "heading", align: "center" }),
      ...results.filter((result) => result.enemies === enemies).map(buildFigures),
    ),
  );
}

export class BenchScreen implements Screen<"back" | "export"> {
  readonly name = BENCH.name();
  private state: BenchState = { results: [], status: BENCH.starting(), fraction: 0 };

  constructor(private readonly browser: string) {}

  show(state: BenchState): void {
    this.state = state;
  }

  view(env: Environment): Widget {
    const { results, status, fraction } = this.state;
    const isOver = fraction === undefined;
    return page(
      env,
      { title: BENCH.title() },
      scroll(
        { id: "results", name: BENCH.results(), grow: 1, gap: 12, reach: "focus" },
        text(this.browser, { style: "title", align: "center" }),
        text(BENCH.about({ ticks: TICKS_PER_SECOND }), {
          tone: "muted",
          align: "center",
        }),
        grid({ minColumnWidth: env.size === "wide" ? 260 : 210, gap: 12 }, ...resultCards(results)),
      ),
      column(
        { id: "progress", island: true, gap: 6 },
        text(status, { style: "small", tone: "muted", role: "status" }),
        !isOver && bar(Math.floor(fraction * 100) / 100, { name: COMMON.progress(), tone: "accent" }),
      ),
      row(
        { gap: 12 },
        button("export", COMMON.export(), { icon: "download", disabled: results.length === 0, grow: 1 }),
        button("done", isOver ? COMMON.done() : COMMON.stop(), {
          variant: isOver ? "primary" : "normal",
          autofocus: true,
          grow: 1,
        }),
      ),
    );
  }

  handle(event: ScreenEvent): "back" | "export" | undefined {
    if (event.type === "activate" && event.id === "export") return "export";
    return event.type === "activate" || wantsBack(event) ? "back" : undefined;
  }
}
