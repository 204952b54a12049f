// Plays the pins on this engine.
import { messageOf } from "../base/error.ts";
import { Instance } from "../wasm/instance.ts";
import { judgePin, type PinResult } from "./judge.ts";
import { ticksOf, type Pin, type Pins } from "./pins.ts";
import { playPin } from "./player.ts";

/** A core to check, and how to get it. One that cannot be had is not run. */
export interface Candidate {
  build: string;
  compile(): Promise<WebAssembly.Module>;
}

export interface BuildResult extends PinResult {
  build: string;
}

export interface Progress {
  /** From 0 to 1. */
  fraction: number;
  results: readonly BuildResult[];
}

/** What a tick costs before it has any enemy, in enemy-ticks. It only paces the progress. */
const EMPTY_TICK_COST = 200;

const costOf = (pin: Pin): number => pin.enemyTicks + ticksOf(pin) * EMPTY_TICK_COST;

/** Why no checksum can match, if that is plain before the first tick. */
function otherGame(instance: Instance, { rulesVersion, contentHash }: Pins): string | undefined {
  const describe = (rules: number, content: string): string => `rules version ${rules} and content ${content}`;
  const found = describe(instance.rulesVersion, instance.hash(instance.call.contentHash()));
  const pinned = describe(rulesVersion, contentHash);
  return found === pinned ? undefined : `the core has ${found}, and the pins are for ${pinned}`;
}

/** Yields the share of the pin that is done. */
function* verifyPin(instance: Instance, all: Pins, pin: Pin): Generator<number, PinResult> {
  const ticks = ticksOf(pin);
  try {
    const cause = otherGame(instance, all);
    if (cause) return { pin: pin.id, verdict: "fail", cause };
    const playing = playPin(instance, pin);
    for (let tick = 1, next = playing.next(); ; tick++, next = playing.next()) {
      if (next.done) return judgePin(pin, next.value);
      yield tick / ticks;
    }
  } catch (thrown) {
    return { pin: pin.id, verdict: "fail", cause: `the core stopped: ${messageOf(thrown)}` };
  }
}

/**
 * Plays each pin on every candidate before the next pin, so the short ones are all judged first. `onTick` hears of
 * every tick; the work waits when it returns a promise, and ends when it throws.
 */
export async function verifyPins(
  all: Pins,
  candidates: readonly Candidate[],
  onTick?: (progress: Progress) => Promise<void> | undefined,
): Promise<BuildResult[]> {
  const modules = new Map<Candidate, Promise<WebAssembly.Module>>();
  const total = candidates.length * all.pins.reduce((sum, pin) => sum + costOf(pin), 0);
  const results: BuildResult[] = [];
  let done = 0;

  const play = async (candidate: Candidate, pin: Pin): Promise<PinResult> => {
    const module = modules.get(candidate) ?? candidate.compile();
    modules.set(candidate, module);
    const instance = await module.then((compiled) => Instance.of(compiled)).catch(messageOf);
    if (typeof instance === "string") return { pin: pin.id, verdict: "not-run", cause: instance };
    const cost = costOf(pin);
    const verifying = verifyPin(instance, all, pin);
    for (let next = verifying.next(); ; next = verifying.next()) {
      if (next.done) return next.value;
      const pause = onTick?.({ fraction: (done + next.value * cost) / total, results });
      if (pause) await pause;
    }
  };

  for (const pin of all.pins) {
    for (const candidate of candidates) {
      results.push({ build: candidate.build, ...(await play(candidate, pin)) });
      done += costOf(pin);
    }
  }
  return results;
}
