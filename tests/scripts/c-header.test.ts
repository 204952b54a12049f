import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readAbi, readEntryPoints } from "../../scripts/abi-model.ts";
import { cHeader } from "../../scripts/c-header.ts";

const abi = readAbi();
const { functions, addresses } = readEntryPoints();
const header = readFileSync("build/shardwake.h", "utf8");

test("the C header is what the sources say", () => {
  expect(header).toBe(`${cHeader(abi, functions)}\n`);
});

test("it gives each constant and enum member a name of its own, and can list every function", () => {
  const names = [...header.matchAll(/^(?:#define| ) (SW_\w+) /gm)].map(([, name]) => name);
  const members = Object.values(abi.enums).flatMap(Object.keys);
  expect(new Set(names).size).toBe(Object.keys(abi.constants).length + members.length);
  expect(header.match(/^ {2}X[012]\(/gm)).toHaveLength(Object.keys(functions).length);
});

test("it says what constants, enums and their members mean, which the manual leaves to it", () => {
  expect(header).toMatch(/\/\* Four hours\..*\*\/\n#define SW_MAX_RUN_TICKS /);
  expect(header).toMatch(/\/\* Each comment names the fields of `Command`.*\*\/\nenum SwCommandType /);
  expect(header).toMatch(/\/\* pilot, serial; index: .*\*\/\n {2}SW_COMMAND_TYPE_PICK /);
});

test("the manual covers every function, address, record, enum and fault of the ABI", () => {
  const manual = readFileSync("docs/embedding.md", "utf8");
  const calls = Object.entries(functions).map(([name, { params }]) => `${name}(${params.join(", ")})`);
  const names = [...calls, ...addresses, ...[abi.records, abi.enums].flatMap(Object.keys)];
  const faults = Object.keys(abi.enums.Fault!).slice(1);
  expect([...names, ...faults].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
