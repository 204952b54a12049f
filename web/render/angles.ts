export const TAU = Math.PI * 2;
/** The y axis points down. */
export const TWELVE_O_CLOCK = -TAU / 4;

export const radians = (degrees: number): number => (degrees / 360) * TAU;
