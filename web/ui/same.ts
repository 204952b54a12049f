// A screen describes all of itself in every frame. These find what has not changed, so that its work is not done again.

/** Whether two pieces of plain data are equal throughout. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((part, at) => same(part, b[at]));
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(left);
  for (const key of keys) if (left[key] !== right[key] && !same(left[key], right[key])) return false;
  return keys.length === Object.keys(right).length;
}

/** `next`, with each part that is equal to the part of `old` in its place replaced by that very part. */
export function sharing<Data>(next: Data, old: unknown): Data {
  if (next === old || typeof next !== "object" || typeof old !== "object" || !next || !old) return next;
  const [fresh, before] = [next as Record<string, unknown>, old as Record<string, unknown>];
  const keys = Object.keys(fresh);
  let isEqual = keys.length === Object.keys(before).length;
  const parts = keys.map((key) => {
    const part = sharing(fresh[key], before[key]);
    isEqual &&= part === before[key] && key in before;
    return part;
  });
  if (isEqual) return old as Data;
  return (Array.isArray(next) ? parts : Object.fromEntries(keys.map((key, at) => [key, parts[at]]))) as Data;
}

interface Memory<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function remember<Key, Value>(memory: Memory<Key, Value>, key: Key, work: () => Value): Value {
  if (!memory.has(key)) memory.set(key, work());
  return memory.get(key) as Value;
}
