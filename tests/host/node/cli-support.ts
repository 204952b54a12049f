import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished, vi } from "vitest";
import { runProgram } from "../../../host/node/program.ts";

export interface Printed {
  code: number;
  out: string;
  err: string;
}

/** Runs the command in this process, which is many times quicker than starting another. */
export async function shardwake(...args: string[]): Promise<Printed> {
  const printed = { out: "", err: "" };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation((text) => Boolean((printed.out += String(text)))),
    vi.spyOn(process.stderr, "write").mockImplementation((text) => Boolean((printed.err += String(text)))),
  ];
  try {
    await runProgram(args);
    return { code: Number(process.exitCode ?? 0), ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
  }
}

/** A folder that lasts as long as the test file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "shardwake-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a Node script that serves until the test ends, and gives the address that it prints. */
export function serve(args: string[], cwd?: string): Promise<string> {
  // Vite colours its address when it runs in CI.
  const env = { ...process.env, NO_COLOR: "1" };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", (code) => reject(new Error(`${args[0]} ended with code ${code}`)));
    child.stdout.on("data", (text: Buffer) => {
      const [address] = /http:\/\/\S+/.exec(String(text)) ?? [];
      if (address) resolve(address);
    });
  });
}
