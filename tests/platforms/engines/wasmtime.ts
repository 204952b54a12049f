import { spawnSync } from "node:child_process";
import { inCheckout } from "../../../scripts/generated.ts";
import { CORE_FILES, execute, judgeHost, outputOf, shipped, type Engine, type Finished } from "../engine.ts";

/** `.ci/run` installs Wasmtime into build/python. One that Python finds by itself does as well. */
export const PYTHON_ENV = { PYTHONPATH: inCheckout("build/python"), PYTHONDONTWRITEBYTECODE: "1" };

export function python(script: string, ...args: string[]): Promise<Finished> {
  return execute(["python3", inCheckout(`host/examples/python/${script}`), ...args], PYTHON_ENV);
}

export const wasmtime: Engine = {
  name: "Wasmtime, from Python",
  lacks() {
    const { status } = spawnSync("python3", ["-c", "import wasmtime"], { env: { ...process.env, ...PYTHON_ENV } });
    return status === 0
      ? []
      : ["wasmtime (pip install --target build/python -r host/examples/python/requirements.txt)"];
  },
  async play(pins) {
    const results = [];
    for (const [build, core] of Object.entries(CORE_FILES)) {
      results.push(...judgeHost(pins, build, await python("pins.py", core, shipped("pins.txt"))));
    }
    const askVersion = "from importlib.metadata import version; print(version('wasmtime'))";
    return { version: (await outputOf(["python3", "-c", askVersion], PYTHON_ENV)).trim(), results };
  },
};
