import type { Language, Values } from "./language.ts";
import type { PlacesOf } from "./places.ts";

/** A message as code uses it: call it, with its places if it has any, for the words. */
export type Message<English extends string> =
  unknown extends PlacesOf<English> ? () => string : (places: PlacesOf<English>) => string;

export type Messages<English extends Record<string, string>> = {
  readonly [Key in keyof English]: Message<English[Key]>;
};

/** Turns an area's English into messages, which speak whatever `language` gives when they are called. */
export function bindMessages<const English extends Record<string, string>>(
  area: string,
  english: English,
  language: () => Language,
): Messages<English> {
  const bound = Object.entries(english).map(([name, source]) => {
    const key = `${area}.${name}`;
    return [name, (values?: Values) => language().message(key, source, values)];
  });
  return Object.fromEntries(bound);
}
