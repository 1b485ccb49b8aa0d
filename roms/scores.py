"""List a game's high scores, or remove one.

On a kiosk, put sudo before it to remove a score: the game then stops for a moment, and resumes.
"""

from argparse import ArgumentParser, Namespace

from handheld.document import Document
from handheld.errors import UserError
from handheld.kiosk.data import add_folder_options, changing, folder_from, reading
from handheld.system.catalogue import button_roms, rom_class
from handheld.system.services import placed
from roms.hanafuda.shell.saves import Score
from roms.hanafuda.shell.session import Scores


def configure(parser: ArgumentParser) -> None:
    add_folder_options(parser)
    parser.add_argument("--rom", help="whose scores; default: the first button's game")
    parser.add_argument("--remove", nargs=2, metavar=("GAME", "PLACE"), help="as listed, such as: five 3")


def main(args: Namespace) -> int:
    folder, rom = folder_from(args), args.rom or button_roms()[0]
    session = getattr(rom_class(rom), "session_type", None)
    if not (session and session.score_tables):
        raise UserError(f"{rom} has no high scores")
    document: Document[Scores] = placed(session.scores_document, rom, "")
    with reading(folder) as storage:
        scores = storage.load(document) or {}
    if not args.remove:
        lines = [_line(game, *entry) for game, table in scores.items() for entry in enumerate(table, 1)]
        print(*(lines or [f"There are no high scores in {folder}."]), sep="\n")
        return 0
    game, place = args.remove
    places = {str(number): score for number, score in enumerate(scores.get(game, []), 1)}
    if place not in places:
        raise UserError(f"there is no score {game} {place} in {folder}: handheld scores lists them")
    # A visitor may move it down the table before the kiosk has stopped.
    with changing(folder) as storage:
        scores = storage.load(document) or {}
        kept = [score for score in scores.get(game, []) if score.game != places[place].game]
        storage.save(document, scores | {game: kept})
    print("Removed:", _line(game, int(place), places[place]))
    return 0


def _line(game: str, place: int, score: Score) -> str:
    name = score.name if score.name.isprintable() else repr(score.name)
    return f"{game:<10}{place:>2}{score.value:>6}  {score.level or '':<8} {score.date}  {name}"
