// Reads the places of an ICU message at compile time, so that a call with a missing or misspelt one does not build.

type Not<Flag extends boolean> = Flag extends true ? false : true;

/** A plain place takes text only, which makes every number say how it is written. */
type ValueOf<Kind extends string> = Kind extends `${"number" | "plural" | "selectordinal"}${string}`
  ? number
  : Kind extends `${"date" | "time"}${string}`
    ? Date | number
    : string;

/** `Rest` begins just inside a place's brace. */
type PlaceAt<Rest extends string> = Rest extends `${infer Head}}${string}`
  ? Head extends `${infer Name}, ${infer Kind}`
    ? Record<Name, ValueOf<Kind>>
    : Record<Head, string>
  : never;

// Places hold branches and branches hold places, so every brace, opening or closing, switches between the two.
type InPlaceAfter<Text extends string, InPlace extends boolean> = Text extends `${string}}${infer Rest}`
  ? InPlaceAfter<Rest, Not<InPlace>>
  : InPlace;

/** The values that a message needs, or `unknown` if it has no places. */
export type PlacesOf<
  Message extends string,
  InPlace extends boolean = false,
  Found = unknown,
> = Message extends `${infer Before}{${infer Rest}`
  ? InPlaceAfter<Before, InPlace> extends true
    ? PlacesOf<Rest, false, Found>
    : PlacesOf<Rest, true, Found & PlaceAt<Rest>>
  : Found;
