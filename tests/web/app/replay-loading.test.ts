import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { loadCore } from "../../../host/index.ts";
import { watchReplay } from "../../../web/app/career/replay-viewer.ts";
import { ScreenStack } from "../../../web/app/stack/screen-stack.ts";
import type { Services } from "../../../web/app/services.ts";
import { WorkerRun } from "../../../web/app/run/worker-run.ts";
import { drive } from "../ui/support.ts";
import { testWorker } from "../worker/support.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

/** A replay is being loaded by a worker whose core comes only when the test lets it. */
async function loading() {
  const core = await loadCore();
  const run = await core.start({ seed: 3 });
  let deliverCore = (): void => undefined;
  const delivered = new Promise<void>((resolve) => (deliverCore = resolve));
  const worker = testWorker(() => delivered.then(() => core));
  const currentRun = new WorkerRun(worker, { showFrame: vi.fn(), showBackdrop: vi.fn() }, vi.fn(), vi.fn());
  const screens = new ScreenStack((screen, onOutcome) => {
    const shown = drive(screen, { onOutcome });
    return { ...shown, name: screen.name, dispatch: () => false, arrive: () => shown.driver.arrive() };
  });
  const watched = watchReplay({ currentRun, screens } as unknown as Services, run.replay());
  vi.advanceTimersByTime(1000);
  /** Lets the worker answer what it can. */
  const answers = async (): Promise<void> => {
    for (let round = 0; round < 3; round++) await worker.keeper.build();
  };
  const percent = (): string | undefined => {
    screens.visible[0]?.wait();
    return screens.visible[0]?.texts().find((text) => text.endsWith("%"));
  };
  return { currentRun, screens, watched, deliverCore, answers, percent };
}

describe("loading a replay", () => {
  it("moves the bar with each step, and opens the viewer on the first frame", async () => {
    const { currentRun, screens, deliverCore, answers, percent } = await loading();
    expect(percent()).toBe("33%");
    deliverCore();
    await vi.waitUntil(() => currentRun.state);
    expect(percent()).toBe("66%");
    for (let frame = 0; frame < 3; frame++) {
      currentRun.advance(0);
      await answers();
    }
    expect(screens.visible.map(({ name }) => name)).toEqual(["Replay"]);
  });

  it("is cancelled without waiting for the worker, and the replay does not open afterwards", async () => {
    const { currentRun, screens, watched, deliverCore, answers } = await loading();
    screens.visible[0]!.press("back");
    await watched;
    expect(screens.visible).toEqual([]);
    deliverCore();
    await answers();
    expect([currentRun.state, screens.visible]).toEqual([null, []]);
  });
});
