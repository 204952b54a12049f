/** Gives a whole number below `sides`. */
export type Dice = (sides: number) => number;

/** Dice that always fall the same way for the same words, so that what they decide need not be remembered. */
export function diceFor(...words: (string | number)[]): Dice {
  let state = 0x811c9dc5;
  for (const letter of words.join("/")) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    return Math.floor(((mixed >>> 0) / 2 ** 32) * sides);
  };
}

export const oneOf = <Item>(items: readonly Item[], dice: Dice): Item => items[dice(items.length)] as Item;
