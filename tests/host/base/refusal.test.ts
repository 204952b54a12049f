import { expect, test } from "vitest";
import { show } from "../../../host/base/refusal.ts";

test.each([
  [{ seed: 7 }, "an object"],
  [new Map(), "a Map"],
  [new ArrayBuffer(8), "an ArrayBuffer"],
  [new Uint8Array(8), "a Uint8Array"],
  [Promise.resolve(), "a Promise"],
])("a refusal says what kind of object it found (%#)", (value, words) => {
  expect(show(value)).toBe(words);
});
