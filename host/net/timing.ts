// The clock that the relay and the peers share. Whatever changes a run is counted in turns, never in milliseconds.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";

export const TICKS_PER_TURN = 3;
export const TURNS_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_TURN;
export const TURN_MS = 1000 / TURNS_PER_SECOND;

/** Peers report their checksums this often, also while an offer holds the run. */
export const CHECK_TURNS = TURNS_PER_SECOND;
/** An offer that is left for this long takes its best-ranked card. */
export const OFFER_TURNS = 20 * TURNS_PER_SECOND;
/** After a win, a pilot who has not asked for the Breach within this leaves the run. */
export const BREACH_TURNS = 40 * TURNS_PER_SECOND;
/** A peer that is further behind is dropped. */
export const MAX_LAG_TURNS = 5 * TURNS_PER_SECOND;
/** How long a dropped pilot's seat in a run is kept. */
export const RETURN_MS = 60_000;
/** How long a place in the room is kept. A phone cuts a page's connections while its player shares the link. */
export const MEMBERSHIP_MS = 10 * 60_000;
/** A host who keeps ready pilots waiting for this long is passed over. */
export const HOST_IDLE_MS = 30_000;
/** The relay says something at least this often, so that a client can tell a quiet room from a dead line. */
export const PULSE_MS = 1000;
