// The functions that put the content in use into words and drawings. Each text is NUL-terminated UTF-8.
import { Fault } from "../abi";
import { countRows } from "../content/bible";
import { writeChanges, writeFigures } from "../display/card-lines";
import { writeCardId, writeCardName, writeCardPrice, writeCardText } from "../display/card-words";
import { textOf } from "../display/entries";
import { describeLook } from "../display/look";
import { newText } from "../display/text";
import { Facet } from "../generated/limits";
import { isValidCard } from "../loadout/cards";
import { Explanation, Preview } from "../records";
import { listBodies } from "../view/bodies";
import { cardArgument, hasRun, pointerTo } from "./mailbox";
import { explain, preview } from "./queries";

function isRow(table: i32, row: i32): bool {
  return row >= 0 && row < countRows(table);
}

/** Returns a pointer to what a row says of itself, which may be empty. */
export function rowText(table: i32, row: i32): i32 {
  return isRow(table, row) ? <i32>textOf(table, row, Facet.Text) : -Fault.BadArgument;
}

/** Returns a pointer to a row's `Look`. */
export function rowLook(table: i32, row: i32): i32 {
  return isRow(table, row) ? pointerTo(describeLook(table, row)) : -Fault.BadArgument;
}

/** Returns a pointer to an `EnemyBody` for each `FrameEnemy` of the frame, in the same order. */
export function readBodies(): i32 {
  return hasRun() ? pointerTo(listBodies()) : -Fault.NoRun;
}

/** Returns a pointer to the id of the card at CARD_PTR, as replays and logs spell it. */
export function cardId(): i32 {
  return isValidCard(cardArgument) ? writeCardId(newText(), cardArgument).finish() : -Fault.BadCard;
}

/** Returns a pointer to what taking the card at CARD_PTR is called, such as "Add Orbit". */
export function cardName(): i32 {
  return isValidCard(cardArgument) ? writeCardName(newText(), cardArgument).finish() : -Fault.BadCard;
}

/** Returns a pointer to the text of the card at CARD_PTR. */
export function cardText(): i32 {
  return isValidCard(cardArgument) ? writeCardText(newText(), cardArgument).finish() : -Fault.BadCard;
}

/** Returns a pointer to what the relic at CARD_PTR costs its pilot, in words. For any other card it is empty. */
export function cardPrice(): i32 {
  return isValidCard(cardArgument) ? writeCardPrice(newText(), cardArgument).finish() : -Fault.BadCard;
}

/** Returns a pointer to a line of text for each `Change` in the preview of the card at CARD_PTR. */
export function cardChanges(seat: i32): i32 {
  const at = preview(seat);
  return at < 0 ? at : writeChanges(newText(), changetype<Preview>(at)).finish();
}

/** Returns a pointer to a line of text for each `FigureChange` of the card at CARD_PTR. */
export function cardFigures(seat: i32): i32 {
  const at = explain(seat);
  return at < 0 ? at : writeFigures(newText(), changetype<Explanation>(at)).finish();
}
