import { sum } from "../../../host/base/sum.ts";
import type { Align, Justify } from "../widgets.ts";

/** What one child asks for along an axis. */
export interface Claim {
  readonly least: number;
  readonly wanted: number;
  readonly most?: number;
  readonly grow: number;
}

/** Gives every claim what it wants and the rest to those that grow. When short, each gives up the same share of its slack. */
export function share(claims: readonly Claim[], room: number): number[] {
  const spare = room - sum(claims.map((claim) => Math.max(claim.least, claim.wanted)));
  if (spare >= 0) return grow(claims, room);
  const slack = (claim: Claim): number => Math.max(0, claim.wanted - claim.least);
  const given = Math.min(1, -spare / sum(claims.map(slack)));
  return claims.map((claim) => claim.least + slack(claim) * (1 - given));
}

/** A claim that its share would take past a limit is fixed at that limit, and the others share again. */
function grow(claims: readonly Claim[], room: number): number[] {
  const perShare = (room - sum(claims.map((claim) => claim.wanted))) / (sum(claims.map((claim) => claim.grow)) || 1);
  const size = (claim: Claim): number => claim.wanted + claim.grow * perShare;
  const small = claims.find((claim) => claim.grow > 0 && size(claim) < claim.least);
  const fixed = small ?? claims.find((claim) => claim.grow > 0 && size(claim) > (claim.most ?? Infinity));
  if (!fixed) return claims.map(size);
  const wanted = small ? fixed.least : Math.max(fixed.least, fixed.most ?? 0);
  return grow(
    claims.map((claim) => (claim === fixed ? { ...claim, wanted, grow: 0 } : claim)),
    room,
  );
}

/** Where something starts when it is aligned in a room that is `spare` larger. */
export function offset(align: Align | Justify | undefined, spare: number): number {
  if (align === "end") return spare;
  return align === "center" || align === "stretch" ? spare / 2 : 0;
}

/** Where each of a series of lengths starts. */
export function spread(sizes: readonly number[], room: number, gap: number, justify: Justify | undefined): number[] {
  const spare = Math.max(0, room - sum(sizes) - gaps(sizes.length, gap));
  const step = gap + (justify === "between" && sizes.length > 1 ? spare / (sizes.length - 1) : 0);
  let at = offset(justify, spare);
  return sizes.map((size) => {
    const start = at;
    at += size + step;
    return start;
  });
}

export const gaps = (count: number, gap = 0): number => Math.max(0, count - 1) * gap;
