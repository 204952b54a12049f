// Release 1, built from its commit, so that it can be measured in the same run as the present code.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { inCheckout } from "../../scripts/generated.ts";
import { runTool } from "../../scripts/run-tool.ts";

const COMMIT = "bb33d9b4ac2026277869abbef58d54b784371eef";
const PATH = "build/release-1";
const FOLDER = inCheckout(PATH);

/** Returns its folder. It needs the repository's history, and uses the packages installed here. */
export async function builtRelease1(): Promise<string> {
  if (!existsSync(FOLDER)) {
    const archive = execFileSync("git", ["archive", COMMIT], { cwd: inCheckout("."), maxBuffer: Infinity });
    mkdirSync(FOLDER, { recursive: true });
    execFileSync("tar", ["-x"], { cwd: FOLDER, input: archive });
    symlinkSync(inCheckout("node_modules"), inCheckout(`${PATH}/node_modules`), "junction");
  }
  await runTool(`tsx ${PATH}/scripts/build.ts`);
  return FOLDER;
}
