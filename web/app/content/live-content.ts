import { applyOverlay, type Overlay } from "../../../host/content/overlay.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { checkTunable, listTunables, type TunableSpec } from "../../../host/content/tunables.ts";
import { refusal } from "../../../host/base/refusal.ts";
import type { CareerStorage } from "../../storage/career-storage.ts";
import { Listeners } from "../../../host/base/listeners.ts";
import { translated } from "../../language/bible.ts";
import type { Content, TunableValue } from "../services.ts";

/** The worker's part in a change. */
export interface CoreLink {
  /** For the next runs. */
  setOverlay(overlay: Overlay): unknown;
  /** For the current run. */
  tune(key: string, value: TunableValue): unknown;
}

const specsOf = (bible: Bible): Map<string, TunableSpec> =>
  new Map(listTunables(bible).map((spec) => [spec.key, spec]));

/** The bundled bible under its mods, under the served overlay, under what was changed on this page, in the page's language. */
export class LiveContent implements Content {
  private tuned: Bible;
  private specs: Map<string, TunableSpec>;
  private served: Overlay = {};
  private changedHere: Overlay = {};
  private readonly listeners = new Listeners();

  constructor(
    public base: Bible,
    private readonly storage: Pick<CareerStorage, "settings" | "changeSettings">,
    private readonly core: CoreLink,
  ) {
    this.tuned = base;
    this.specs = specsOf(base);
  }

  get bible(): Bible {
    return translated(this.tuned);
  }

  /** Without the changes made on this page. */
  get servedBible(): Bible {
    return applyOverlay(this.base, this.served);
  }

  /** The one local tunable is kept as a setting, where no overlay reaches it. */
  tunable(key: string): TunableValue {
    const spec = this.spec(key);
    return spec.scope === "local" ? this.storage.settings.glassUi : spec.value;
  }

  setTunable(key: string, value: TunableValue): void {
    const spec = this.spec(key);
    checkTunable(spec, value);
    if (spec.scope === "local") return void this.storage.changeSettings({ glassUi: value === true });
    this.changedHere = { ...this.changedHere, [key]: value };
    this.apply();
  }

  /** It must have been checked. */
  setOverlay(overlay: Overlay): void {
    this.served = overlay;
    this.apply();
  }

  /** For the next runs, once the worker has the same bible. What was tried out on the old one is dropped. */
  setBase(base: Bible): void {
    if (base === this.base) return;
    this.base = base;
    this.changedHere = {};
    this.tuned = this.servedBible;
    this.specs = specsOf(this.tuned);
    if (Object.keys(this.overlay).length > 0) this.core.setOverlay(this.overlay);
    this.listeners.tell();
  }

  /** Brings a run that was begun under other values up to date. */
  tuneRun(): void {
    for (const { key, scope, value } of this.specs.values()) if (scope === "core") this.core.tune(key, value);
  }

  onChange(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** Without the keys of shop items that a mod has taken with it. */
  private get overlay(): Overlay {
    const entries = Object.entries({ ...this.served, ...this.changedHere });
    return Object.fromEntries(entries.filter(([key]) => this.specs.has(key)));
  }

  private spec(key: string): TunableSpec {
    const spec = this.specs.get(key);
    if (!spec) throw refusal("BAD_TUNABLE", "tunable", key, [...this.specs.keys()].join(", "));
    return spec;
  }

  private apply(): void {
    const { overlay } = this;
    const bible = applyOverlay(this.base, overlay);
    const specs = specsOf(bible);
    const changed = [...specs.values()].filter(({ key, value }) => value !== this.spec(key).value);
    if (changed.length === 0) return;
    this.tuned = bible;
    this.specs = specs;
    if (changed.some(({ scope }) => scope !== "page")) this.core.setOverlay(overlay);
    for (const { key, scope, value } of changed) if (scope === "core") this.core.tune(key, value);
    this.listeners.tell();
  }
}
