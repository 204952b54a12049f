"""Plays two minutes of Survival: rerolls the first offer, skips the second, then previews and picks the best card."""

import argparse
import itertools

from core import Core

SEED = 7
SECONDS = 120


def row_of(core, table, wanted):
    number = core["Table." + table]
    return [core.text(core.rowId(number, row)) for row in range(core.rowCount(number))].index(wanted)


def say(core, card, function, *arguments):
    """The functions about a card all read it from one place."""
    core.write("Card", core["CARD_PTR"], **vars(card))
    return core.text(function(*arguments))


def print_card(core, seat, card):
    print("  pick", say(core, card, core.cardName))
    for call in [[core.cardText], [core.cardPrice], [core.cardChanges, seat], [core.cardFigures, seat]]:
        for line in say(core, card, *call).splitlines():
            print("   ", line)


def answer_offer(core, run, action):
    cards = [core.read("Card", core.readOffer(), place) for place in range(core["OFFER_SIZE"])]
    best = core.autopilotPick()
    print(f"tick {run.tick}:", " | ".join(say(core, card, core.cardName) for card in cards))
    if action == "Pick":
        print_card(core, run.offerPilot, cards[best])
    else:
        print(" ", action.lower())
    command = core["CommandType." + action]
    core.write("Command", core["COMMAND_PTR"], type=command, pilot=run.offerPilot, serial=run.offerSerial, index=best)
    core.accepted(core.command(), action)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wasm", help="core.wasm or core-scalar.wasm")
    parser.add_argument("pack", nargs="?", help="content from `shardwake pack`", type=argparse.FileType("rb"))
    options = parser.parse_args()

    core = Core(options.wasm)
    if options.pack:
        pack = options.pack.read(core["MAX_PACK_BYTES"] + 1)
        core.put(core.inbox(len(pack)), pack)
        core.accepted(core.loadPack(len(pack)), options.pack.name)
    mode = row_of(core, "Mode", "survival")
    core.write("Setup", core["SETUP_PTR"], seed=SEED, mode=mode, ruleset=core["Ruleset.Crystals"])
    core.put(core["SHOP_PTR"] + row_of(core, "ShopItem", "levelup-reroll"), bytes([1]))
    core.accepted(core.start(), "start")

    actions = itertools.chain(["Reroll", "Skip"], itertools.repeat("Pick"))
    while True:
        run = core.read("RunInfo", core.readRun())
        if run.status == core["Status.Levelup"]:
            answer_offer(core, run, next(actions))
        elif run.status == core["Status.Running"] and run.tick < SECONDS * core["TICKS_PER_SECOND"]:
            core.steer(0)
            core.step(1)
        else:
            break
    print(f"tick {run.tick}: {run.kills} kills, full checksum {core.hash(core.fullChecksum())}")


if __name__ == "__main__":
    main()
