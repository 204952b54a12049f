// The bridge to a TV shell, which defines `window.shardwakeShell` before the page loads.
import type { ShellInput } from "../../input/pad/shell-input.ts";
import type { ShellStorage } from "../../storage/shell-copy.ts";

/** What the page adds for the shell to call. */
export interface ShellCalls {
  /** The whole state of one controller, in the standard pad's order. */
  input(state: ShellInput): void;
  /** Resolves once the run is stored. */
  suspend(): Promise<void>;
  resume(): void;
}

export interface Shell extends ShellStorage, Partial<ShellCalls> {
  /** Leaves the app. With it, the title has EXIT. */
  exit?(): unknown;
}

declare global {
  interface Window {
    shardwakeShell?: Shell;
  }
}

/** Adds the calls, or replaces them. Without a shell it does nothing. */
export function answerShell(calls: ShellCalls): void {
  if (window.shardwakeShell) Object.assign(window.shardwakeShell, calls);
}
