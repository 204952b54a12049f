"""Plays two minutes of Survival: rerolls the first offer, skips the second, then previews and picks the best card."""

import argparse
import itertools

from core import Core

SEED = 7
SECONDS = 120


def name_of(core, table, row):
    return core.text(core.rowName(core["Table." + table], row))


def evolution_name(core, weapon, is_second):
    if not is_second:
        return name_of(core, "Evolution", weapon)
    rows = range(core.rowCount(core["Table.SecondEvolution"]))
    return name_of(core, "SecondEvolution", next(row for row in rows if core.secondEvolutionWeapon(row) == weapon))


def row_of(core, table, wanted):
    number = core["Table." + table]
    return [core.text(core.rowId(number, row)) for row in range(core.rowCount(number))].index(wanted)


def member(core, enum, value):
    return next(name for name, number in core.abi["enums"][enum].items() if number == value)


def card_name(core, card):
    kind = member(core, "CardKind", card.kind)
    if kind == "Crystals":
        amounts = [getattr(card, f"crystals{element}") for element in range(core["ELEMENT_COUNT"])]
        return ", ".join(f"+{amount} {name_of(core, 'Element', row)}" for row, amount in enumerate(amounts) if amount)
    if kind == "Weapon":
        return "Add " + name_of(core, "Weapon", card.index)
    if kind == "WeaponMod":
        return name_of(core, "Mod", card.mod)
    if kind == "Evolve":
        return evolution_name(core, card.index, card.mod == 1)
    return name_of(core, kind, card.index)


def change_text(core, change):
    kind = member(core, "ChangeKind", change.kind)
    if kind == "NewWeapon":
        return f"{name_of(core, 'Weapon', change.target)}: new weapon"
    if kind == "Aim":
        return f"Aim: {name_of(core, 'Aim', change.target)}"
    if kind == "Rule":
        evolves = change.mod == core["EVOLUTION"]
        gain = evolution_name(core, change.target, change.evolution == 2) if evolves else name_of(core, "Mod", change.mod)
        return f"{name_of(core, 'Weapon', change.target)}: {gain}"
    table = {"Wallet": "Element", "Stat": "Stat"}.get(kind)
    return f"{name_of(core, table, change.target) if table else kind}: {change.before:g} -> {change.after:g}"


def preview(core, seat, card):
    core.write("Card", core["CARD_PTR"], **vars(card))
    address = core.preview(seat)
    count = core.read("Preview", address).changeCount
    return [core.read("Change", address + core["sizeof_Preview"], index) for index in range(count)]


def answer_offer(core, run, action):
    cards = [core.read("Card", core.readOffer(), place) for place in range(core["OFFER_SIZE"])]
    best = core.autopilotPick()
    print(f"tick {run.tick}:", " | ".join(card_name(core, card) for card in cards))
    if action == "Pick":
        print("  pick", card_name(core, cards[best]))
        for change in preview(core, run.offerPilot, cards[best]):
            print("   ", change_text(core, change))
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
