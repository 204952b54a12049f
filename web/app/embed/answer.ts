// Answers the embedding page, and tells it of runs. Nothing here reads the save.
import { z } from "zod";
import { messageOf, ShardwakeError } from "../../../host/base/error.ts";
import { isRecord } from "../../../host/base/is-record.ts";
import { validate } from "../../../host/files/validate.ts";
import type { Setup } from "../../../host/run/api.ts";
import { levelOfOffer } from "../../../host/run/offer.ts";
import type { PageMessage } from "../../element/messages.ts";
import { isOver } from "../../worker/protocol.ts";
import type { Game } from "../boot/assemble.ts";
import { isFlown } from "../run/facts.ts";
import type { Embedder } from "./embedder.ts";

const id = z.union([z.string(), z.number()]).optional();
const messageSchema = z.discriminatedUnion("type", [
  // The core checks what is in the setup.
  z.strictObject({ type: z.literal("start"), id, setup: z.record(z.string(), z.unknown()).optional() }),
  z.strictObject({ type: z.literal("pause"), id }),
  z.strictObject({ type: z.literal("resume"), id }),
]) as z.ZodType<PageMessage>;

/** A refused setup leaves the current run as it was. The screens take up an accepted one as they do any stray run. */
async function start({ app, flights }: Game, given: Partial<Setup> = {}): Promise<void> {
  if (app.currentRun.state?.source.kind === "online") {
    throw new ShardwakeError("NOT_ALLOWED", "start: the player is in an online run");
  }
  await flights.current?.save();
  const chosen = { ...app.presets, ...given };
  const setup = { ...chosen, seed: chosen.seed ?? app.nextSetup(chosen.mode).seed };
  await app.currentRun.open({ kind: "local", setup, unsaved: true });
}

async function setPaused({ app: { currentRun }, flights }: Game, paused: boolean): Promise<void> {
  const { state } = currentRun;
  if (!state || state.source.kind === "demo" || isOver(state.status)) return;
  await currentRun.setPaused(paused);
  await flights.current?.save();
}

async function answer(game: Game, embedder: Embedder, data: unknown): Promise<void> {
  const to = { id: id.safeParse(isRecord(data) ? data.id : undefined).data };
  try {
    const message = validate(messageSchema, data, "message", "BAD_ARGUMENT");
    await (message.type === "start" ? start(game, message.setup) : setPaused(game, message.type === "pause"));
    embedder.tell({ type: "done", ...to });
  } catch (error) {
    const code = error instanceof ShardwakeError ? error.code : "NOT_ALLOWED";
    embedder.tell({ type: "error", ...to, code, message: messageOf(error) });
  }
}

/** A reroll brings new cards for the same level, and is not told. Nor is what follows a run's `end`. */
function tellOfLevels({ app }: Game, embedder: Embedder): void {
  let told: string | undefined;
  app.currentRun.onState((state) => {
    const { offer, tick, serial } = state;
    const pilot = state.pilots.find(({ seat }) => seat === offer?.pilot);
    if (!offer || !pilot || !isFlown(state) || state.info.practice || state.info.breach) return;
    const { ids, source } = offer;
    const level = levelOfOffer(offer, pilot);
    const earned = [serial, tick, pilot.seat, source, level, pilot.taken.length].join();
    if (earned !== told) embedder.tell({ type: "levelup", tick, pilot: pilot.seat, level, source, ids: [...ids] });
    told = earned;
  });
}

export function answerEmbedder(game: Game, embedder: Embedder): void {
  let answered = Promise.resolve();
  embedder.listen((data) => void (answered = answered.then(() => answer(game, embedder, data))));
  tellOfLevels(game, embedder);
  game.flights.onEnd.add(({ run: { outcome: status, replay = "" }, summary }) =>
    embedder.tell({ type: "end", status, summary, replay }),
  );
  embedder.tell({ type: "ready" });
}
