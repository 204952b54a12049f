// The open offer, and what a pilot may do with one.
import { NONE, OFFER_SIZE, OfferSource } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import { ShardwakeError } from "../base/error.ts";
import { formatCard } from "../content/card-id.ts";
import { cardOf } from "../wasm/card-record.ts";
import type { Instance } from "../wasm/instance.ts";
import { runRecord } from "./info.ts";
import { type Pilot, pilotRecord } from "./pilots.ts";

export interface Offer {
  pilot: number;
  ids: string[];
  /** Differs for every offer of the run, rerolled ones too. */
  serial: number;
  /** A boss's offer is of relics, and uses up no level. */
  source: "level" | "boss";
}

export interface ActionState {
  rerollsLeft: number;
  rerollsMax: number;
  canReroll: boolean;
  canSkip: boolean;
  /** The refund of a skip, as a whole percentage of the XP bar. */
  skipPct: number;
}

export function readOffer(instance: Instance): Offer | null {
  const { tables } = instance;
  const { offerPilot: pilot, offerSerial: serial, offerSource } = runRecord(instance);
  if (pilot === NONE) return null;
  const cards = instance.readAll("Card", instance.call.readOffer(), OFFER_SIZE);
  const ids = cards.map((card) => formatCard(cardOf(card), tables.cardIds));
  return { pilot, ids, serial, source: memberName(OfferSource, offerSource) };
}

/** For an action that needs one. */
export function openOffer(instance: Instance, place: string): Offer {
  const offer = readOffer(instance);
  if (!offer) throw new ShardwakeError("NO_OFFER", `${place}: no offer is open`);
  return offer;
}

/** The level that earned a pilot's open offer; for a boss's, the last level that the pilot has answered. */
export function levelOfOffer(
  { source }: Pick<Offer, "source">,
  pilot: Pick<Pilot, "level" | "pendingLevelups">,
): number {
  return pilot.level - pilot.pendingLevelups + Number(source === "level");
}

export function readActionState(instance: Instance, seat: number): ActionState {
  const { rerollsLeft, rerollsMax, canReroll, canSkip, skipPct } = pilotRecord(instance, seat);
  return { rerollsLeft, rerollsMax, canReroll: canReroll !== 0, canSkip: canSkip !== 0, skipPct };
}
