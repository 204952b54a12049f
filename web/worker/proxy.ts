// What Comlink exposes: the members of whichever run is current, so that one proxy outlives every run.
import { proxy, type ProxyMarked } from "comlink";
import type { Mark, Run, Setup } from "../../host/run/api.ts";
import { answersOf } from "./answers.ts";
import type { RunKeeper } from "./run-keeper.ts";

export interface WorkerControls {
  /** Replaces the current run. The page takes it up as if PLAY had started it. */
  start(setup: Setup): Promise<void>;
  /** As a run's, but with the `serial` of an offer they answer that offer or none. */
  pick(id: string, serial?: number): void;
  reroll(serial?: number): string[];
  skip(serial?: number): number;
  /** The page takes the run up as a new one: what it has stored of the old is further on, and would count instead. */
  rewind(mark: Mark): void;
  /** The copy stays in the worker, behind a proxy of its own. */
  fork(options?: { seed?: number }): Promise<Run & ProxyMarked>;
  pause(): void;
  resume(): void;
  /** The page's own calls, which are private. */
  readonly page: RunKeeper;
}

export type WorkerApi = Omit<Run, keyof WorkerControls> & WorkerControls;

/** A run cannot be cloned, so a fork goes behind a proxy, and so do its own forks. */
async function forkOf(run: Pick<Run, "fork">, options?: { seed?: number }): Promise<Run & ProxyMarked> {
  const copy = await run.fork(options);
  const plain = { fork: copy.fork.bind(copy) };
  return proxy(Object.assign(copy, { fork: (next?: { seed?: number }) => forkOf(plain, next) }));
}

export function workerApi(keeper: RunKeeper): WorkerApi {
  const own: WorkerControls & Pick<Run, "drainEvents" | "trial"> = {
    page: keeper,
    start: async (setup) => void (await keeper.open({ kind: "local", setup })),
    pick: (id, serial) => answersOf(keeper.current.source, serial).pick(id),
    reroll: (serial) => answersOf(keeper.current.source, serial).reroll(),
    skip: (serial) => answersOf(keeper.current.source, serial).skip(),
    rewind: (mark) => keeper.rewind(mark),
    fork: (options) => forkOf(keeper.current.source.run, options),
    trial: (id, pilot) => keeper.trials.measure(keeper.current.source.run, id, pilot),
    pause: () => keeper.current.setPaused(true),
    resume: () => keeper.current.setPaused(false),
    drainEvents: () => keeper.current.events.drainForProxy(keeper.current.source.run),
  };
  return new Proxy(own as WorkerApi, {
    get(target, name) {
      if (name in own) return Reflect.get(target, name);
      const runner = keeper.current;
      runner.touch();
      const { run } = runner.source;
      const member: unknown = Reflect.get(run, name);
      return typeof member === "function" ? member.bind(run) : member;
    },
  });
}
