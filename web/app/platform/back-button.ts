// The browser's Back, which is also Android's and webOS's, reaches a page only as a step back through its history.

/** The game's two entries in the history. */
const MARKS = { root: "shardwake:root", inside: "shardwake:inside" } as const;

export interface Tab {
  readonly history: Pick<History, "state" | "pushState" | "replaceState" | "back" | "forward">;
  readonly location: Pick<Location, "href">;
}

/**
 * Stands on a second entry for as long as the game has something to go back from, so that Back steps off it and not
 * off the site. On the title it stands on the first, and Back leaves. After a Back it steps forward again and pushes
 * nothing, because Chromium skips the entries of a page that pushes one without a fresh press.
 */
export class BackButton {
  /** Where a step that this has asked for will end. */
  private heading: string | undefined;
  private stoodOn: unknown;
  private canStepForward = false;
  private address: string;

  constructor(
    private readonly tab: Tab,
    private readonly onBack: () => void,
  ) {
    this.address = tab.location.href;
  }

  /** Once a frame. */
  follow(canGoBack: boolean): void {
    if (this.heading) return;
    const { history, location } = this.tab;
    const inside = history.state === MARKS.inside;
    if (canGoBack && !inside) this.stepIn();
    else if (!canGoBack && inside) {
      this.heading = MARKS.root;
      history.back();
    }
    this.stoodOn = history.state;
    this.address = location.href;
  }

  /** Call it at each `popstate`. */
  moved(): void {
    const { heading, stoodOn } = this;
    const { history, location } = this.tab;
    const { state } = history;
    this.heading = undefined;
    this.stoodOn = state;
    this.canStepForward = state === MARKS.root;
    if (state !== MARKS.root && state !== MARKS.inside) return;
    // The two entries are one page, so a room's code that has come into the address, or gone from it, stays so.
    if (location.href !== this.address) history.replaceState(state, "", this.address);
    if (!heading && state === MARKS.root && stoodOn === MARKS.inside) this.onBack();
  }

  /** The page was left and has been brought back, so the entry ahead of it may be another site's. */
  returned(): void {
    this.canStepForward = false;
    this.heading = undefined;
  }

  private stepIn(): void {
    const { history } = this.tab;
    if (this.canStepForward) {
      this.heading = MARKS.inside;
      return history.forward();
    }
    history.replaceState(MARKS.root, "");
    history.pushState(MARKS.inside, "");
  }
}

/** Returns what to call once a frame. In a frame it does nothing: the history is the embedding page's. */
export function catchBack(onBack: () => void): (canGoBack: boolean) => void {
  if (window.parent !== window) return () => undefined;
  const button = new BackButton(window, onBack);
  window.addEventListener("popstate", () => button.moved());
  window.addEventListener("pageshow", () => button.returned());
  return (canGoBack) => button.follow(canGoBack);
}
