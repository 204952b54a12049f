// An online run cannot be suspended, so its gold and its feats are noted as they are earned. If the page never sees
// the run's end, the note is banked instead. Notes are in localStorage, whose writes are done before a reload can cut
// them short.
import { z } from "zod";
import { ONLINE_GOLD } from "../../messages/online-gold.ts";
import { type RunFacts, runFactsSchema } from "../../storage/records.ts";
import { ifAllowed } from "../platform/if-allowed.ts";
import type { Services } from "../services.ts";

export const NOTE_VERSION = 1;
/** A note waits for its own career. */
const keyPrefix = (isModded: boolean): string => `shardwake${isModded ? "-modded" : ""}.unbanked.${NOTE_VERSION}.`;
/** Longer than the relay holds a seat, and than a hidden tab's timers sleep, so no page is flying that run. */
export const ABANDONED_MS = 120_000;
const SWEEP_MS = 10_000;

export const noteSchema = z.object({ run: runFactsSchema, token: z.string(), notedAtMs: z.number() });
type Note = z.output<typeof noteSchema>;
type Bank = Pick<Services, "notify"> & { readonly storage: Pick<Services["storage"], "finish" | "isModded"> };

/** @param token Of the place in the room, by which a reloaded tab knows its own note. */
export function noteRun(run: RunFacts, token: string, isModded = false): void {
  const note: Note = { run, token, notedAtMs: Date.now() };
  ifAllowed(() => localStorage.setItem(keyPrefix(isModded) + run.id, JSON.stringify(note)));
}

/** A run is banked once by its id, so the note of one that reached its results pays nothing more. */
async function bankNotes({ storage, notify }: Bank, isDue: (note: Note) => boolean): Promise<void> {
  for (const key of ifAllowed(() => Object.keys(localStorage)) ?? []) {
    if (!key.startsWith(keyPrefix(storage.isModded))) continue;
    const note = ifAllowed(() => noteSchema.parse(JSON.parse(localStorage.getItem(key) ?? "")));
    if (!note || !isDue(note)) continue;
    const { banked } = await storage.finish({ ...note.run, outcome: "quit", telemetry: [] });
    localStorage.removeItem(key);
    if (banked && note.run.gold > 0) notify(ONLINE_GOLD.banked(note.run), "good");
  }
}

/** For when this place in a room is out of its run for good. */
export function bankOwnRun(bank: Bank, token: string | undefined): Promise<void> {
  return bankNotes(bank, (note) => note.token === token);
}

/** From now on. A TV's clock may have gone back, which counts as time passed. */
export function bankAbandonedRuns(bank: Bank): void {
  const sweep = (): void => void bankNotes(bank, ({ notedAtMs }) => Math.abs(Date.now() - notedAtMs) > ABANDONED_MS);
  sweep();
  setInterval(sweep, SWEEP_MS);
}
