// Runs that the autopilot has flown up to a moment worth a picture.
import { Layer, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { defaultBible } from "../../host/content/default-bible.ts";
import { autopilotStep, autoplay, cardFor } from "../../host/run/autoplay.ts";
import { loadCore, type Offer, type Run, type Setup } from "../../host/index.ts";
import type { Game } from "../../tests/e2e/support/index.ts";

interface Moment {
  readonly fromS: number;
  readonly toS: number;
  /** The second that scores highest is the one shown. */
  score(run: Run): number;
}

/** How many enemies are within reach of the first pilot, of all kinds or of one. */
function enemiesNear(run: Run, reachPx: number, row?: number): number {
  const { layer, kind, x, y } = run.frame();
  const pilot = run.pilot(0);
  const near = (at: number): boolean => Math.hypot((x[at] ?? 0) - pilot.x, (y[at] ?? 0) - pilot.y) < reachPx;
  return layer.filter((own, at) => own === Layer.Enemy && (row ?? kind[at]) === kind[at] && near(at)).length;
}

const bossRow = (run: Run): number => defaultBible.enemies.findIndex(({ id }) => id === run.info().boss?.id);

const around = (atS: number): Moment => ({ fromS: atS - 4, toS: atS + 4, score: (run) => enemiesNear(run, 450) });

const MOMENTS = {
  start: { ...around(10), fromS: 10, toS: 10 },
  minute: around(60),
  middle: around(360),
  late: around(780),
  early: { fromS: 50, toS: 70, score: (run) => enemiesNear(run, 400) },
  boss: {
    fromS: 120,
    toS: 420,
    // Its health counts, or it would be dead by the time of the picture.
    score: (run) => enemiesNear(run, 300, bossRow(run)) * enemiesNear(run, 500) * (run.info().boss?.health ?? 0) ** 2,
  },
  sites: { fromS: 90, toS: 160, score: (run) => run.info().sites.length * enemiesNear(run, 400) },
  task: { fromS: 30, toS: 280, score: (run) => Math.sin(Math.PI * (run.info().sites[0]?.progress ?? 0)) },
  flood: { fromS: 420, toS: 800, score: (run) => enemiesNear(run, 500) },
} satisfies Record<string, Moment>;

const OFFERS = {
  evolution: (run, { ids }) =>
    ids.some((id) => run.upgradeEffects(id).closes.some((closed) => closed.startsWith("evolve:"))),
  relics: (_run, { source }) => source === "boss",
  link: (_run, { ids }) => ids.some((id) => id.startsWith("link:")),
} satisfies Record<string, (run: Run, offer: Offer) => boolean>;
const LAST_OFFER_S = 780;
const BREACH = { enemies: 20_000, seconds: 135 };
const MOST_SEEDS = 20;

/** A page that draws in software is slow, and the moment must not pass before it is drawn. */
const SLOW_MOTION = 0.1;

const snapshots = new Map<string, string>();

async function invulnerableRun(setup: Partial<Setup>): Promise<Run> {
  const run = await (await loadCore()).start({ seed: 7, sandbox: true, shop: { "levelup-reroll": 2 }, ...setup });
  run.dev.setInvulnerable(true);
  return run;
}

export async function flyTo(moment: keyof typeof MOMENTS, setup: Partial<Setup>): Promise<Uint8Array> {
  const { fromS, toS, score } = MOMENTS[moment];
  const run = await invulnerableRun(setup);
  let best = { points: -1, snapshot: run.snapshot() };
  for (let second = fromS; second <= toS; second++) {
    autoplay(run, { untilTick: second * TICKS_PER_SECOND });
    const points = score(run);
    if (run.status === "running" && points > best.points) best = { points, snapshot: run.snapshot() };
  }
  return best.snapshot;
}

/** The last offer of its kind in a whole run, when the build is at its fullest. */
async function flyToOffer(kind: keyof typeof OFFERS, setup: Partial<Setup>): Promise<Uint8Array> {
  const run = await invulnerableRun(setup);
  let snapshot: Uint8Array | undefined;
  while (run.tick < LAST_OFFER_S * TICKS_PER_SECOND) {
    const offer = run.offer();
    if (offer && OFFERS[kind](run, offer)) snapshot = run.snapshot();
    if (offer) run.pick(cardFor("best", run, offer));
    else if (autopilotStep(run) === 0) break;
  }
  if (!snapshot) throw new Error(`The run ${JSON.stringify(run.setup)} has no ${kind} offer. Try another seed.`);
  return snapshot;
}

/** The tick before the end of the first run that the autopilot ends so. It is no sandbox, and earns what it earns. */
async function flyToEnd(outcome: "won" | "lost", setup: Partial<Setup>): Promise<Uint8Array> {
  const core = await loadCore();
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = await core.start({ seed, ...setup });
    let before = run.mark();
    for (; run.status === "running" || run.status === "levelup"; autoplay(run, { untilTick: run.tick + 60 }))
      before = run.mark();
    if (run.status !== outcome) continue;
    const endTick = run.tick;
    run.rewind(before);
    autoplay(run, { untilTick: endTick - 1 });
    return run.snapshot();
  }
  throw new Error(`No run like ${JSON.stringify(setup)} is ${outcome} in ${MOST_SEEDS} seeds.`);
}

async function flyIntoBreach(setup: Partial<Setup>): Promise<Uint8Array> {
  const run = await invulnerableRun(setup);
  autoplay(run);
  run.breach({ enemies: BREACH.enemies });
  autoplay(run, { untilTick: run.tick + BREACH.seconds * TICKS_PER_SECOND });
  return run.snapshot();
}

async function resume(
  game: Game,
  name: readonly unknown[],
  fly: () => Promise<Uint8Array>,
  speed = SLOW_MOTION,
): Promise<void> {
  const key = JSON.stringify(name);
  const snapshot = snapshots.get(key) ?? Buffer.from(await fly()).toString("base64");
  snapshots.set(key, snapshot);
  await game.page.evaluate(
    async ([base64, speed]) => {
      const proxy = Reflect.get(window, "shardwake");
      await proxy.page.open({
        kind: "resume",
        snapshot: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
      });
      await proxy.page.setSpeed(speed);
      if ((await proxy.setup).sandbox) await proxy.dev.setNoXp(true);
    },
    [snapshot, speed] as const,
  );
}

/** Puts the run on the page, and waits until it has flown long enough for its effects to show. */
export async function stage(game: Game, moment: keyof typeof MOMENTS, setup: Partial<Setup> = {}): Promise<void> {
  await resume(game, [moment, setup], () => flyTo(moment, setup));
  for (let step = 0; step < 4; step++) await game.running();
}

/** Puts the run on the page with an offer open, and waits for its trials. */
export async function stageOffer(game: Game, kind: keyof typeof OFFERS, setup: Partial<Setup>): Promise<void> {
  await resume(game, ["offer", kind, setup], () => flyToOffer(kind, setup));
  await game.cardsReady();
  await game.screen("Level up").getByRole("button").filter({ hasText: "…" }).first().waitFor({ state: "detached" });
}

/** Puts the run on the page just before it ends. */
export function stageEnding(game: Game, outcome: "won" | "lost", setup: Partial<Setup> = {}): Promise<void> {
  return resume(game, ["ending", outcome, setup], () => flyToEnd(outcome, setup), 1);
}

/** For a run that the page has started by itself. */
export async function slowDown({ page }: Game): Promise<void> {
  await page.evaluate((speed) => Reflect.get(window, "shardwake").page.setSpeed(speed), SLOW_MOTION);
}

export async function stageBreach(game: Game, setup: Partial<Setup>): Promise<void> {
  await resume(game, ["breach", setup], () => flyIntoBreach(setup));
  for (let step = 0; step < 4; step++) await game.running();
}
