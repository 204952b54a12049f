import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readAbi, readEntryPoints } from "../../scripts/abi-model.ts";

const abi = readAbi();
const { functions, addresses } = readEntryPoints();

test("abi.json is what the sources say", () => {
  expect(JSON.parse(readFileSync("build/abi.json", "utf8"))).toMatchObject(
    JSON.parse(JSON.stringify({ ...abi, functions })),
  );
});

describe.each(["core.wasm", "core-scalar.wasm"])("%s", async (name) => {
  const { exports } = (await WebAssembly.instantiate(readFileSync(`build/${name}`))).instance;
  const global = (key: string): unknown => (exports[key] as WebAssembly.Global | undefined)?.value;

  test("exports each constant and enum member with its value", () => {
    for (const [key, value] of Object.entries(abi.constants)) expect(global(key), key).toBe(value);
    for (const [key, members] of Object.entries(abi.enums)) {
      for (const [member, value] of Object.entries(members)) expect(global(`${key}.${member}`), member).toBe(value);
    }
  });

  test("lays each record out as abi.json says", () => {
    for (const [record, { size, fields }] of Object.entries(abi.records)) {
      expect(global(`sizeof_${record}`), record).toBe(size);
      for (const [field, { offset }] of Object.entries(fields))
        expect(global(`offsetof_${record}_${field}`)).toBe(offset);
    }
  });

  test("has the functions and addresses that abi.json lists, and no other function", () => {
    const arities = Object.entries(exports).flatMap(([key, value]) =>
      typeof value === "function" ? [[key, value.length]] : [],
    );
    const listed = Object.entries(functions).map(([key, { params }]) => [key, params.length]);
    expect(Object.fromEntries(arities)).toEqual(Object.fromEntries(listed));
    for (const address of addresses) expect(global(address), address).toBeGreaterThan(0);
  });
});
