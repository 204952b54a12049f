// Stages a fight, so that a test can hold what a relic, link or rule does against what its text says.
import { expect } from "vitest";
import { translateBible } from "../../../host/content/translate.ts";
import type { Core, GameEvent, GameEventType, Input, Run, Setup } from "../../../host/index.ts";
import { ENGLISH } from "../../../host/text/language.ts";
import { bible } from "../support/content.ts";
import { emptySpace, grant, place, prick } from "../support/lab.ts";

export const shownBible = translateBible(bible, ENGLISH);

/** The numbers that a player reads in a text, in order. 30% is 0.3. */
export const numbersIn = (text: string): number[] =>
  [...text.matchAll(/(\d+(?:\.\d+)?)(%?)/g)].map(([, digits, percent]) => Number(digits) / (percent ? 100 : 1));

export type Stick = (tick: number) => Input;
const still: Stick = () => ({ x: 0, y: 0 });
export const straight: Stick = () => ({ x: 1, y: 0 });
export const circling: Stick = (tick) => ({ x: Math.cos(tick / 15), y: Math.sin(tick / 15) });

type Places = [x: number, y: number][];
export const NEAR: Places = [[70, 0]];
/** Beside a straight course, and never near it. */
export const FAR: Places = Array.from({ length: 10 }, (_, post) => [post * 200, 340]);

export const ring = (count: number, radius: number): Places =>
  Array.from({ length: count }, (_, post) => (2 * Math.PI * post) / count).map((angle) => [
    radius * Math.cos(angle),
    radius * Math.sin(angle),
  ]);

export interface Scene {
  cards?: string[];
  setup?: Partial<Setup>;
  stick?: Stick;
  posts?: Places;
  /** Called when the cards and the posts are in place. */
  prepare?: (run: Run) => unknown;
  /** Flown before anything is noted. */
  warmTicks?: number;
  ticks?: number;
}

export class Fight {
  private readonly seen: (GameEvent & { tick: number })[] = [];
  readonly flownPx: number;

  constructor(
    readonly run: Run,
    ticks: number,
    stick = still,
  ) {
    const { x } = run.pilot(0);
    run.drainEvents();
    for (let left = ticks; left > 0 && run.step([stick(run.tick)]) === 1; left--) {
      this.seen.push(...run.drainEvents().events.map((event) => ({ ...event, tick: run.tick })));
    }
    this.flownPx = run.pilot(0).x - x;
  }

  events(type: GameEventType, id?: string | null): (GameEvent & { tick: number })[] {
    return this.seen.filter((event) => event.type === type && (id === undefined || event.id === id));
  }

  /** Of the weapon's last hit. */
  damage(weapon: string): number {
    return this.events("hit", weapon).at(-1)?.value ?? NaN;
  }

  /** Volleys a tick. */
  rate(weapon: string): number {
    const ticks = this.events("fire", weapon).map(({ tick }) => tick);
    return (ticks.length - 1) / (ticks.at(-1)! - ticks[0]!);
  }
}

export async function fight(core: Core, scene: Scene, ...more: string[]): Promise<Fight> {
  const { cards = [], stick = still, posts = FAR, warmTicks = 80, ticks = 200 } = scene;
  const run = await emptySpace(core, scene.setup);
  grant(run, ...cards, ...more);
  place(run, "dummy", posts);
  scene.prepare?.(run);
  for (let tick = 0; tick < warmTicks; tick++) run.step([stick(run.tick)]);
  return new Fight(run, ticks, stick);
}

/** The hull and shield that one thorn costs, once the ship can be hurt again. */
export function harmOfThorn(run: Run): number {
  run.step([], 40);
  const life = (): number => run.pilot(0).hp + run.pilot(0).shield;
  const before = life();
  prick(run);
  return before - life();
}

/** Within what a text's rounding and a tick's length allow. */
export function expectAbout(found: number, said: number): void {
  expect(found / said, `${found} against ${said}`).toBeGreaterThan(0.975);
  expect(found / said, `${found} against ${said}`).toBeLessThan(1.025);
}

export function dropGems(run: Run, count: number, gapTicks = 12): void {
  for (let gem = 0; gem < count; gem++) {
    run.dev.drop("gem", { x: run.pilot(0).x, y: run.pilot(0).y });
    run.step([], gapTicks);
  }
}
