// A process that plays the jobs that it is sent, one at a time.
import { playJob } from "../../balance/study.ts";
import { loadCore } from "../../core.ts";
import type { Core } from "../../run/api.ts";
import type { Assignment } from "./workers.ts";

let core: Core | undefined;

process.on("message", async ({ bible, job }: Assignment) => {
  core ??= await loadCore({ bible });
  process.send?.(await playJob(core, job));
});
