import { ifAllowed } from "../platform/if-allowed.ts";

/** Names are chosen from a list, because a remote or a pad cannot type. */
export const CALL_SIGNS: readonly string[] = [
  ...["Altair", "Borealis", "Cinder", "Corvus", "Drift", "Echo", "Flare", "Halo", "Ion", "Juno", "Lyra", "Maple"],
  ...["Nadir", "Onyx", "Pulsar", "Quark", "Rigel", "Sable", "Talon", "Umbra", "Vega", "Wisp", "Yonder", "Zenith"],
];

const KEY = "shardwake.call-sign";

/** This tab's, which a reload keeps; else the last that was used on this device; else any. */
export function callSign(): string {
  const kept = ifAllowed(() => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
  return CALL_SIGNS.find((name) => name === kept) ?? freeCallSign([]);
}

export function freeCallSign(taken: readonly string[]): string {
  const free = CALL_SIGNS.filter((name) => !taken.includes(name));
  return free[Math.floor(Math.random() * free.length)] ?? "";
}

export function rememberCallSign(name: string): void {
  ifAllowed(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(KEY, name)));
}
