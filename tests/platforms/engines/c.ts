// The scalar core through wasm2c, built with the example's own Makefile.
import { existsSync } from "node:fs";
import { inCheckout } from "../../../scripts/generated.ts";
import { execute, judgeHost, outputOf, packagesLacking, scratchPath, shipped, type Engine } from "../engine.ts";

const ARM_GCC = "aarch64-linux-gnu-gcc";
const ARM_C_LIBRARY = "/usr/aarch64-linux-gnu/lib/libc.a";

interface Target {
  name: string;
  folder: string;
  compiler: string;
  /** Variables for make. */
  settings: string[];
  emulator?: string;
  lacks(): string[];
}

export interface CEngine extends Engine {
  /** Builds one of the example's programs, and gives the command that runs it. */
  build(program: "pins" | "play"): Promise<string[]>;
}

function cEngine({ name, folder, compiler, settings, emulator, lacks }: Target): CEngine {
  const out = scratchPath(folder);
  let made: Promise<string> | undefined;
  const build = async (program: string): Promise<string[]> => {
    made ??= outputOf(["make", "-C", inCheckout("host/examples/c"), `OUT=${out}`, `CC=${compiler}`, ...settings]);
    await made;
    return [...(emulator ? [emulator] : []), `${out}/${program}`];
  };
  const slow = emulator !== undefined;
  return {
    name,
    slow,
    scalarOnly: true,
    lacks: () => [...packagesLacking({ wasm2c: "wabt", make: "make" }), ...lacks()],
    build,
    async play(pins) {
      const finished = await execute([...(await build("pins")), shipped("pins.txt"), ...(slow ? ["--quick"] : [])]);
      const version = `gcc ${(await outputOf([compiler, "-dumpfullversion"])).trim()}`;
      return { version, results: judgeHost(pins, "scalar", finished) };
    },
  };
}

export const nativeC = cEngine({
  name: `C on ${process.arch}`,
  folder: "native",
  compiler: "gcc",
  settings: ["CFLAGS=-O2"],
  lacks: () => packagesLacking({ gcc: "gcc" }),
});

const ARM: Omit<Target, "name" | "folder"> = {
  compiler: ARM_GCC,
  // The least optimisation under which gcc fuses, which halves the time that it takes to build.
  settings: ["CFLAGS=-O1 -fexpensive-optimizations", "LDFLAGS=-static"],
  emulator: "qemu-aarch64",
  lacks: () => [
    ...packagesLacking({ [ARM_GCC]: "gcc-aarch64-linux-gnu", "qemu-aarch64": "qemu-user" }),
    ...(existsSync(ARM_C_LIBRARY) ? [] : ["libc6-dev-arm64-cross"]),
  ],
};

export const armC = cEngine({ ...ARM, name: "C on Arm64, under qemu", folder: "arm64" });

/** The same but for one flag. Every Arm64 has the instruction, so this does not depend on the machine's processor. */
export const fusedC = cEngine({
  ...ARM,
  name: "C on Arm64 with fused multiply-add",
  folder: "arm64-fused",
  settings: [...ARM.settings, "CONTRACT=fast"],
});
