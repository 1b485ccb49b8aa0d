"""A resource database whose pictures, strings and sounds are looked up by name."""

from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from handheld.graphics.pixels import Pixels
from handheld.hardware.speaker import Tone
from handheld.resources.formats import decode_tbmp, decode_tones, decode_tstr
from handheld.resources.prc import Entries, decode_prc

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")
# A string's ID is that of its English text plus this.
LANGUAGE_OFFSETS: dict[Language, int] = {"en": 0, "ja": 5000}
# The resource that names the others, in lines of "type ID name".
INDEX = ("name", 1000)


class Database:
    """The file is read at first use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.bitmap = cache(self._bitmap)
        self.text = cache(self._text)

    @cached_property
    def entries(self) -> Entries:
        return decode_prc(self.path.read_bytes())

    @cached_property
    def ids(self) -> dict[tuple[str, str], int]:
        """Each resource's ID, by its type and name."""
        lines = map(str.split, self.entries[INDEX].decode().splitlines())
        return {(kind, name): int(number) for kind, number, name in lines}

    def data(self, kind: str, name: str, offset: int = 0) -> bytes:
        return self.entries[kind, self.ids[kind, name] + offset]

    def tones(self, name: str) -> tuple[Tone, ...]:
        return decode_tones(self.data("tone", name))

    def _bitmap(self, name: str) -> Pixels:
        return decode_tbmp(self.data("Tbmp", name))

    def _text(self, name: str, language: Language) -> str:
        return decode_tstr(self.data("tSTR", name, LANGUAGE_OFFSETS[language]))


SYSTEM = Database(Path(__file__).with_name("system.prc"))
