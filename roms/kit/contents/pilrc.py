"""PilRC source that builds each database again, with the same IDs."""

from collections.abc import Iterator

from handheld.graphics.pixels import Pixels
from handheld.resources.database import LANGUAGE_OFFSETS, LANGUAGES, Database
from handheld.resources.fonts import font
from handheld.resources.formats import encode_wide_font
from roms.kit.contents import c
from roms.kit.contents.sources import GAMES, Files, databases, wide_chars

KIND_WORDS = {"Tbmp": "bitmap", "tSTR": "string", "tone": "sound", "NFNT": "font", "jFNT": "glyphs"}


def pilrc_files() -> Files:
    for database in databases(*GAMES):
        stem = database.path.stem
        symbols = {key: c.constant(stem, KIND_WORDS[key[0]], key[1], "id") for key in database.ids}
        defines = [f"#define {symbols[key]} {number}" for key, number in database.ids.items()]
        yield f"pilrc/{stem}_ids.h", _text(defines)
        lines = [f"// pilrc -noEllipsis -ro {stem}.rcp {stem}.prc", f'#include "{stem}_ids.h"', ""]
        for (kind, name), symbol in symbols.items():
            if kind == "Tbmp":
                yield f"pilrc/{stem}/{name}.pnm", _greymap(database.bitmap(name))
            elif kind in ("NFNT", "jFNT"):
                yield f"pilrc/{stem}/{name}.bin", database.data(kind, name) if kind == "NFNT" else _glyphs()
            lines += _statements(database, kind, name, symbol)
        yield f"pilrc/{stem}.rcp", _text(lines)


def _statements(database: Database, kind: str, name: str, symbol: str) -> Iterator[str]:
    path = f"{database.path.stem}/{name}"
    if kind == "Tbmp":
        yield f'BITMAPGREY ID {symbol} "{path}.pnm" NOCOMPRESS'
    elif kind == "tSTR":
        for offset in LANGUAGE_OFFSETS.values():
            text = c.quoted(database.data(kind, name, offset)[:-1], joint=" \\\n    ")
            yield f"STRING ID {symbol}{f'+{offset}' if offset else ''} {text}"
    elif kind == "tone":
        yield f'HEX "{kind}" ID {symbol} ' + " ".join(f"0x{byte:02x}" for byte in database.data(kind, name))
    else:
        yield f'DATA "{kind}" ID {symbol} "{path}.bin"'


def _greymap(bitmap: Pixels) -> bytes:
    height, width = bitmap.shape
    return f"P5\n{width} {height}\n255\n".encode() + (255 - 85 * bitmap).tobytes()


def _glyphs() -> bytes:
    """Only those in use: the whole font is larger than a Palm resource may be."""
    chars = {char for game in GAMES for char in wide_chars(game, *LANGUAGES)}
    return encode_wide_font({char: font("regular").render(char) for char in chars})


def _text(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode("ascii")
