// The example shell on WebKitGTK. A test works its keys, which it turns into a remote, and only looks at its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { inPackage } from "../e2e/support/package.ts";

/** Debian's own, which has python3-gi. */
const PYTHON = "/usr/bin/python3";
const WATCHER = fileURLToPath(new URL("watch-shell.py", import.meta.url));
const KEYS = { up: "Up", down: "Down", left: "Left", right: "Right", select: "Return", menu: "Escape" };
const MAX_STEPS = 40;
const SOON = { intervals: [100] };

type Button = keyof typeof KEYS;

export class WebKitShell {
  readonly exitCode: Promise<number>;
  private readonly child;
  private readonly answers: AsyncIterator<string>;

  /** With its JIT off, WebKit has no SIMD either. */
  constructor(...args: string[]) {
    const env = { ...process.env, JSC_useJIT: "false", NO_AT_BRIDGE: "1" };
    const shell = inPackage("host/examples/webkit/shell.py");
    this.child = spawn(PYTHON, [WATCHER, shell, ...args], { env, stdio: ["pipe", "pipe", "inherit"] });
    this.answers = createInterface(this.child.stdout)[Symbol.asyncIterator]();
    this.exitCode = once(this.child, "exit").then(([code]) => code);
  }

  async ask(request: object) {
    if (this.child.exitCode !== null) return undefined;
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await this.answers.next();
    return done ? undefined : JSON.parse(value);
  }

  look<Value>(read: (argument: string) => Value, argument = ""): Promise<Value> {
    return this.ask({ look: `(${read})(${JSON.stringify(argument)})` });
  }

  /** Waits until the page has something that the selector finds, and gives its text. */
  async shows(selector: string): Promise<string> {
    const read = () => this.look((wanted) => document.querySelector(wanted)?.textContent ?? null, selector);
    await expect.poll(read, { ...SOON, message: selector }).toEqual(expect.any(String));
    return (await read()) ?? "";
  }

  screen(name: string): Promise<string> {
    return this.shows(`main:not([data-waiting]) [aria-label="${name}"]:not([aria-hidden])`);
  }

  async press(button: Button): Promise<void> {
    for (const down of [true, false]) await this.ask({ key: KEYS[button], down });
  }

  /** Steps the focus to a widget, across from any place where it has been before, and selects it. */
  async activate(id: string): Promise<void> {
    await this.shows(`main:not([data-waiting]) [data-id="${id}"]`);
    const visited: string[] = [];
    while (visited.length < MAX_STEPS) {
      const { here, along, across } = await this.look((wanted) => {
        const [target, focus] = [document.querySelector(`[data-id="${wanted}"]`)!, document.activeElement!];
        const [to, from] = [target.getBoundingClientRect(), focus.getBoundingClientRect()];
        const across = to.left + to.right > from.left + from.right ? "right" : "left";
        const along = to.top >= from.bottom - 1 ? "down" : to.bottom <= from.top + 1 ? "up" : across;
        return { here: focus.getAttribute("data-id") ?? "", along, across } as const;
      }, id);
      if (here === id) return this.press("select");
      const visits = visited.filter((place) => place === here).length;
      await this.press(([along, across, "right"] as const)[visits % 3]!);
      visited.push(here);
      await this.frames();
    }
    throw new Error(`The remote did not reach ${id}: ${visited.join(", ")}`);
  }

  stop(): void {
    this.child.kill();
  }

  /** The page's twin shows a press's result in the next frame. */
  private async frames(): Promise<void> {
    await this.look(() => {
      Reflect.set(window, "drawn", false);
      return requestAnimationFrame(() => requestAnimationFrame(() => Reflect.set(window, "drawn", true)));
    });
    await expect.poll(() => this.look(() => Reflect.get(window, "drawn")), SOON).toBe(true);
  }
}
