import { expect, type Locator, type Page } from "@playwright/test";
import type { Run, Sandbox, Setup } from "../../../host/run/api.ts";
import { type Box, boxOf } from "./box.ts";
import { frames } from "./frames.ts";
import { type Hands, screenReady } from "./hands.ts";

type Members = Omit<Run, "dev"> & { [Name in keyof Sandbox as `dev.${Name}`]: Sandbox[Name] } & {
  start(setup: Setup): void;
  pause(): void;
  resume(): void;
};
type Arguments<Member> = Member extends (...args: infer Args) => unknown ? Args : [];
type Result<Member> = Member extends (...args: never[]) => infer Value ? Value : Member;

const SOON = { intervals: [30], timeout: 60_000 };

/** The game in a page, read through its DOM twin. */
export class Game {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** Loads the page and waits for the splash to go. */
  async open(search = ""): Promise<void> {
    await this.page.goto(this.url + search);
    await expect(this.page.locator("#splash")).toBeHidden();
  }

  screen(name: string | RegExp): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  widget(id: string): Locator {
    return this.page.locator(`[data-id="${id}"]`);
  }

  get hud(): Locator {
    return this.screen("HUD");
  }

  get cards(): Locator {
    return this.page.locator('[data-id^="card:"]');
  }

  /** Waits until the cards have come in and take a press. */
  async cardsReady(): Promise<void> {
    await expect(this.cards.and(this.page.locator(':not([aria-busy="true"])'))).toHaveCount(3, SOON);
  }

  /** Presses a button that leaves a screen, once that screen takes presses. */
  async leave(screen: string, hands: Hands, button: string): Promise<void> {
    await expect(this.screen(screen)).toBeVisible();
    await screenReady(this.page);
    await hands.activate(this.widget(button));
    await expect(this.screen(screen)).toBeHidden(SOON);
  }

  /** Starts noting the name of each screen that appears. The function that it returns lists them. */
  async watchScreens(): Promise<() => Promise<(string | null)[]>> {
    const names = await this.page.evaluateHandle(() => {
      const seen: (string | null)[] = [];
      new MutationObserver((changes) => {
        for (const change of changes) change.addedNodes.forEach((node) => seen.push((node as Element).ariaLabel));
      }).observe(document.querySelector("main")!, { childList: true });
      return seen;
    });
    return () => names.jsonValue();
  }

  /** The share of a widget's or a box's pixels that are as light as text. */
  async lightShare(target: Locator | Box): Promise<number> {
    const png = await this.page.screenshot({ clip: "width" in target ? target : await boxOf(target) });
    return this.page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
      context.drawImage(image, 0, 0);
      const greens = context.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 1);
      return greens.filter((green) => green > 180).length / greens.length;
    }, png.toString("base64"));
  }

  /** Waits until the run is ticking. Needs `?dev`. */
  async running(): Promise<void> {
    const tick = await this.run("tick");
    await expect.poll(() => this.run("tick"), SOON).toBeGreaterThan(tick);
  }

  /** Fails if the run ticks during the next frames. Needs `?dev`. */
  async standsStill(): Promise<void> {
    await frames(this.page);
    const tick = await this.run("tick");
    await frames(this.page, 6);
    expect(await this.run("tick")).toBe(tick);
  }

  /** Starts a calm sandbox run through the proxy, with two rerolls. Needs `?dev`. */
  async start(setup: Partial<Setup> = {}): Promise<void> {
    // All in one call, so that the waves stop before the page lets the first tick go.
    await this.page.evaluate(
      async (whole) => {
        const run = Reflect.get(window, "shardwake");
        await run.start(whole);
        await Promise.all([run.dev.setWaves(false), run.dev.setInvulnerable(true)]);
      },
      { seed: 7, sandbox: true, shop: { "levelup-reroll": 2 }, ...setup },
    );
    await expect(this.hud).toBeVisible();
  }

  /** Reads or calls a member of the worker's proxy, such as `tick` or `dev.grantXp`. Needs `?dev`. */
  run<Name extends keyof Members>(name: Name, ...args: Arguments<Members[Name]>): Promise<Result<Members[Name]>> {
    return this.page.evaluate(
      async ([path, values]) => {
        const member = path
          .split(".")
          .reduce((owner, key) => Reflect.get(owner, key), Reflect.get(window, "shardwake"));
        const properties = ["status", "setup", "tick", "kills", "enemyCount", "pilotCount", "pilotIndexes"];
        return properties.includes(path) ? await member : await member(...values);
      },
      [name, args] as [string, unknown[]],
    );
  }

  /** Gives a pilot exactly the XP for its next level, and waits for the cards. Needs `?dev`. */
  async levelUp(pilot = 0): Promise<void> {
    await this.run("dev.setNoXp", false);
    const { xp, xpToNext } = await this.run("pilot", pilot);
    await this.run("dev.grantXp", xpToNext - xp + 0.01, pilot);
    await this.cardsReady();
  }

  /** Lets the autopilot fly the first pilot to that tick or the run's end, faster than time. Needs `?dev`. */
  async flyTo(tick: number): Promise<void> {
    await this.page.evaluate(async (until) => {
      const run = Reflect.get(window, "shardwake");
      for (let status; (status = await run.status) !== "won" && status !== "lost";) {
        if (status === "levelup") await run.pick(await run.autopilotPick());
        else if ((await run.tick) >= until) return;
        else await run.step([await run.autopilotInput(0)], 30);
      }
    }, tick);
  }

  /** Sets enemies on the first pilot until the run is lost. Needs `?dev`. */
  async lose(): Promise<void> {
    await this.run("dev.setInvulnerable", false);
    await this.run("dev.setNoXp", true);
    await this.page.evaluate(async () => {
      const run = Reflect.get(window, "shardwake");
      while ((await run.status) === "running") {
        const { x, y } = await run.pilot(0);
        await run.dev.spawn("brute", { x, y, count: 4, hp: 1e6, elite: true });
        await run.step([], 60);
      }
    });
  }

  /**
   * Stops the waves, shields the pilots, and turns XP off until `levelUp`, since the crowd that is already there drops
   * enough gems for a level. That leaves the test as the only source of harm and offers. Needs `?dev`.
   */
  async calm(): Promise<void> {
    await this.run("dev.setNoXp", true);
    await this.run("dev.setWaves", false);
    await this.run("dev.setInvulnerable", true);
  }
}
