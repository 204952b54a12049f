// The package's own verifier, for an engine that is handed the pins and the cores as plain data.
import type { Pins } from "../../../host/pins/pins.ts";
import { verifyPins, type BuildResult } from "../../../host/pins/verify.ts";

export function verify(pins: Pins, cores: Record<string, number[]>): Promise<BuildResult[]> {
  const candidates = Object.entries(cores).map(([build, bytes]) => ({
    build,
    compile: () => WebAssembly.compile(new Uint8Array(bytes)),
  }));
  return verifyPins(pins, candidates);
}
