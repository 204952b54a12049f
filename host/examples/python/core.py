"""One instance of the core on Wasmtime, with its records readable by name."""

import ctypes
import functools
import json
import struct
import sys
from pathlib import Path
from types import SimpleNamespace

import wasmtime

FORMATS = {"u8": "B", "i8": "b", "u16": "H", "i16": "h", "u32": "I", "i32": "i", "f32": "f", "f64": "d"}


class Core:
    """`core.step(1)` calls a function of the ABI, and `core["Status.Running"]` reads an exported constant."""

    def __init__(self, wasm_path):
        """abi.json, which gives the type of each field, lies beside the module."""
        self.abi = json.loads(Path(wasm_path).with_name("abi.json").read_text(encoding="utf-8"))
        self.store = wasmtime.Store()
        module = wasmtime.Module.from_file(self.store.engine, str(wasm_path))
        self.exports = wasmtime.Instance(self.store, module, []).exports(self.store)
        for name in self.abi["functions"]:
            setattr(self, name, functools.partial(self.exports[name], self.store))
        self.layouts = {
            name: (struct.Struct("<" + "".join(FORMATS[field["type"]] for field in fields.values())), list(fields))
            for name, fields in ((name, record["fields"]) for name, record in self.abi["records"].items())
        }

    @functools.cache
    def __getitem__(self, name):
        return self.exports[name].value(self.store)

    def accepted(self, result, what):
        """What a function returned, unless that is a refusal."""
        if result < 0:
            fault = next(name for name, value in self.abi["enums"]["Fault"].items() if value == -result)
            print(f"{what}: the core refused with {fault}", file=sys.stderr)
            sys.exit(2)
        return result

    def pointer(self, address):
        """Good until the next call, which may grow the memory and move it."""
        return ctypes.addressof(self.exports["memory"].data_ptr(self.store).contents) + self.accepted(address, "a query")

    def get(self, address, length):
        return ctypes.string_at(self.pointer(address), length)

    def put(self, address, data):
        ctypes.memmove(self.pointer(address), data, len(data))

    def text(self, address):
        return ctypes.string_at(self.pointer(address)).decode("utf-8")

    def hash(self, address):
        return self.get(address, 8)[::-1].hex()

    def read(self, record, address, index=0):
        layout, names = self.layouts[record]
        data = self.get(self.accepted(address, record) + index * self["sizeof_" + record], layout.size)
        return SimpleNamespace(**dict(zip(names, layout.unpack(data))))

    def write(self, record, address, *in_order, **by_name):
        """Fields that are not given become zero."""
        layout, names = self.layouts[record]
        fields = {**dict(zip(names, in_order)), **by_name}
        self.put(address, layout.pack(*(fields.get(name, 0) for name in names)))

    def steer(self, seat):
        """Gives a pilot the stick that the autopilot would. Does nothing for an empty seat."""
        suggested, size = self.autopilotInput(seat), self["sizeof_Input"]
        if suggested > 0:
            self.put(self["INPUTS_PTR"] + seat * size, self.get(suggested, size))
