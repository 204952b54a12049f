"""Plays the pins' flat form and prints the trace that `shardwake verify --trace` judges."""

import argparse
import json
import sys

from core import Core

FORMAT = "1"


def check(core, pin, pinned):
    """Returns whether the full checksum is the pinned one."""
    run, pilot = core.read("RunInfo", core.readRun()), core.read("PilotInfo", core.readPilot(0))
    full = core.hash(core.fullChecksum())
    sections = [core.hash(core.sectionChecksum(section)) for section in range(core["SECTION_COUNT"])]
    print(pin, run.tick, run.kills, pilot.level, core.hash(core.checksum()), full, *sections)
    return full == pinned[4]


def perform(core, word, numbers):
    """`numbers` holds the line's numbers, then zeros. A refusal is ignored: it shows at the next check."""
    if word == "shop":
        core.put(core["SHOP_PTR"], bytes(numbers[: core["MAX_SHOP_ITEMS"]]))
    elif word == "start":
        core.write("Setup", core["SETUP_PTR"], *numbers)
        core.start()
    elif word == "card":
        core.write("Card", core["CARD_PTR"], *numbers)
    elif word == "command":
        core.write("Command", core["COMMAND_PTR"], *numbers)
        core.command()
    elif word == "step":
        for seat in range(core["MAX_PILOTS"]):
            core.write("Input", core["INPUTS_PTR"] + seat * core["sizeof_Input"], *numbers[1 + 2 * seat :])
        core.step(numbers[0])
    elif word == "fly":
        for _ in range(numbers[0]):
            for seat in range(numbers[1]):
                core.steer(seat)
            core.step(1)
    else:
        raise ValueError(f"the flat form has no line {word}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="Exits with 1 if a checksum differs.")
    parser.add_argument("wasm", help="core.wasm or core-scalar.wasm")
    parser.add_argument("pins", help="pins.txt", type=argparse.FileType(encoding="utf-8"))
    parser.add_argument("--quick", action="store_true", help="play only the short pins")
    options = parser.parse_args()
    if options.pins.readline().split()[:2] != ["pins", FORMAT]:
        parser.error(f"{options.pins.name} is not the pins in format {FORMAT}")

    core, pin, agrees = Core(options.wasm), None, True
    for word, *rest in filter(None, map(str.split, options.pins)):
        if word == "pin":
            pin, length = rest
            if options.quick and length != "quick":
                break
        elif word == "check":
            agrees &= check(core, pin, rest)
        else:
            perform(core, word, [*map(json.loads, rest)] + [0] * core["MAX_SHOP_ITEMS"])
    sys.exit(0 if agrees else 1)


if __name__ == "__main__":
    main()
