// Plays a study's jobs on every core.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Job, JobResult } from "../../balance/study.ts";
import type { Bible } from "../../content/schema.ts";

export interface Assignment {
  bible: Bible;
  job: Job;
}

/** Beside this file, and compiled or not as this file is. */
const WORKER = fileURLToPath(new URL(`./worker${extname(import.meta.url)}`, import.meta.url));

/** The results are in the order of the jobs, however the work was shared out. */
export async function playJobs(
  bible: Bible,
  jobs: readonly Job[],
  onDone: (count: number) => void,
): Promise<JobResult[]> {
  const results: JobResult[] = [];
  const queue = jobs.entries();
  let done = 0;

  async function work(): Promise<void> {
    const worker = fork(WORKER);
    const stopped = new AbortController();
    worker.once("exit", (code) => stopped.abort(new Error(`A balance worker stopped with code ${code}.`)));
    try {
      for (const [index, job] of queue) {
        worker.send({ bible, job } satisfies Assignment);
        [results[index]] = await once(worker, "message", { signal: stopped.signal });
        onDone(++done);
      }
    } finally {
      worker.kill();
    }
  }

  await Promise.all(Array.from({ length: Math.min(availableParallelism(), jobs.length) }, work));
  return results;
}
