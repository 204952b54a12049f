// The plain HTML in index.html: progress while the game loads, and whatever goes wrong when nothing else can draw.
import { messageOf } from "../../../host/base/error.ts";

const part = (id: string): HTMLElement => {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
};

/** A failure with a first line for the player. */
export class Failure extends Error {
  constructor(
    readonly headline: string,
    cause: unknown,
  ) {
    super(messageOf(cause));
  }
}

/** They are counted, so that one that is stuck does not hide a press. */
const padButtonsDown = (): number =>
  Array.from(navigator.getGamepads?.() ?? []).flatMap((pad) => pad?.buttons.filter(({ pressed }) => pressed) ?? [])
    .length;

export class Splash {
  private readonly root = part("splash");
  private readonly progress = part("splash-progress");
  private readonly retryButton = part("splash-retry");
  private failed = false;

  constructor() {
    this.retryButton.onclick = () => this.retry();
  }

  /** @param fraction From 0 to 1. */
  showProgress(fraction: number): void {
    if (this.failed) return;
    const percent = Math.round(fraction * 100);
    this.progress.setAttribute("aria-valuenow", String(percent));
    (this.progress.firstElementChild as HTMLElement).style.width = `${percent}%`;
  }

  /** Something that may pass by itself. `hide` takes it away. */
  showWait(headline: string, detail: string): void {
    if (!this.failed) this.showMessage(headline, detail, "RELOAD");
  }

  /** Only a reload goes on from here. The first failure stays, since later ones follow from it. */
  showFailure(failure: Failure, action: "RETRY" | "RESUME"): void {
    if (this.failed) return;
    this.failed = true;
    this.showMessage(failure.headline, failure.message, action);
    this.retryOnPad(padButtonsDown());
  }

  hide(): void {
    if (!this.failed) this.root.hidden = true;
  }

  /** Does nothing unless a failure is shown. */
  retryIfFailed(): void {
    if (this.failed) this.retry();
  }

  private retry(): void {
    location.reload();
  }

  private showMessage(headline: string, detail: string, action: string): void {
    this.root.hidden = this.retryButton.hidden = false;
    this.progress.hidden = true;
    part("splash-text").textContent = headline;
    part("splash-cause").textContent = detail;
    this.retryButton.textContent = action;
    this.retryButton.focus();
  }

  /** The input service may never have started, and a pad cannot press an HTML button by itself. */
  private retryOnPad(downBefore: number): void {
    const down = padButtonsDown();
    if (down > downBefore) this.retry();
    else requestAnimationFrame(() => this.retryOnPad(down));
  }
}
