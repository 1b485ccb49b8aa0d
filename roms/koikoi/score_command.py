"""List Koi-Koi's high scores, or remove one.

On a kiosk, put sudo before it to remove a score: the game then stops for a moment, and resumes.
"""

from argparse import ArgumentParser, Namespace

from handheld.errors import UserError
from handheld.kiosk.data import add_folder_options, changing, folder_from, reading
from roms.koikoi.saves import Score, Scores

DOCUMENT = "koikoi-scores"


def configure(parser: ArgumentParser) -> None:
    add_folder_options(parser)
    parser.add_argument("--remove", nargs=2, metavar=("GAME", "PLACE"), help="as listed, such as: five 3")


def main(args: Namespace) -> int:
    folder = folder_from(args)
    with reading(folder) as storage:
        scores = storage.get(DOCUMENT, Scores) or {}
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
        scores = storage.get(DOCUMENT, Scores) or {}
        kept = [score for score in scores.get(game, []) if score.game != places[place].game]
        storage.save(DOCUMENT, scores | {game: kept})
    print("Removed:", _line(game, int(place), places[place]))
    return 0


def _line(game: str, place: int, score: Score) -> str:
    name = score.name if score.name.isprintable() else repr(score.name)
    return f"{game:<10}{place:>2}{score.value:>6}  {score.level:<8} {score.date}  {name}"
