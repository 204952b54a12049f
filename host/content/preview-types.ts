import type { UpgradeChange, UpgradeEffects } from "../core/types.ts";

/** A change with its parts still apart, for a panel that words it with names and icons. Strings are ids. */
export type DetailedChange = UpgradeChange &
  (
    | { kind: "newWeapon" }
    /** `target` is the weapon; `mod` is null for its evolution. */
    | { kind: "rule"; mod: string | null }
    /** `target` is the element; `next.mod` is null for an evolution. */
    | {
        kind: "wallet";
        before: number;
        after: number;
        next: { weapon: string; mod: string | null; amount: number } | null;
      }
    /** `target` is the stat for a `stat`. */
    | { kind: "stat" | "hull" | "shield" | "gold"; before: number; after: number }
    /** `target` is the new aim mode. */
    | { kind: "aim"; before: string }
  );

export interface DetailedEffects extends UpgradeEffects {
  changes: DetailedChange[];
}
