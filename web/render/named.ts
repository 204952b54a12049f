/** Looks up a name from a bible, which could be any word, "constructor" included. */
export function named<Value>(table: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.keys(table).includes(name) ? table[name] : undefined;
}

/** The key under which a pair of elements is listed, whichever comes first. */
export function pairName(first: string, second: string): string {
  return [first, second].sort().join("+");
}
