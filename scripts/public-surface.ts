// Lists, one to a line, everything that programs can depend on. A release freezes the list, and it may only grow.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { createProgram } from "../host/node/program.ts";
import { readAbi, readEntryPoints } from "./abi-model.ts";
import { inCheckout } from "./generated.ts";

/** These two say which release it is, so they do change. */
const VERSIONS = ["ABI_VERSION", "RULES_VERSION"];

function abiSurface(): string[] {
  const { constants, enums, records } = readAbi();
  const { functions, addresses } = readEntryPoints();
  return [
    ...Object.entries(functions).map(([name, { params }]) => `function ${name}/${params.length}`),
    ...addresses,
    ...Object.entries(constants).map(([name, value]) => (VERSIONS.includes(name) ? name : `${name} = ${value}`)),
    ...Object.entries(enums).flatMap(([name, members]) =>
      Object.entries(members).map(([member, value]) => `${name}.${member} = ${value}`),
    ),
    ...Object.entries(records).flatMap(([name, { fields }]) =>
      Object.entries(fields).map(([field, { type, offset }]) => `${name}.${field}: ${type} at ${offset}`),
    ),
  ];
}

/** A type's own members, and the words of a union. */
function partsOf(type: ts.Type): string[] {
  if (type.isUnion()) return type.types.flatMap(partsOf);
  if (type.isStringLiteral()) return [` "${type.value}"`];
  const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
  return isObject ? type.getProperties().map(({ name }) => `.${name}`) : [];
}

function apiSurface(): string[] {
  const entry = inCheckout("host/index.ts");
  const options = {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2022.d.ts"],
    types: [],
    strict: true,
  };
  const program = ts.createProgram([entry], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    return ["", ...partsOf(checker.getDeclaredTypeOfSymbol(symbol))].map((part) => exported.name + part);
  });
}

function commandSurface(): string[] {
  return createProgram().commands.flatMap((command) => [
    command.name(),
    ...command.options.map(({ long }) => `${command.name()} ${long}`),
  ]);
}

export function publicSurface(): string[] {
  const { exports } = JSON.parse(readFileSync(inCheckout("package.json"), "utf8")) as { exports: object };
  const groups = { export: Object.keys(exports), api: apiSurface(), command: commandSurface(), abi: abiSurface() };
  return Object.entries(groups).flatMap(([group, names]) => [...new Set(names)].map((name) => `${group} ${name}`));
}
