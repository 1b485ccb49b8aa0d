"""Compiling a folder of art, words and sounds into a resource database.

In the folder, *.txt are picture sheets, tones.toml holds sounds as `name = [[hertz, milliseconds], ...]`,
and other *.toml hold messages as `name = [English, Japanese]`.
"""

import struct
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from handheld.errors import UserError
from handheld.graphics.font import LINE
from handheld.graphics.pixels import Mask
from handheld.hardware.speaker import Tone
from handheld.resources import formats
from handheld.resources.database import INDEX, LANGUAGE_OFFSETS
from handheld.resources.prc import Entries, encode_prc
from handheld.resources.sheets import read_sheet

FIRST_ID = 1000
LARGEST_RESOURCE = 60 * 1024  # Palm OS holds none of 64 KiB or more


class Resource(NamedTuple):
    kind: str
    name: str
    versions: list[bytes]  # one, or one for each language


def build(folder: Path, creator: str) -> bytes:
    """`creator` is the four characters by which a Palm knows whose database it is."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder")
    if not (len(creator) == 4 and creator.isascii()):
        raise UserError(f"the creator {creator!r} is not four ASCII characters")
    return encode_prc(f"Handheld {folder.name}", creator, _numbered(_resources(folder)))


def _resources(folder: Path) -> Iterator[Resource]:
    for path in sorted(folder.glob("*.txt")):
        for name, picture in read_sheet(path).items():
            yield Resource("Tbmp", name, [formats.encode_tbmp(picture)])
    for path in sorted(folder.glob("*.toml")):
        yield from _entries_of(path)
    pages = (page for path in sorted(folder.glob("fonts/*.txt")) for page in _latin_font(path))
    # The fonts themselves come first, so that a further page moves the ID of none.
    for _, resource in sorted(pages):
        yield resource
    for path in folder.glob("fonts/*.hex"):
        glyphs = formats.encode_wide_font(_wide_glyphs(path) | _redrawn_glyphs(path))
        for part, start in enumerate(range(0, len(glyphs), LARGEST_RESOURCE)):
            yield Resource("jFNT", f"japanese-{part}", [glyphs[start : start + LARGEST_RESOURCE]])


def _entries_of(path: Path) -> Iterator[Resource]:
    place = f"{path}"
    try:
        for name, value in tomllib.loads(path.read_text("utf-8-sig")).items():
            place = f"{path}: {name}"
            if path.stem == "tones":
                yield Resource("tone", name, [formats.encode_tones(msgspec.convert(value, list[Tone]))])
            else:
                texts = msgspec.convert(value, list[str])
                yield Resource("tSTR", name, [formats.encode_tstr(text) for text in texts])
    except UnicodeEncodeError as error:
        raise UserError(f"{place}: {error.object[error.start]!r} is not in Shift-JIS") from None
    except (ValueError, msgspec.ValidationError, struct.error) as error:
        raise UserError(f"{place}: {error}") from None


def _numbered(resources: Iterable[Resource]) -> Entries:
    entries: Entries = {}
    names: dict[str, list[str]] = {}
    index = ""
    for kind, name, versions in resources:
        if name in names.setdefault(kind, []):
            raise UserError(f"two {kind} resources are called {name!r}")
        if name.split() != [name]:
            raise UserError(f"the name {name!r} has a space in it")
        if kind == "tSTR" and len(versions) != len(LANGUAGE_OFFSETS):
            raise UserError(f"the message {name!r} needs an English and a Japanese text")
        number = FIRST_ID + len(names[kind])
        names[kind].append(name)
        index += f"{kind} {number} {name}\n"
        for offset, data in zip(LANGUAGE_OFFSETS.values(), versions, strict=False):
            entries[kind, number + offset] = data
    return dict(sorted({**entries, INDEX: index.encode()}.items()))


def _latin_font(path: Path) -> Iterator[tuple[int, Resource]]:
    """A resource for each page of Unicode that the font draws on, with the number of the page."""
    glyphs = {" " if name == "space" else name: picture != 0 for name, picture in read_sheet(path).items()}
    height = len(glyphs[" "])
    descent = 2 if height == LINE else 0
    missing = np.zeros((height, 5), bool)
    missing[descent : height - descent, :4] = True
    missing[descent + 1 : height - descent - 1, 1:3] = False
    pages: dict[int, dict[str, Mask]] = {}
    for char, glyph in glyphs.items():
        page, code = divmod(ord(char), formats.NFNT_CODES)
        pages.setdefault(page, {})[chr(code)] = glyph
    for page, held in pages.items():
        name = f"{path.stem}-{page}" if page else path.stem
        yield page, Resource("NFNT", name, [formats.encode_nfnt(held, missing, descent)])


def _redrawn_glyphs(font_path: Path) -> dict[str, Mask]:
    """Those that take the place of a wide font's own."""
    path = font_path.parent / "redrawn" / f"{font_path.stem}.txt"
    glyphs = {char: picture != 0 for char, picture in read_sheet(path).items()} if path.exists() else {}
    for char, glyph in glyphs.items():
        if len(char) != 1 or glyph.shape != (LINE, formats.WIDE):
            raise UserError(f"{path}: {char} is not one character of {formats.WIDE}x{LINE} pixels")
    return glyphs


def _wide_glyphs(path: Path) -> dict[str, Mask]:
    glyphs = {}
    for line in path.read_text("utf-8").split():
        code, rows = line.split(":")
        bits = np.unpackbits(np.frombuffer(bytes.fromhex(rows + "0"), np.uint8), count=12 * LINE)
        glyphs[chr(int(code, 16))] = bits.reshape(LINE, 12)[:, : formats.WIDE] != 0
    return glyphs
