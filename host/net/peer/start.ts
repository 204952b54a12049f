// From the terms of a launch to a run. Every peer does the same, so what one pilot got wrong is put right alike for all.
import { defaultBible } from "../../content/default-bible.ts";
import type { Overlay } from "../../content/overlay.ts";
import type { Bible } from "../../content/schema.ts";
import { listTunables } from "../../content/tunables.ts";
import { bibleOf, loaderOf } from "../../core.ts";
import { ShardwakeError } from "../../base/error.ts";
import { internalsOf } from "../../run/run.ts";
import type { Core, JoinOptions, Run } from "../../run/api.ts";
import { textToBytes } from "../../files/packed-bytes.ts";
import type { Copy, PilotSetup, Terms } from "../relay-messages.ts";

const ONLINE_MODE = "survival";

/** The tunables in which a bible differs from the one that every peer has: the bundled one under the room's mods. */
export function overlayOf(bible: Bible, shared = defaultBible): Overlay {
  const bundled = new Map(listTunables(shared).map(({ key, value }) => [key, value]));
  const changed = listTunables(bible).filter(
    ({ key, value, scope }) => scope !== "local" && value !== bundled.get(key),
  );
  return Object.fromEntries(changed.map(({ key, value }) => [key, value]));
}

/** The host's core tunables reach the run as commands. The rest are loaded with the content. */
export function splitOverlay(overlay: Overlay): { commanded: Overlay; loaded: Overlay } {
  const keys = listTunables(defaultBible).flatMap(({ key, scope }) => (scope === "core" ? [key] : []));
  const part = (isCore: boolean): Overlay =>
    Object.fromEntries(Object.entries(overlay).filter(([key]) => keys.includes(key) === isCore));
  return { commanded: part(true), loaded: part(false) };
}

function joinOptionsOf(bible: Bible, { ship, shop }: PilotSetup): JoinOptions {
  const levels = bible.meta_upgrades.map(({ id, max_level }) => [id, Math.min(shop[id] ?? 0, max_level)] as const);
  return {
    ship: bible.ships.find(({ id }) => id === ship)?.id,
    shop: Object.fromEntries(levels.filter(([, level]) => level > 0)),
  };
}

export async function startRun(core: Core, terms: Terms): Promise<Run> {
  const bible = bibleOf(core);
  const [first, ...others] = terms.pilots.map((pilot) => joinOptionsOf(bible, pilot));
  const difficulty = bible.difficulties.find(({ id }) => id === terms.difficulty)?.id;
  const field = {
    map: bible.maps.find(({ id }) => id === terms.map)?.id,
    depth: Math.min(terms.depth ?? 0, bible.depths.length),
  };
  const run = await core.start({
    seed: terms.seed,
    mode: ONLINE_MODE,
    ruleset: terms.ruleset,
    difficulty,
    ...field,
    ...first,
  });
  for (const pilot of others) run.addPilot(pilot);
  for (const [key, value] of Object.entries(splitOverlay(terms.overlay).commanded)) run.setTunable(key, value);
  return run;
}

/** A copy comes from another player, who must not be able to pass off a sandbox or other content as the run. */
export async function restoreRun(core: Core, terms: Terms, copy: Copy): Promise<Run> {
  const run = await core.restore(textToBytes(copy.text, copy.bytes) ?? new Uint8Array());
  const { seed, mode, sandbox } = run.setup;
  const [theirs, ours] = [internalsOf(run).content.origin, loaderOf(core).own.origin];
  const sameGame = theirs.rulesVersion === ours.rulesVersion && theirs.contentHash === ours.contentHash;
  if (sameGame && seed === terms.seed && mode === ONLINE_MODE && !sandbox) return run;
  throw new ShardwakeError("BAD_SNAPSHOT", "snapshot: it is not of this room's run");
}
