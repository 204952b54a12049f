import { Option } from "commander";
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { Table } from "./html-report.ts";

export const EXIT = { success: 0, failedCheck: 1, badInput: 2 } as const;

export interface ReportOptions {
  json?: boolean;
}

export const jsonOption = (): Option => new Option("--json", "print the result as JSON");

/** Prints a command's result: the data with `--json`, else the lines for a reader. */
export function report({ json }: ReportOptions, data: unknown, lines: () => string[]): void {
  process.stdout.write(`${json ? JSON.stringify(data, null, 2) : lines().join("\n")}\n`);
}

/** For what is not the result, so that `--json` stays clean. */
export function warn(message: string): void {
  process.stderr.write(`shardwake: ${message}\n`);
}

/** The command ran, and what it checked is wrong. Bad input is a thrown `ShardwakeError` instead. */
export function failCheck(): void {
  process.exitCode = EXIT.failedCheck;
}

/** Rows in aligned columns. A column of numbers is set to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const column = (index: number): (string | number)[] => rows.map((row) => row[index] ?? "");
  const layouts = (rows[0] ?? []).map((_, index) => ({
    width: column(index).reduce<number>((widest, cell) => Math.max(widest, String(cell).length), 0),
    isNumeric: column(index).every((cell, row) => row === 0 || /^[-+]?[\d.,]+[%x]?$/.test(String(cell))),
  }));
  const padded = (cell: string | number, index: number): string => {
    const { width = 0, isNumeric } = layouts[index] ?? {};
    return isNumeric ? String(cell).padStart(width) : String(cell).padEnd(width);
  };
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}

/** Minutes and seconds, as in `12:05`. */
export function runTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Tables one under another, each with its title. */
export function titledTables(tables: readonly Table[]): string[] {
  return tables.flatMap(({ title, rows }, index) => [...(index > 0 ? [""] : []), title, ...table(rows)]);
}
