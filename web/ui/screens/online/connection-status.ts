import type { Environment, Screen } from "../../screen.ts";
import { column, icon, row, text, type Widget } from "../../widgets.ts";

/** Lies over a run, and says so for as long as its connection is in trouble. */
export class ConnectionStatusScreen implements Screen<never> {
  readonly name = "Connection";

  constructor(private readonly trouble: () => string | undefined) {}

  view({ height }: Environment): Widget {
    const trouble = this.trouble();
    if (trouble === undefined) return column({});
    return column(
      { align: "center", pad: [height * 0.25, 0] },
      row(
        { id: "trouble", role: "alert", surface: "solid", tone: "warn", pad: [12, 18], gap: 12, maxWidth: 520 },
        icon("globe", { size: 28, tone: "warn" }),
        text(trouble),
      ),
    );
  }

  handle(): undefined {
    return undefined;
  }
}
