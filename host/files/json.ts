// The one JSON reader. It takes a file as people save it, and refuses what is ambiguous.
import { createScanner, printParseErrorCode, visit, type JSONVisitor, type ParseErrorCode } from "jsonc-parser";
import { ShardwakeError } from "../base/error.ts";
import { pathText, show } from "../base/refusal.ts";
import { tooCostlyToParse } from "./json-limits.ts";
import { decodeText, filledLines, type FileKind, type FileSource } from "./text.ts";
import { ValueBuilder, type Problem } from "./value-builder.ts";

/** A message shows no more of a path than this. */
const MAX_SHOWN_STEPS = 10;

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: "a number such as 0.25",
  UnexpectedEndOfNumber: "a number such as 0.25",
  PropertyNameExpected: "a key in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfComment: "the */ that ends this comment",
  UnexpectedEndOfString: "the double quote that ends this text",
  InvalidUnicode: "four hex digits after \\u",
  InvalidEscapeCharacter: "\\\\ for a backslash",
  InvalidCharacter: "text without control characters",
  InvalidSymbol: 'a JSON value or key: "text" in straight double quotes, a number, true, false, null, [ or {',
};

/** Parses text that is already decoded. `ownLine` is for text that is one line of a file of JSON Lines. */
function parseJson(text: string, file: string, kind: FileKind, ownLine?: number): unknown {
  const end = ownLine ? `the end of the line, but ${kind.noun} has one whole value on each` : "the end of the file";
  const excess = tooCostlyToParse(text);
  if (excess) throw new ShardwakeError(kind.code, `${file}${ownLine ? `:${ownLine}` : ""}: ${excess}`);
  const builder = new ValueBuilder();
  const check = (problem: Problem, line: number, column: number): void => {
    if (problem === undefined) return;
    const place = [
      `${file}:${line + (ownLine ?? 1)}:${column + 1}`,
      pathText(builder.path().slice(0, MAX_SHOWN_STEPS)),
    ];
    throw new ShardwakeError(kind.code, [...place.filter(Boolean), problem].join(": "));
  };
  const syntaxError = (code: ParseErrorCode, offset: number, length: number, line: number, column: number): void => {
    const found = offset >= text.length ? end : show(text.slice(offset, offset + (length || 1)));
    check(`found ${found}; expected ${EXPECTED[printParseErrorCode(code)] ?? "a value"}`, line, column);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: (_offset, _length, line, column) => check(builder.begin({}), line, column),
    onArrayBegin: (_offset, _length, line, column) => check(builder.begin([]), line, column),
    onObjectProperty: (key, _offset, _length, line, column) => check(builder.setKey(key), line, column),
    onLiteralValue: (value, _offset, _length, line, column) => check(builder.add(value), line, column),
    onObjectEnd: () => builder.end(),
    onArrayEnd: () => builder.end(),
    onError: syntaxError,
  };
  visit(text, visitor, { allowTrailingComma: true, allowEmptyContent: ownLine !== undefined });
  return builder.root;
}

/** Reads JSON in UTF-8 or UTF-16, with or without a byte order mark, comments and trailing commas. */
export function readJson(source: FileSource, file: string, kind: FileKind): unknown {
  const text = decodeText(source, file, kind);
  if (text.trim() === "") throw new ShardwakeError(kind.code, `${file}: the file is empty; expected ${kind.noun}`);
  return parseJson(text, file, kind);
}

/** Whether it begins an object and ends before that does. */
function isUnfinished(text: string): boolean {
  const scanner = createScanner(text, true);
  let depth = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text[scanner.getTokenOffset()];
    depth += Number(first === "{") - Number(first === "}");
    if (depth === 0) return false;
  }
  return depth > 0;
}

/**
 * Reads one value from each line that is not blank or only a comment. Lines count from 1.
 * @param onCutOff With it, a last line whose writer was stopped halfway is passed over, not refused.
 */
export function* readJsonLines(
  source: FileSource,
  file: string,
  kind: FileKind,
  onCutOff?: (line: number) => void,
): Generator<{ line: number; value: unknown }> {
  const lines = filledLines(decodeText(source, file, kind));
  for (const { line, text } of lines) {
    let value: unknown;
    try {
      value = parseJson(text, file, kind, line);
    } catch (refusal) {
      if (!onCutOff || !lines.next().done || tooCostlyToParse(text) || !isUnfinished(text)) throw refusal;
      onCutOff(line);
    }
    if (value !== undefined) yield { line, value };
  }
}
