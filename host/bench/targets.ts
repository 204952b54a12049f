// A measured figure beside the range that it is meant to be in.

export interface Aim {
  least?: number;
  most?: number;
}

export interface Target extends Aim {
  what: string;
  found: number;
  met: boolean;
}

/** A figure that could not be measured is not finite, and misses. */
export function target(what: string, found: number, aim: Aim): Target {
  const { least = -Infinity, most = Infinity } = aim;
  return { what, found, ...aim, met: Number.isFinite(found) && found >= least && found <= most };
}

function aimText({ least, most }: Aim): string {
  if (least === undefined) return `at most ${most}`;
  return most === undefined ? `at least ${least}` : `${least} to ${most}`;
}

/** A heading and a row of text for each target. */
export function targetRows(targets: readonly Target[]): string[][] {
  const rows = targets.map((each) => {
    const found = Number.isFinite(each.found) ? String(Number(each.found.toFixed(2))) : "none";
    return [each.what, found, aimText(each), each.met ? "met" : "MISSED"];
  });
  return [["target", "found", "aim", ""], ...rows];
}
