import fc from "fast-check";
import { expect, test } from "vitest";
import { CardKind, MAX_BUNDLE_AMOUNT } from "../../../assembly/abi.ts";
import { CardIdError, formatCard, parseCard } from "../../../host/content/card-id.ts";
import { cardIdsOf } from "../../../host/content/layout/walk.ts";
import { bible, NAMED_CARDS } from "../../assembly/support/content.ts";

const ids = cardIdsOf(bible);

test("every named card has a record of its own, which gives its id back", () => {
  const cards = NAMED_CARDS.map((id) => parseCard(id, ids));
  expect(cards.map((card) => formatCard(card, ids))).toEqual(NAMED_CARDS);
  expect(new Set(cards.map((card) => JSON.stringify(card))).size).toBe(cards.length);
});

test("a bundle names its elements in the bible's order", () => {
  expect(parseCard("crystals:fire=4,light=2", ids)).toEqual({
    kind: CardKind.Crystals,
    index: 0,
    mod: 0,
    crystals: [4, 0, 0, 0, 2, 0],
  });
});

test("any bundle survives being written and read", () => {
  const amounts = fc.array(fc.oneof(fc.constant(0), fc.nat(MAX_BUNDLE_AMOUNT)), { minLength: 6, maxLength: 6 });
  const survives = (crystals: number[]): void => {
    const card = { kind: CardKind.Crystals, index: 0, mod: 0, crystals };
    expect(parseCard(formatCard(card, ids), ids)).toEqual(card);
  };
  fc.assert(
    fc.property(
      amounts.filter((crystals) => crystals.some(Boolean)),
      survives,
    ),
    { seed: 1 },
  );
});

test.each([
  ["", 'no upgrade ""'],
  ["#skip", 'no upgrade "#skip"'],
  ["Damage", 'no upgrade "Damage"'],
  ["weapon:", 'no weapon ""'],
  ["weapon:orbit:shard", "a card id is"],
  ["wm:orbit", "a card id is"],
  ["wm:orbit:shard:2", "a card id is"],
  ["wm:blaster:shard", 'no blaster mod "shard"'],
  ["aim:up", 'no aim mode "up"'],
  ["gem:1", "a card id is"],
  ["crystals:", "must be <element>="],
  ["crystals:fire=0", "from 1 to 9999"],
  ["crystals:fire=04", "from 1 to 9999"],
  ["crystals:fire=1.5", "from 1 to 9999"],
  ["crystals:fire=10000", "from 1 to 9999"],
  ["crystals:fire=1,", "must be <element>="],
  ["crystals:mud=1", 'no element "mud"'],
  ["crystals:light=2,fire=4", "in the order fire, cold"],
  ["crystals:fire=1,fire=1", "must come once"],
])('"%s" is refused: %s', (id, cause) => {
  expect(() => parseCard(id, ids)).toThrow(CardIdError);
  expect(() => parseCard(id, ids)).toThrow(cause);
});
