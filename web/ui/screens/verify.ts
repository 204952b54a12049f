import { overallVerdict, type Verdict } from "../../../host/pins/judge.ts";
import type { BuildResult, Progress } from "../../../host/pins/verify.ts";
import { percent } from "../../language/format.ts";
import { COMMON } from "../../messages/common.ts";
import { VERIFY } from "../../messages/verify.ts";
import { page, wantsBack } from "../kit/index.ts";
import { cutTo } from "../layout/breaks.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { bar, button, column, grid, icon, row, scroll, text, type Tone, type Widget } from "../widgets.ts";

export interface Verification {
  readonly browser: string;
  readonly rulesVersion: number;
  readonly builds: readonly string[];
  readonly pinCount: number;
}

const LOOKS: Record<Verdict | "running", { tone: Tone; icon: string; label: () => string }> = {
  pass: { tone: "good", icon: "check", label: VERIFY.pass },
  fail: { tone: "danger", icon: "close", label: VERIFY.fail },
  "not-run": { tone: "warn", icon: "warning", label: VERIFY.notRun },
  running: { tone: "muted", icon: "clock", label: VERIFY.running },
};

/** Anything else shows at once, and a pass only when every pin is in. */
function standing(results: readonly BuildResult[], pinCount: number): Verdict | "running" {
  const isOpen = results.length < pinCount && results.every(({ verdict }) => verdict === "pass");
  return isOpen ? "running" : overallVerdict(results);
}

/** An engine's message can hold an address, which is one word too long for a line. */
const shortened = (cause: string): string =>
  cutTo(
    cause.replace(/\S{25,}/g, (word) => `…${cutTo(word, -23)}`),
    240,
  );

function buildCard(env: Environment, build: string, results: readonly BuildResult[], pinCount: number): Widget {
  const state = standing(results, pinCount);
  const { tone, icon: key, label } = LOOKS[state];
  const passed = results.filter(({ verdict }) => verdict === "pass").length;
  const { pin = "", cause = "" } = results.find(({ verdict }) => verdict === state) ?? {};
  const name = VERIFY.build({ build: build.toUpperCase() });
  const fitsDisplayType = env.size === "wide" && env.textScale === 1;
  return column(
    { surface: "glass", pad: 16, gap: 6, role: "status", name },
    row({ gap: 10, justify: "center" }, icon(key, { size: 26, tone }), text(name, { style: "heading" })),
    text(label(), {
      style: fitsDisplayType ? "display" : "title",
      align: "center",
      glow: state !== "running",
      tone,
    }),
    state !== "not-run" && text(VERIFY.agree({ passed, pins: pinCount }), { style: "strong", align: "center" }),
    cause !== "" &&
      text(shortened(state === "fail" ? VERIFY.pinFailed({ pin, cause }) : cause), { style: "small", align: "center" }),
  );
}

export class VerifyScreen implements Screen<"back"> {
  readonly name = VERIFY.name();
  private progress: Progress = { fraction: 0, results: [] };

  constructor(private readonly verification: Verification) {}

  show(progress: Progress): void {
    this.progress = progress;
  }

  view(env: Environment): Widget {
    const { browser, rulesVersion, builds, pinCount } = this.verification;
    const { fraction, results } = this.progress;
    const isDone = results.length === builds.length * pinCount;
    const done = Math.floor(fraction * 100) / 100;
    const resultsOf = (build: string): BuildResult[] => results.filter((result) => result.build === build);
    return page(
      env,
      {
        title: VERIFY.title(),
        aside: text(VERIFY.rulesVersion({ version: rulesVersion }), { style: "label", tone: "accent" }),
      },
      scroll(
        { id: "verdicts", name: VERIFY.verdicts(), grow: 1, gap: 14, reach: "focus", justify: "center" },
        text(browser, { style: "title", align: "center" }),
        text(VERIFY.about(), { tone: "muted", align: "center" }),
        grid(
          { columns: env.size === "narrow" ? 1 : builds.length, gap: 12 },
          ...builds.map((build) => buildCard(env, build, resultsOf(build), pinCount)),
        ),
      ),
      row(
        { gap: 14 },
        row(
          { id: "progress", island: true, grow: 1, gap: 12 },
          bar(done, { name: COMMON.progress(), tone: "accent", grow: 1 }),
          text(percent(done), { style: "label", align: "end", width: 56 }),
        ),
        button("done", isDone ? COMMON.done() : COMMON.stop(), {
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
