import { expect } from "vitest";
import { copyDefaultBible } from "../../host/content/default-bible.ts";
import type { Bible } from "../../host/content/schema.ts";
import { ShardwakeError, type Core, type ErrorCode, type Run, type Setup } from "../../host/index.ts";

export const REFUND_KEY = "UpgradeSystem.SKIP_XP_REFUND_FRAC";

/** The `ShardwakeError` that an action throws or rejects with. */
export async function refusalOf(action: () => unknown): Promise<ShardwakeError> {
  try {
    await action();
  } catch (thrown) {
    if (thrown instanceof ShardwakeError) return thrown;
    throw thrown;
  }
  throw new Error("Expected a refusal, but the action succeeded.");
}

export async function expectRefusal(action: () => unknown, code: ErrorCode, ...parts: string[]): Promise<void> {
  const error = await refusalOf(action);
  for (const part of parts) expect(error.message).toContain(part);
  expect(error.code).toBe(code);
}

/** A sandbox in which nothing happens unless the test asks, so that no balance number matters. */
export async function quietRun(core: Core, setup: Partial<Setup> = {}): Promise<Run> {
  const run = await core.start({ seed: 7, sandbox: true, shop: { "levelup-reroll": 2 }, ...setup });
  run.dev.setWaves(false);
  run.dev.setInvulnerable(true);
  return run;
}

/** Opens an offer for one level. */
export function levelUp(run: Run, pilot = 0): void {
  const { xp, xpToNext } = run.pilot(pilot);
  run.dev.grantXp(xpToNext - xp + 0.01, pilot);
  run.step();
}

export function pickFirst(run: Run): string {
  const id = run.offer()!.ids[0]!;
  run.pick(id);
  return id;
}

/** Steers in a curve, taking the first card of any offer. */
export function fly(run: Run, ticks: number): void {
  for (const end = run.tick + ticks; run.tick < end;) {
    const angle = run.tick / 40;
    const sticks = [0, 1].map((seat) => ({ x: Math.cos(angle + seat), y: Math.sin(angle) * 0.7 }));
    expect(run.step(sticks)).toBe(1);
    while (run.status === "levelup") pickFirst(run);
  }
}

/** A short run with analogue input, enemies, a second pilot, a pick, a reroll, a skip and a tunable change. */
export async function eventfulRun(core: Core): Promise<Run> {
  const run = await quietRun(core);
  run.dev.spawn("drifter", { x: 300, y: 0, count: 20, hp: 1e6 });
  fly(run, 100);
  levelUp(run);
  run.reroll();
  pickFirst(run);
  run.addPilot();
  fly(run, 100);
  run.setTunable(REFUND_KEY, 0.5);
  levelUp(run, 1);
  run.skip();
  fly(run, 150);
  return run;
}

export function editedBible(edit: (bible: Bible) => void): Bible {
  const bible = copyDefaultBible();
  edit(bible);
  return bible;
}

/** One text, as different programs save it. */
export function savedForms(text: string): Record<string, Uint8Array> {
  const utf16 = (content: string): Buffer => Buffer.from(content, "utf16le");
  return {
    "UTF-8": Buffer.from(text),
    "UTF-8 with a BOM": Buffer.from(`\uFEFF${text}`),
    CRLF: Buffer.from(text.replaceAll("\n", "\r\n")),
    "blank lines around it": Buffer.from(`\n\n${text}\n\n`),
    "UTF-16 LE": utf16(`\uFEFF${text}`),
    "UTF-16 BE": utf16(`\uFEFF${text}`).swap16(),
    "UTF-16 LE without a BOM": utf16(text),
    "UTF-16 BE without a BOM": utf16(text).swap16(),
  };
}
