/** The places of the bits that are set among the lowest `count`. */
export function setBits(mask: number, count: number): number[] {
  const places = [];
  for (let bit = 0; bit < count; bit++) if (mask & (1 << bit)) places.push(bit);
  return places;
}
