// Names a weapon's evolution for a few seconds after it has happened.
import { TICKS_PER_SECOND } from "../../../../assembly/abi.ts";
import { upper } from "../../../language/format.ts";
import { HUD } from "../../../messages/hud.ts";
import type { RunState } from "../../../worker/protocol.ts";
import { weaponLook } from "../../game/names.ts";
import { type Child, column, icon, row, text } from "../../widgets.ts";

export const ANNOUNCEMENT_TICKS = 3 * TICKS_PER_SECOND;

interface Evolution {
  readonly seat: number;
  readonly id: string;
}

const evolutionsIn = ({ pilots }: RunState): Evolution[] =>
  pilots.flatMap(({ seat, weapons }) => weapons.filter(({ evolved }) => evolved).map(({ id }) => ({ seat, id })));

/** One pick can evolve several weapons, and they take turns. Time is the run's, so an open offer uses none of it. */
export class EvolutionBanner {
  private known: readonly Evolution[] | undefined;
  private readonly waiting: Evolution[] = [];
  private sinceTick = 0;

  /** What the first state already holds, as after resuming a run, is not news. */
  update(state: RunState): void {
    if (this.waiting.length === 0 || state.tick - this.sinceTick >= ANNOUNCEMENT_TICKS) {
      this.waiting.shift();
      this.sinceTick = state.tick;
    }
    const now = evolutionsIn(state);
    const known = this.known ?? now;
    this.waiting.push(...now.filter(({ seat, id }) => !known.some((old) => old.seat === seat && old.id === id)));
    this.known = now;
  }

  view({ bible, pilots }: RunState): Child {
    const [shown] = this.waiting;
    if (!shown) return undefined;
    const { seat, id } = shown;
    const [before, after] = [weaponLook(bible, id), weaponLook(bible, id, true)];
    const weapon = upper(before.name);
    const headline = pilots.length > 1 ? HUD.pilotEvolves({ pilot: seat + 1, weapon }) : HUD.evolves({ weapon });
    const frame = { role: "status", surface: "glass", tone: "gold", enter: { effect: "pop" } } as const;
    return row(
      { ...frame, id: `evolved:${seat}:${id}`, pad: [6, 16], gap: 12 },
      icon(after.icon, { size: 44, plate: true, tone: "gold" }),
      column(
        {},
        text(headline, { style: "label", tone: "muted" }),
        text(after.name, { style: "heading", tone: "gold", glow: true }),
      ),
    );
  }
}
