"""The databases that the program loads, and what each game needs of them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from handheld.resources.database import LANGUAGES, SYSTEM, Database, Language
from handheld.resources.fonts import font
from handheld.system.catalogue import rom_class

Files = Iterator[tuple[str, bytes]]
GAMES = ("koikoi", "kabu")
ENCODINGS = {"utf8": "utf-8", "sjis": "cp932"}


class Sizes(NamedTuple):
    """In bytes, as the headers hold them."""

    art: int
    glyphs: int
    strings: int


def text_file(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def databases(*games: str) -> list[Database]:
    """In the order in which a name is looked up."""
    return [*dict.fromkeys(database for game in games for database in rom_class(game).resources), SYSTEM]


def names(database: Database, kind: str) -> list[str]:
    """In the order of their IDs."""
    return [name for held, name in database.ids if held == kind]


def plain_name(name: str) -> str:
    """For a file or a constant: a character beyond ASCII becomes its code point, as in "u30a2"."""
    return name.encode("ascii", "backslashreplace").decode().replace("\\", "")


def texts(game: str, language: Language) -> list[str]:
    return [database.text(name, language) for database in databases(game) for name in names(database, "tSTR")]


def wide_chars(game: str, *languages: Language) -> list[str]:
    """The characters of a game's messages that the Latin fonts do not hold."""
    # Each language's button shows the other's name.
    used = {char for language in LANGUAGES for char in SYSTEM.text("language-name", language)}
    used.update(char for language in languages for text in texts(game, language) for char in text)
    return sorted(char for char in used if not char.isascii() and font("regular").has(char))
