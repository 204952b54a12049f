// The English words for amounts of content, which previews and descriptions share.

/** A stat's value as players read it: 1.2 is `120%` for a percent stat. */
export function statText(value: number, format: string | undefined): string {
  return format === "percent" ? `${Number((value * 100).toFixed(1))}%` : String(Number(value.toFixed(2)));
}

/** `+4 Fire, +2 Light`. */
export function bundleText(crystals: readonly number[], elementNames: readonly string[]): string {
  return crystals.flatMap((amount, row) => (amount > 0 ? [`+${amount} ${elementNames[row]}`] : [])).join(", ");
}
