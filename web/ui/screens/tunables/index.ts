import type { TunableSpec } from "../../../../host/content/tunables.ts";
import { decimal } from "../../../language/format.ts";
import { TUNABLES } from "../../../messages/tunables.ts";
import { page, wantsBack } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { choice, column, scroll, slider, text, toggle, type Widget } from "../../widgets.ts";
import { stopsOf } from "./stops.ts";

type Value = number | boolean;

export interface TunablesModel {
  readonly specs: readonly TunableSpec[];
  /** The name of the group that a key is listed under. */
  groupOf(spec: TunableSpec): string;
  valueOf(key: string): Value;
}

export type TunablesOutcome = { readonly key: string; readonly value: Value } | "back";

const WHEN: Readonly<Record<TunableSpec["scope"], () => string>> = {
  core: TUNABLES.core,
  page: TUNABLES.page,
  local: TUNABLES.local,
  shop: TUNABLES.shop,
};

/** The designer's screen behind `?dev`. It is the one place where keys are shown as they are written in an overlay. */
export class TunablesScreen implements Screen<TunablesOutcome> {
  readonly name = TUNABLES.name();
  private readonly groups: string[];
  private group: string;
  /** The values that the screen opened with, which the sliders can always return to. */
  private readonly initial: Map<string, Value>;

  constructor(private readonly model: TunablesModel) {
    this.groups = [...new Set(model.specs.map((spec) => model.groupOf(spec)))];
    this.group = this.groups[0] ?? "";
    this.initial = new Map(model.specs.map(({ key }) => [key, model.valueOf(key)]));
  }

  view(env: Environment): Widget {
    const options = this.groups.map((group) => ({ value: group, label: group }));
    const shown = this.model.specs.filter((spec) => this.model.groupOf(spec) === this.group);
    return page(
      env,
      { title: TUNABLES.title(), maxWidth: 900 },
      choice({ id: "group", label: TUNABLES.group(), options, value: this.group, autofocus: true }),
      scroll({ id: `group:${this.group}`, grow: 1, gap: 8 }, ...shown.map((spec) => this.line(spec, env))),
    );
  }

  handle(event: ScreenEvent): TunablesOutcome | undefined {
    if (wantsBack(event)) return "back";
    if (event.type === "choose") this.group = event.value;
    if (event.type === "toggle") return { key: event.id, value: event.on };
    if (event.type !== "slide") return undefined;
    const spec = this.model.specs.find(({ key }) => key === event.id);
    const value = spec && this.stops(spec)[Math.round(event.value)];
    return value === undefined ? undefined : { key: event.id, value };
  }

  private stops(spec: TunableSpec): number[] {
    return stopsOf(spec, [this.initial.get(spec.key), this.model.valueOf(spec.key)].map(Number));
  }

  private control(spec: TunableSpec): Widget {
    const { key: id, label } = spec;
    const value = this.model.valueOf(id);
    if (typeof value === "boolean") return toggle({ id, label, on: value });
    const stops = this.stops(spec);
    return slider({
      id,
      label,
      min: 0,
      max: stops.length - 1,
      step: 1,
      value: stops.indexOf(value),
      valueText: decimal(value),
    });
  }

  private line(spec: TunableSpec, env: Environment): Widget {
    // Text wraps only at white space, and a whole key is wider than an upright phone.
    const key = env.size === "narrow" ? spec.key.replace(/\./g, ".\n") : spec.key;
    const when = WHEN[spec.scope]();
    const line =
      spec.type === "number"
        ? TUNABLES.aboutNumber({ key, min: spec.min, max: spec.max, when })
        : TUNABLES.aboutSwitch({ key, when });
    const about = text(line, { style: "small", tone: "muted" });
    return column({ gap: 2 }, this.control(spec), about);
  }
}
