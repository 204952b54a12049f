// The plain HTML in index.html: progress while the game loads, and whatever goes wrong when nothing else can draw.
import { messageOf } from "../../../host/base/error.ts";
import { FAILURES } from "../../messages/failures.ts";

const part = (id: string): HTMLElement => {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
};

/** The splash may have to speak before the language has loaded, so it keeps messages and not their text. */
export type Words = () => string;

/** A failure with a first line for the player. */
export class Failure extends Error {
  constructor(
    readonly headline: Words,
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
  private message = { headline: FAILURES.loading, detail: () => "", action: FAILURES.retry };

  constructor(private readonly onFailure: (failure: Failure) => void) {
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
  showWait(headline: Words, detail: Words): void {
    if (!this.failed) this.showMessage(headline, detail, FAILURES.reload);
  }

  /** Only a reload goes on from here. The first failure stays, since later ones follow from it. */
  showFailure(failure: Failure, action: Words): void {
    if (this.failed) return;
    this.failed = true;
    this.showMessage(failure.headline, () => failure.message, action);
    this.retryOnPad(padButtonsDown());
    this.onFailure(failure);
  }

  /** Writes what it shows in the page's language. */
  word(): void {
    const { headline, detail, action } = this.message;
    this.progress.setAttribute("aria-label", FAILURES.loading());
    part("splash-text").textContent = headline();
    part("splash-cause").textContent = detail();
    this.retryButton.textContent = action();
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

  private showMessage(headline: Words, detail: Words, action: Words): void {
    this.root.hidden = this.retryButton.hidden = false;
    this.progress.hidden = true;
    this.message = { headline, detail, action };
    this.word();
    // In a frame, it would take the focus from the page around it.
    if (window.parent === window || document.hasFocus()) this.retryButton.focus();
  }

  /** The input service may never have started, and a pad cannot press an HTML button by itself. */
  private retryOnPad(downBefore: number): void {
    const down = padButtonsDown();
    if (down > downBefore) this.retry();
    else requestAnimationFrame(() => this.retryOnPad(down));
  }
}
