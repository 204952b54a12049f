// Reads the ABI from its one definition: assembly/abi.ts, assembly/records.ts and the exports of assembly/index.ts.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import * as abi from "../assembly/abi.ts";

const FIELD_BYTES: Record<string, number> = { u8: 1, i8: 1, u16: 2, i16: 2, u32: 4, i32: 4, f32: 4, f64: 8 };

export interface FieldModel {
  type: string;
  offset: number;
  doc?: string;
}

export interface RecordModel {
  size: number;
  doc?: string;
  fields: Record<string, FieldModel>;
}

export interface FunctionModel {
  /** Every parameter and result is an i32. */
  params: string[];
  doc?: string;
}

export interface AbiModel {
  constants: Record<string, number>;
  enums: Record<string, Record<string, number>>;
  records: Record<string, RecordModel>;
  /** The comments on constants, enums and their members, by names such as `MAX_PILOTS`, `Table` and `Table.Mod`. */
  docs: Record<string, string>;
}

const sourcePath = (name: string): string => fileURLToPath(new URL(`../assembly/${name}`, import.meta.url));

function docOf(node: ts.Node): string | undefined {
  const [doc] = ts.getJSDocCommentsAndTags(node);
  return ts.getTextOfJSDocComment(doc?.comment)?.replace(/\s+/g, " ");
}

function readRecord(name: string, declaration: ts.ClassDeclaration): RecordModel {
  const fields: Record<string, FieldModel> = {};
  let size = 0;
  for (const member of declaration.members.filter(ts.isPropertyDeclaration)) {
    const field = member.name.getText();
    const type = member.type?.getText() ?? "";
    const bytes = FIELD_BYTES[type];
    if (bytes === undefined) throw new Error(`records.ts: ${name}.${field} has the type "${type}", not a number's`);
    if (size % bytes !== 0) throw new Error(`records.ts: ${name}.${field} would need padding before it`);
    fields[field] = { type, offset: size, doc: docOf(member) };
    size += bytes;
  }
  return { size, doc: docOf(declaration), fields };
}

function statementsOf(name: string): readonly ts.Statement[] {
  const path = sourcePath(name);
  return ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true).statements;
}

function readDocs(): AbiModel["docs"] {
  const docs: AbiModel["docs"] = {};
  const note = (name: string, node: ts.Node): void => {
    const doc = docOf(node);
    if (doc) docs[name] = doc;
  };
  const statements = statementsOf("abi.ts");
  for (const { declarationList } of statements.filter(ts.isVariableStatement)) {
    for (const constant of declarationList.declarations) note(constant.name.getText(), constant);
  }
  for (const declaration of statements.filter(ts.isEnumDeclaration)) {
    note(declaration.name.text, declaration);
    for (const member of declaration.members) note(`${declaration.name.text}.${member.name.getText()}`, member);
  }
  return docs;
}

function readRecords(): AbiModel["records"] {
  return Object.fromEntries(
    statementsOf("records.ts")
      .filter(ts.isClassDeclaration)
      .map((declaration) => {
        const name = declaration.name?.text ?? "";
        return [name, readRecord(name, declaration)];
      }),
  );
}

export function readAbi(): AbiModel {
  const model: AbiModel = { constants: {}, enums: {}, records: readRecords(), docs: readDocs() };
  for (const [name, value] of Object.entries(abi)) {
    if (typeof value === "number") model.constants[name] = value;
    else model.enums[name] = Object.fromEntries(Object.entries(value).filter(([, n]) => typeof n === "number"));
  }
  return model;
}

/** The functions that the core exports, and the globals that hold its fixed addresses. */
export function readEntryPoints(): { functions: Record<string, FunctionModel>; addresses: string[] } {
  const path = sourcePath("index.ts");
  const program = ts.createProgram([path], { noLib: true, types: [], allowImportingTsExtensions: true });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(path);
  const module = source && checker.getSymbolAtLocation(source);
  const functions: Record<string, FunctionModel> = {};
  const addresses: string[] = [];
  for (const symbol of module ? checker.getExportsOfModule(module) : []) {
    const { valueDeclaration } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    if (symbol.name.endsWith("_PTR")) addresses.push(symbol.name);
    if (!valueDeclaration || !ts.isFunctionDeclaration(valueDeclaration)) continue;
    const params = valueDeclaration.parameters.map(({ name }) => name.getText());
    functions[symbol.name] = { params, doc: docOf(valueDeclaration) };
  }
  return { functions, addresses };
}
