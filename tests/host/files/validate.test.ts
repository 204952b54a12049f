import { expect, test } from "vitest";
import { z } from "zod";
import { checkVersion, validate } from "../../../host/files/validate.ts";
import { expectRefusal, refusalOf } from "../support.ts";

const item = z.strictObject({ id: z.string(), cost: z.int().min(1).max(9), tab: z.enum(["a", "b"]).default("a") });
const schema = z.strictObject({ items: z.array(item).min(1) });

test.each([
  [{ items: [{ id: "x", cost: 12 }] }, "items[0].cost: found 12; allowed: a whole number from 1 to 9"],
  [{ items: [{ id: "x", cost: "3" }] }, 'items[0].cost: found "3"; allowed: a whole number from 1 to 9'],
  [{ items: [{ id: "x", cost: 1, tab: "c" }] }, 'items[0].tab: found "c"; allowed: one of a, b'],
  [{ items: [{ id: "x", csot: 1 }] }, 'items[0]: found the unknown key "csot"; allowed: one of id, cost, tab'],
  [{ items: [{ cost: 1 }] }, "items[0].id: found nothing; allowed: text"],
  [{ items: [] }, "items: found a list of 0; allowed: a list of at least 1"],
])("a refusal names the file, the path, what was found and what is allowed: %j", async (value, message) => {
  const error = await refusalOf(() => validate(schema, value, "shop.json", "BAD_FILE"));
  expect(error.message).toBe(`shop.json: ${message}`);
});

test("checking stops at the first broken entry of a long list", async () => {
  let visited = 0;
  const counted = z.array(z.preprocess((value) => (visited++, value), item));
  await refusalOf(() => validate(counted, new Array(1000).fill({}), "shop.json", "BAD_FILE"));
  expect(visited).toBe(1);
});

test("a newer version is told apart from a broken one", async () => {
  await expectRefusal(() => checkVersion(3, 2, "save", "BAD_SAVE"), "NEWER_VERSION", "version 3", "up to 2");
  await expectRefusal(() => checkVersion("1", 2, "save", "BAD_SAVE"), "BAD_SAVE", 'found "1"');
});
