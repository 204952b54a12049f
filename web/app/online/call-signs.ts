/** Names are chosen from a list, because a remote or a pad cannot type. */
export const CALL_SIGNS: readonly string[] = [
  ...["Altair", "Borealis", "Cinder", "Corvus", "Drift", "Echo", "Flare", "Halo", "Ion", "Juno", "Lyra", "Maple"],
  ...["Nadir", "Onyx", "Pulsar", "Quark", "Rigel", "Sable", "Talon", "Umbra", "Vega", "Wisp", "Yonder", "Zenith"],
];

let chosen: string | undefined;

/** The last that was chosen on this page, else any. */
export function callSign(): string {
  return (chosen ??= CALL_SIGNS[Math.floor(Math.random() * CALL_SIGNS.length)] ?? "Pilot");
}

export function rememberCallSign(name: string): void {
  chosen = name;
}
