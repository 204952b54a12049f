// A card's preview and its weapons' figures as lines of text. The figures are worded as the page words them.
import { ChangeKind, EVOLUTION, Figure, Table } from "../abi";
import { Several } from "../base/columns";
import { addressOf } from "../base/memory";
import { bible } from "../content/bible";
import { Facet } from "../generated/limits";
import { Change, Explanation, FigureChange, Preview } from "../records";
import { entryOf } from "./entries";
import { inUnits, Text } from "./text";

const MOST_DECIMALS = 2;

function figureName(figure: Figure): string {
  switch (figure) {
    case Figure.Damage:
      return "Damage";
    case Figure.Cooldown:
      return "Every";
    case Figure.Count:
      return "Shots";
    case Figure.Pierce:
      return "Pierces";
    case Figure.Jumps:
      return "Jumps";
    case Figure.Size:
      return "Size";
    case Figure.Blast:
      return "Blast";
    case Figure.Orbit:
      return "Ring";
    case Figure.Reach:
      return "Arc reach";
    case Figure.Range:
      return "Range";
    case Figure.Duration:
      return "Lasts";
    case Figure.Speed:
      return "Speed";
  }
  return unreachable();
}

function isWhole(value: f64): bool {
  return abs<f64>(value - nearest<f64>(value)) < 0.05;
}

function usualDecimals(figure: Figure, before: f64, after: f64): i32 {
  if (figure == Figure.Cooldown) return min<f64>(before, after) < 1 ? 2 : 1;
  if (figure == Figure.Duration) return 1;
  return figure == Figure.Damage && min<f64>(before, after) < 20 && !(isWhole(before) && isWhole(after)) ? 1 : 0;
}

/** `Blaster: Damage 12 → 18`, with as many decimals as it takes to tell the two apart. */
function writeFigure(text: Text, change: FigureChange): void {
  const before = <f64>change.before;
  const after = <f64>change.after;
  let decimals = usualDecimals(change.figure, before == 0 ? after : before, after);
  text.name(Table.Weapon, change.weapon).put(": ").put(figureName(change.figure)).put(" ");
  if (before != 0) {
    while (decimals < MOST_DECIMALS && inUnits(before, decimals) == inUnits(after, decimals)) decimals++;
    text.fixed(before, decimals).put(" → ");
  }
  text.fixed(after, decimals);
  if (change.figure == Figure.Cooldown || change.figure == Figure.Duration) text.put(" s");
}

export function writeFigures(text: Text, explanation: Explanation): Text {
  const figures = changetype<Several<FigureChange>>(addressOf(explanation) + offsetof<Explanation>());
  for (let place = 0; place < explanation.figureCount; place++) writeFigure(text.line(), figures[place]);
  return text;
}

function writeAmounts(text: Text, change: Change, inPercent: bool = false): Text {
  if (!inPercent) return text.put(": ").decimal(change.before, 2).put(" → ").decimal(change.after, 2);
  return text
    .put(": ")
    .decimal(<f64>change.before * 100, 1)
    .put("% → ")
    .decimal(<f64>change.after * 100, 1)
    .put("%");
}

function writeRule(text: Text, change: Change): Text {
  text.name(Table.Weapon, change.target).put(": ");
  if (change.mod != EVOLUTION) return text.name(Table.Mod, change.mod);
  if (change.evolution == 1) return text.name(Table.Evolution, change.target);
  return text.name(Table.SecondEvolution, bible().weapon(change.target).secondEvolutionRow);
}

function writeChange(text: Text, change: Change): Text {
  const target = change.target;
  switch (<ChangeKind>change.kind) {
    case ChangeKind.NewWeapon:
      return text.name(Table.Weapon, target).put(": new weapon");
    case ChangeKind.Rule:
      return writeRule(text, change);
    case ChangeKind.Wallet:
      return writeAmounts(text.name(Table.Element, target), change);
    case ChangeKind.Stat:
      return writeAmounts(text.name(Table.Stat, target), change, entryOf(Table.Stat, target, Facet.Unit).length > 0);
    case ChangeKind.Aim:
      return text
        .name(Table.Aim, <i32>change.before)
        .put(" → ")
        .name(Table.Aim, target);
    case ChangeKind.Hull:
      return writeAmounts(text.put("Hull left"), change);
    case ChangeKind.Shield:
      return writeAmounts(text.put("Shield"), change);
    case ChangeKind.Gold:
      return writeAmounts(text.put("Gold"), change);
    case ChangeKind.Relic:
      return text.name(Table.Relic, target).put(": new relic");
    case ChangeKind.Link:
      return text.name(Table.Weapon, target).put(": casts ").name(Table.Weapon, change.nextWeapon);
  }
  return unreachable();
}

export function writeChanges(text: Text, preview: Preview): Text {
  const changes = changetype<Several<Change>>(addressOf(preview) + offsetof<Preview>());
  for (let place = 0; place < preview.changeCount; place++) writeChange(text.line(), changes[place]);
  return text;
}
