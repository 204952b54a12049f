import type { Intent } from "../../input/intents.ts";
import type { Screen } from "../../ui/screen.ts";

export interface OpenOptions {
  /** Leaves the screens below it in view. They still get no input. */
  readonly over?: boolean;
  /** Leaves the screens below it in view, and the input with them. For a banner such as READY. */
  readonly banner?: boolean;
  /** There is nothing to go back to from it. */
  readonly root?: boolean;
  /** Keeps it in view above every other screen, and gives it no input. For notices. */
  readonly passive?: boolean;
  /** Called however it goes, also when a screen beneath it is unwound. */
  readonly onClose?: () => void;
}

export interface OpenScreen {
  /** Closing twice does no harm. */
  close(): void;
  /** Also closes the screens that were opened over it. The flows that wait on those never go on. */
  unwind(): void;
}

interface Driver {
  dispatch(intent: Intent): boolean;
  arrive(): void;
}

/** Makes what lays a screen out and turns intents into its events. */
export type Drive<D> = <Outcome>(screen: Screen<Outcome>, onOutcome: (outcome: Outcome) => void) => D;

interface Layer<D> extends OpenOptions {
  readonly driver: D;
}

/** The open screens. The top one gets the input; those that it covers keep their state and focus. */
export class ScreenStack<D extends Driver = Driver> {
  private layers: Layer<D>[] = [];

  constructor(private readonly drive: Drive<D>) {}

  /** What to draw, from the bottom up. */
  get visible(): D[] {
    const active = this.active;
    const floor = active.map((layer) => !layer.over && !layer.banner).lastIndexOf(true);
    const shown = [...active.slice(Math.max(floor, 0)), ...this.layers.filter((layer) => layer.passive)];
    return shown.map((layer) => layer.driver);
  }

  /** Whether Back has a screen of the game to act on. */
  get canGoBack(): boolean {
    return this.top !== undefined && !this.top.root;
  }

  /** Whether the intent means anything to the top screen. */
  dispatch(intent: Intent): boolean {
    return this.top?.driver.dispatch(intent) ?? false;
  }

  /** Shows a screen until it is closed. */
  open<Outcome>(screen: Screen<Outcome>, onOutcome: (outcome: Outcome) => void, options?: OpenOptions): OpenScreen {
    const layer = { ...options, driver: this.drive(screen, onOutcome) };
    this.restack([...this.layers, layer]);
    return {
      close: () => this.restack(this.layers.filter((other) => other !== layer)),
      unwind: () => this.closeFrom(this.layers.indexOf(layer)),
    };
  }

  /** Closes every screen but the notices. The flows that wait on them never go on. */
  clear(): void {
    this.closeFrom(0);
  }

  /** Shows a screen until its first outcome. */
  ask<Outcome>(screen: Screen<Outcome>, options?: OpenOptions): Promise<Outcome> {
    return this.serve(screen, (outcome) => outcome, options);
  }

  /**
   * Shows a screen until `handle` returns something other than undefined, or throws. The handler may open other
   * screens; outcomes that come while it works are dropped, so that a double click acts once.
   */
  serve<Outcome, Result>(
    screen: Screen<Outcome>,
    handle: (outcome: Outcome) => Result | undefined | Promise<Result | undefined>,
    options?: OpenOptions,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      let busy = false;
      const onOutcome = async (outcome: Outcome): Promise<void> => {
        if (busy) return;
        busy = true;
        const result = await handle(outcome);
        busy = result !== undefined;
        if (result === undefined) return;
        shown.close();
        resolve(result);
      };
      const fail = (error: unknown): void => {
        shown.close();
        reject(error);
      };
      const shown = this.open(screen, (outcome) => void onOutcome(outcome).catch(fail), options);
    });
  }

  private closeFrom(depth: number): void {
    if (depth >= 0) this.restack(this.layers.filter((layer, at) => at < depth || layer.passive));
  }

  private restack(layers: Layer<D>[]): void {
    const before = this.top;
    const closed = this.layers.filter((layer) => !layers.includes(layer));
    this.layers = layers;
    for (const layer of closed) layer.onClose?.();
    if (this.top !== before) this.top?.driver.arrive();
  }

  /** The one that gets the input. */
  private get top(): Layer<D> | undefined {
    return this.active.filter((layer) => !layer.banner).pop();
  }

  private get active(): Layer<D>[] {
    return this.layers.filter((layer) => !layer.passive);
  }
}
