"""Send seeded random input across every ROM, and stop at the first thing that goes wrong."""

import random
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from handheld.graffiti import strokes
from handheld.hardware.digitizer import SURFACE
from handheld.hardware.keys import Key
from handheld.hosts.headless import PRINTED, Headless
from handheld.resources.database import LANGUAGES
from handheld.system.device import Device
from handheld.system.setup import Setup
from roms.hanafuda.deck import DECK, cards_in
from roms.kabu.rom import Kabu
from roms.koikoi.rom import KoiKoi
from roms.koikoi.ui.table import Table
from tools.text_audit import text_faults

ALPHABET = [
    forms[0] for table in (strokes.LETTERS, strokes.DIGITS, strokes.GESTURES) for forms in table.values()
]
STEERING = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.SELECT, Key.BACK)
# Aimed taps and settling are the commonest, or no game would ever be finished.
WEIGHTS = {
    **{"target": 400, "settle": 250, "wait": 60, "steer": 80, "tap": 50, "drag": 20, "lift": 20},
    **{"stroke": 20, "scribble": 5, "type": 20, "printed": 8, "key": 8, "press": 3, "release": 20, "dial": 1},
}
RESTART_CHANCE = 0.002


def random_command(host: Headless, chance: random.Random) -> str:
    """A line of a script."""

    def point() -> tuple[int, int]:
        return chance.randrange(SURFACE.w), chance.randrange(SURFACE.h)

    (kind,) = chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
    host.device.frame()
    # The menu can be opened from most screens, and would take up most of the time.
    targets = [t.name for t in host.device.ui.targets if t.action and (t.focusable or chance.random() < 0.1)]
    match kind:
        case "target" if targets:
            return f"tap {chance.choice(targets)}"
        case "wait":
            return f"wait {chance.choice((1, 3, 10, 40, 120, 1000))}"
        case "steer":
            return f"key {chance.choice(STEERING)}"
        case "tap" | "drag":
            return "{} {} {}".format("tap" if kind == "tap" else "pen", *point())
        case "stroke":
            left, form = chance.choice((40, 96)), chance.choice(ALPHABET)
            return "stroke " + " ".join(f"{left + round(28 * x)},{168 + round(34 * y)}" for x, y in form)
        case "scribble":
            return "stroke " + " ".join("{},{}".format(*point()) for _ in range(chance.randint(1, 12)))
        case "type":
            return f"type {chance.choice('0123456789ksdWx{%あé')}"
        case "printed":
            return f"tap {chance.choice(list(PRINTED))}"
        case "key" | "press":
            return f"{kind} {chance.choice(list(Key))}"
        case "release":
            return f"release {min(host.device.held, default=Key.UP)}"
        case "dial":
            return f"dial {chance.choice((-1, 1))}"
    return "lift" if kind == "lift" else "settle"


def faults(device: Device) -> list[str]:
    found, system = text_faults(device), device.system
    if not (device.asleep or device.busy or any(t.action and t.focusable for t in device.ui.targets)):
        found.append("there is no way on")
    if system.storage.troubles:
        found.append(f"storage trouble: {system.storage.troubles}")
    if isinstance(system.rom, KoiKoi) and (sitting := system.rom.session.sitting):
        game, round = sitting.game, sitting.game.round
        cards = [*round.hands[0], *round.hands[1], *round.deal.stock[round.drawn :]]
        cards += [card for mask in (round.field, *round.piles) for card in cards_in(mask)]
        if sorted(cards + ([] if round.card is None else [round.card])) != list(DECK):
            found.append("a card is lost or doubled")
        if game.format.start and sum(game.standing.totals) != 2 * game.format.start:
            found.append("mon are lost")
        if isinstance(table := system.forms[0], Table) and not table.runner:
            board = table.stage.board
            on_field = sorted(card for stack in board.field.values() for card in stack)
            if (board.hand, on_field) != (round.hands[0], cards_in(round.field)):
                found.append("the screen and the engine disagree")
    if isinstance(system.rom, Kabu) and (kabu := system.rom.session.sitting):
        points = kabu.year.points
        if sum(points) != 300 or min(points) < 0:
            found.append(f"the points are {points}")
    return found


def run_monkey(folder: Path, events: int, seed: int) -> Counter[str]:
    """Returns how many events each screen got, in each language."""
    chance = random.Random(seed)

    def switch_on() -> Headless:
        setup = Setup(data_dir=folder, language=chance.choice(LANGUAGES), seed=chance.getrandbits(31))
        return Headless(Device(setup))

    host = switch_on()
    seen: Counter[str] = Counter()
    for number in range(events):
        command = "restart" if chance.random() < RESTART_CHANCE else random_command(host, chance)
        system = host.device.system
        place = f"{system.rom_name} {system.forms[-1].name} {system.language}"
        seen[place] += 1
        try:
            if command == "restart":
                host.device.close()
                host = switch_on()
            else:
                host.run(command)
            if found := faults(host.device):
                raise AssertionError("; ".join(found))
        except Exception as error:
            error.add_note(f"seed {seed}, event {number}: {command!r} on {place}")
            raise
    host.device.close()
    return seen


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        seen = run_monkey(Path(folder), args.events, args.seed)
    for place, count in sorted(seen.items()):
        print(f"{count:9,} {place}")
    screens = {place.rpartition(" ")[0] for place in seen}
    print(
        f"{args.events:,} events on {len(screens)} screens in {time.perf_counter() - start:.0f} s: no fault"
    )


if __name__ == "__main__":
    main()
