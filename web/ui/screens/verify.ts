import { overallVerdict, VERDICT_LABELS, type Verdict } from "../../../host/pins/judge.ts";
import type { BuildResult, Progress } from "../../../host/pins/verify.ts";
import { page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { bar, button, column, grid, icon, row, scroll, text, type Tone, type Widget } from "../widgets.ts";

export interface Verification {
  readonly browser: string;
  readonly rulesVersion: number;
  readonly builds: readonly string[];
  readonly pinCount: number;
}

const LOOKS: Record<Verdict | "running", { tone: Tone; icon: string }> = {
  pass: { tone: "good", icon: "check" },
  fail: { tone: "danger", icon: "close" },
  "not-run": { tone: "warn", icon: "warning" },
  running: { tone: "muted", icon: "clock" },
};

/** Anything else shows at once, and a pass only when every pin is in. */
function standing(results: readonly BuildResult[], pinCount: number): Verdict | "running" {
  const isOpen = results.length < pinCount && results.every(({ verdict }) => verdict === "pass");
  return isOpen ? "running" : overallVerdict(results);
}

/** An engine's message can hold an address, which is one word too long for a line. */
const shortened = (cause: string): string => cause.replace(/\S{25,}/g, (word) => `…${word.slice(-23)}`).slice(0, 240);

function buildCard(env: Environment, build: string, results: readonly BuildResult[], pinCount: number): Widget {
  const state = standing(results, pinCount);
  const { tone, icon: key } = LOOKS[state];
  const passed = results.filter(({ verdict }) => verdict === "pass").length;
  const { pin, cause = "" } = results.find(({ verdict }) => verdict === state) ?? {};
  const name = `${build.toUpperCase()} BUILD`;
  const fitsDisplayType = env.size === "wide" && env.textScale === 1;
  return column(
    { surface: "glass", pad: 16, gap: 6, role: "status", name },
    row({ gap: 10, justify: "center" }, icon(key, { size: 26, tone }), text(name, { style: "heading" })),
    text(state === "running" ? "RUNNING" : VERDICT_LABELS[state], {
      style: fitsDisplayType ? "display" : "title",
      align: "center",
      glow: state !== "running",
      tone,
    }),
    state !== "not-run" && text(`${passed} of ${pinCount} pins agree`, { style: "strong", align: "center" }),
    cause !== "" && text(shortened(state === "fail" ? `${pin}: ${cause}` : cause), { style: "small", align: "center" }),
  );
}

export class VerifyScreen implements Screen<"back"> {
  readonly name = "Verify";
  private progress: Progress = { fraction: 0, results: [] };

  constructor(private readonly verification: Verification) {}

  show(progress: Progress): void {
    this.progress = progress;
  }

  view(env: Environment): Widget {
    const { browser, rulesVersion, builds, pinCount } = this.verification;
    const { fraction, results } = this.progress;
    const isDone = results.length === builds.length * pinCount;
    const percent = Math.floor(fraction * 100);
    const resultsOf = (build: string): BuildResult[] => results.filter((result) => result.build === build);
    return page(
      env,
      { title: "VERIFY", aside: text(`RULES VERSION ${rulesVersion}`, { style: "label", tone: "accent" }) },
      scroll(
        { id: "verdicts", name: "Verdicts", grow: 1, gap: 14, reach: "focus", justify: "center" },
        text(browser, { style: "title", align: "center" }),
        text("Recorded runs must end in the same bits here as everywhere else.", { tone: "muted", align: "center" }),
        grid(
          { columns: env.size === "narrow" ? 1 : builds.length, gap: 12 },
          ...builds.map((build) => buildCard(env, build, resultsOf(build), pinCount)),
        ),
      ),
      row(
        { gap: 14 },
        row(
          { id: "progress", island: true, grow: 1, gap: 12 },
          bar(percent / 100, { name: "Progress", tone: "accent", grow: 1 }),
          text(`${percent}%`, { style: "label", align: "end", width: 56 }),
        ),
        button("done", isDone ? "DONE" : "STOP", {
          variant: isDone ? "primary" : "normal",
          autofocus: true,
          width: 150,
        }),
      ),
    );
  }

  handle(event: ScreenEvent): "back" | undefined {
    return event.type === "activate" || wantsBack(event) ? "back" : undefined;
  }
}
