// How a row is drawn.
import { NONE, Table } from "../abi";
import { Several } from "../base/columns";
import { bible, rules } from "../content/bible";
import { Facet, MAX_OUTLINE_POINTS, OUTLINE_BIAS, OUTLINE_UNITS, PATH_MARK } from "../generated/limits";
import { Look, OutlinePoint } from "../records";
import { entryOf } from "./entries";

const LOOK_PTR = memory.data(<i32>(offsetof<Look>() + MAX_OUTLINE_POINTS * offsetof<OutlinePoint>()), 4);
const look = changetype<Look>(LOOK_PTR);
const points = changetype<Several<OutlinePoint>>(LOOK_PTR + offsetof<Look>());

function radiusOf(table: i32, row: i32): f32 {
  if (table == Table.Enemy) return <f32>bible().enemy(row).radiusPx;
  if (table == Table.Weapon) return bible().weapon(row).radiusPx;
  if (table == Table.Reaction) return bible().reaction(row).radiusPx;
  if (table == Table.Site) return bible().site(row).radiusPx;
  return table == Table.Ship ? rules().pilotRadiusPx : 0;
}

function listPoints(table: i32, row: i32): i32 {
  const outline = entryOf(table, row, Facet.Outline);
  const numbers = outline.numbers<u16>();
  let count = 0;
  for (let pair = 0, path = NONE, stroke = 0; pair < <i32>outline.length / 4 && count < MAX_OUTLINE_POINTS; pair++) {
    if (<i32>numbers[pair * 2] == PATH_MARK) {
      path++;
      stroke = numbers[pair * 2 + 1];
      continue;
    }
    const point = points[count++];
    point.x = (<f32>numbers[pair * 2] - OUTLINE_BIAS) / OUTLINE_UNITS;
    point.y = (<f32>numbers[pair * 2 + 1] - OUTLINE_BIAS) / OUTLINE_UNITS;
    point.path = path;
    point.stroke = stroke;
  }
  return count;
}

export function describeLook(table: i32, row: i32): Look {
  const color = entryOf(table, row, Facet.Color);
  look.color = color.length == 4 ? color.numbers<i32>()[0] : NONE;
  look.radius = radiusOf(table, row);
  look.pointCount = listPoints(table, row);
  return look;
}
