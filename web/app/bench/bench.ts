// `?bench`: the tick benchmark on this device. It runs on the page's thread and lets a frame through between batches.
import { RULES_VERSION } from "../../../assembly/abi.ts";
import { benchmarkDevice, type DeviceProgress } from "../../../host/bench/device.ts";
import type { TickResult } from "../../../host/bench/ticks.ts";
import { messageOf } from "../../../host/base/error.ts";
import { BENCH } from "../../messages/bench.ts";
import { BenchScreen } from "../../ui/screens/bench.ts";
import { exportFile, today } from "../career/files.ts";
import type { Services } from "../services.ts";
import { browserName } from "../verify/browser-name.ts";

const EXPORT_VERSION = 1;

export async function openBench(services: Services): Promise<void> {
  const { userAgent } = navigator;
  const screen = new BenchScreen(browserName(userAgent));
  let results: readonly TickResult[] = [];
  let hasLeft = false;

  // Once the player has left, the work is never woken again.
  const pause = (progress: DeviceProgress): Promise<void> => {
    results = [...progress.results];
    screen.show({ results, status: BENCH.measuring({ enemies: progress.enemies }), fraction: progress.fraction });
    return new Promise((resolve) => setTimeout(() => hasLeft || resolve()));
  };
  benchmarkDevice(() => performance.now(), pause).then(
    (all) => screen.show({ results: (results = all), status: BENCH.finished() }),
    (error: unknown) => screen.show({ results, status: BENCH.stopped({ cause: messageOf(error) }) }),
  );

  await services.screens.serve(screen, (outcome) => {
    if (outcome === "back") return (hasLeft = true);
    const file = {
      format: "shardwake-bench",
      version: EXPORT_VERSION,
      rulesVersion: RULES_VERSION,
      userAgent,
      results,
    };
    exportFile(services, `shardwake-bench-${today()}.json`, JSON.stringify(file, null, 2));
    return undefined;
  });
}
