import cliProgress from "cli-progress";

/** Tells how much of the work is done, out of its total. */
export type Advance = (done: number) => void;

/** Shows a bar on standard error while the work lasts, if that is a terminal. Synchronous work redraws it too. */
export async function withProgress<T>(
  label: string,
  total: number,
  work: (advance: Advance) => T | Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const options = { format: `${label} {bar} {percentage}%`, clearOnComplete: true, linewrap: true, barsize: 30 };
  const bar = new cliProgress.SingleBar({ ...options, stream: process.stderr }, cliProgress.Presets.shades_classic);
  bar.start(total, 0);
  try {
    return await work((done) => bar.update(Math.min(done, total)));
  } finally {
    bar.stop();
  }
}
