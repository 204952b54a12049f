import { expect, type Locator, type Page } from "@playwright/test";
import type { Run, Sandbox, Setup } from "../../../host/core/types.ts";

type Members = Omit<Run, "dev"> & { [Name in keyof Sandbox as `dev.${Name}`]: Sandbox[Name] } & {
  start(setup: Setup): void;
  pause(): void;
  resume(): void;
};
type Arguments<Member> = Member extends (...args: infer Args) => unknown ? Args : [];
type Result<Member> = Member extends (...args: never[]) => infer Value ? Value : Member;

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

  /** Gives a pilot exactly the XP for its next level, and waits for the offer. Needs `?dev`. */
  async levelUp(pilot = 0): Promise<void> {
    const { xp, xpToNext } = await this.run("pilot", pilot);
    await this.run("dev.grantXp", xpToNext - xp + 0.01, pilot);
    await expect.poll(() => this.run("status")).toBe("levelup");
  }

  /** Empties the field and keeps it so, which leaves the test as the only source of XP and harm. Needs `?dev`. */
  async calm(): Promise<void> {
    await this.run("dev.setWaves", false);
    await this.run("dev.setInvulnerable", true);
  }
}
