"""Print the finished rounds of a saved game as records.

The saved game is the one under way, or the last one played. The program may be running meanwhile.
Each record holds its result as "expect", and `handheld replay` reads it.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from handheld.commands import options
from handheld.document import Document
from handheld.errors import UserError
from handheld.hosts.settings import Settings
from handheld.system.services import placed
from handheld.system.storage.documents import Storage
from handheld.system.storage.players import Players
from handheld.system.storage.preferences import MAX_PLAYERS, PREFERENCES, Preferences
from roms.kabu import saves as kabu_saves
from roms.kabu.engine import records as deal_records
from roms.kabu.playing import KabuGame
from roms.koikoi import saves as koikoi_saves
from roms.koikoi.engine import records as round_records
from roms.koikoi.playing import KoiKoiGame

Restore = Callable[[Document[Any], Callable[[Any], Any]], Any]  # as a Storage or a Device has it
Finished = list[tuple[Struct, Struct]]  # records and their results


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("rom", nargs="?", default="koikoi", choices=READERS, help="default: koikoi")
    parser.add_argument(
        "--player", type=int, choices=range(1, MAX_PLAYERS + 1), help="default: the current player"
    )
    parser.add_argument("--data-dir", type=options.folder, metavar="DIR", help="where the saves are kept")


def main(args: Namespace) -> int:
    folder = args.data_dir or Settings().folder
    storage = Storage(folder, read_only=True)
    player = args.player or (storage.load(PREFERENCES) or Preferences()).player
    lines = record_lines(storage.restore, args.rom, player)
    if not lines and storage.troubles:
        kind, document = storage.troubles[-1]
        why = "is from a newer version" if kind == "newer" else "is damaged or can't be read"
        raise UserError(f"{folder / document}.json {why}")
    if not lines:
        raise UserError(f"player {player} has no finished round of {args.rom} saved in {folder}")
    print(*lines, sep="\n")
    return 0


def record_lines(restore: Restore, rom: str, player: int) -> list[str]:
    finished = READERS[rom](restore, Players.folder(player))
    return [
        msgspec.json.encode(msgspec.to_builtins(record) | {"expect": result}).decode()
        for record, result in finished
    ]


def _koikoi(restore: Restore, player_folder: str) -> Finished:
    game = restore(placed(koikoi_saves.GAME, "koikoi", player_folder), KoiKoiGame)
    rounds = game.engine.rounds if game else []
    return [(round_records.record_of(round), round.result) for round in rounds if round.result]


def _kabu(restore: Restore, player_folder: str) -> Finished:
    game = restore(placed(kabu_saves.GAME, "kabu", player_folder), KabuGame)
    deals = game.engine.deals if game else []
    return [(deal_records.record_of(deal), deal.result) for deal in deals if deal.result]


READERS = {"koikoi": _koikoi, "kabu": _kabu}
