// The ABI as a C header: constants, enums, records and the list of functions.
import type { AbiModel, FunctionModel, RecordModel } from "./abi-model.ts";

const C_TYPES: Record<string, string> = {
  u8: "uint8_t",
  i8: "int8_t",
  u16: "uint16_t",
  i16: "int16_t",
  u32: "uint32_t",
  i32: "int32_t",
  f32: "float",
  f64: "double",
};

const upperSnake = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();

const comment = (doc: string | undefined, indent = ""): string[] => (doc ? [`${indent}/* ${doc} */`] : []);

const byName = <T>(table: Record<string, T>): [string, T][] =>
  Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1));

function enumLines(name: string, members: Record<string, number>, docs: AbiModel["docs"]): string[] {
  const lines = Object.entries(members).flatMap(([member, n]) => [
    ...comment(docs[`${name}.${member}`], "  "),
    `  SW_${upperSnake(name)}_${upperSnake(member)} = ${n},`,
  ]);
  return [...comment(docs[name]), `enum Sw${name} {`, ...lines, "};", ""];
}

function recordLines(name: string, { size, doc, fields }: RecordModel): string[] {
  const members = Object.entries(fields).flatMap(([field, model]) => [
    ...comment(model.doc, "  "),
    `  ${C_TYPES[model.type]} ${field};`,
  ]);
  // No record has padding, so the right size means that every field is at its offset.
  const assertion = `static_assert(sizeof(Sw${name}) == ${size}, "Sw${name} has no padding");`;
  return [...comment(doc), `typedef struct Sw${name} {`, ...members, `} Sw${name};`, assertion, ""];
}

function functionLines(functions: Record<string, FunctionModel>): string[] {
  const entries = Object.entries(functions).flatMap(([name, { params, doc }]) => [
    ...comment(doc, "  "),
    `  X${params.length}(${[name, ...params].join(", ")})`,
  ]);
  return [
    "/* The functions, by their number of arguments. Each takes and returns int32_t; a negative result is a negated SwFault. */",
    ["#define SW_FUNCTIONS(X0, X1, X2)", ...entries].join(" \\\n"),
  ];
}

export function cHeader(
  { constants, enums, records, docs }: AbiModel,
  functions: Record<string, FunctionModel>,
): string {
  return [
    "/* The ABI of the Shardwake core, for little-endian C11 and C++11. Generated from its definition: do not edit. */",
    "#ifndef SHARDWAKE_H",
    "#define SHARDWAKE_H",
    "",
    "#include <assert.h>",
    "#include <stdint.h>",
    "",
    ...byName(constants).flatMap(([name, value]) => [
      ...comment(docs[name]),
      `#define SW_${name} ${value < 0 ? `(${value})` : value}`,
    ]),
    "",
    ...byName(enums).flatMap(([name, members]) => enumLines(name, members, docs)),
    ...Object.entries(records).flatMap(([name, record]) => recordLines(name, record)),
    ...functionLines(functions),
    "",
    "#endif",
  ].join("\n");
}
