// For the `jsc` shell: lets the autopilot play one minute from a state, and prints the milliseconds and the checksum.
/* global arguments, preciseTime, readFile */
const [wasmPath, statePath] = arguments;
const core = new WebAssembly.Instance(new WebAssembly.Module(readFile(wasmPath, "binary"))).exports;
const constant = (name) => core[name].value;
const view = () => new DataView(core.memory.buffer);
const runField = (name) => view().getInt32(core.readRun() + constant(`offsetof_RunInfo_${name}`), true);

const state = readFile(statePath, "binary");
const inbox = core.inbox(state.length);
new Uint8Array(core.memory.buffer).set(state, inbox);
if (core.restore(state.length) < 0) throw new Error("The state was refused.");
const bytes = new Uint8Array(core.memory.buffer);

function pickCard() {
  const fields = { type: constant("CommandType.Pick"), serial: runField("offerSerial"), index: core.autopilotPick() };
  for (const [name, value] of Object.entries(fields)) {
    view().setInt32(constant("COMMAND_PTR") + constant(`offsetof_Command_${name}`), value, true);
  }
  core.command();
}

const began = preciseTime();
for (let tick = 0; tick < 60 * constant("TICKS_PER_SECOND"); tick++) {
  const input = core.autopilotInput(0);
  bytes.copyWithin(constant("INPUTS_PTR"), input, input + constant("sizeof_Input"));
  core.step(1);
  while (runField("status") === constant("Status.Levelup")) pickCard();
}
const checksum = view().getBigUint64(core.checksum(), true).toString(16).padStart(16, "0");
print((preciseTime() - began) * 1000, checksum);
