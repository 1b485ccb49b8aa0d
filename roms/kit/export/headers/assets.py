"""The resources as C headers: art, fonts, glyphs, strings and tones."""

from collections.abc import Iterator
from itertools import accumulate
from typing import get_args

import numpy as np

from handheld.graphics.pixels import pack
from handheld.resources.database import LANGUAGES, SYSTEM, Database, Language
from handheld.resources.fonts import FontName, font
from handheld.resources.formats import decode_nfnt
from roms.kit.export import c
from roms.kit.export.sources import ENCODINGS, GAMES, Files, Sizes, databases, names, texts, wide_chars

# On a 68000: the entry of a bitmap, a glyph, a font and a string in their tables.
BITMAP_ENTRY, GLYPH_ENTRY, FONT_ENTRY, STRING_ENTRY = 10, 18, 16, 4


def resource_headers() -> Files:
    yield c.header("handheld", "The types that the other headers share.", c.BASE, includes=())
    yield c.header(
        "fonts", "The Latin fonts.", *(part for name in get_args(FontName) for part in _font(name))
    )
    for game in GAMES:
        yield _glyphs(game)
    for database in databases(*GAMES):
        yield _art(database)
        yield from _strings(database)
        if names(database, "tone"):
            yield _tones(database)


def sizes(game: str, language: Language) -> Sizes:
    """With the device's own art and strings, and in the longer of the two encodings."""
    bitmaps = [database.bitmap(name) for database in databases(game) for name in names(database, "Tbmp")]
    fonts = (
        FONT_ENTRY + strip.size + 2 * len(columns) for _, columns, strip in map(_strip, get_args(FontName))
    )
    return Sizes(
        art=sum(BITMAP_ENTRY + len(pack(bitmap)) for bitmap in bitmaps),
        glyphs=sum(fonts) + GLYPH_ENTRY * len(wide_chars(game, language)),
        strings=sum(STRING_ENTRY + len(text.encode()) + 1 for text in texts(game, language)),
    )


def _art(database: Database) -> tuple[str, bytes]:
    stem, rows, entries = database.path.stem, [], []
    for name in names(database, "Tbmp"):
        bitmap, symbol = database.bitmap(name), c.constant(stem, name, "rows").lower()
        (height, width), packed = bitmap.shape, pack(bitmap)
        rows.append(c.numbers(f"unsigned char {symbol}", packed))
        entries.append(f"{{{width}, {height}, {len(packed) // height}, {symbol}}}")
    return c.header(
        f"{stem}_art",
        f"The bitmaps of {database.path.name}.",
        c.enum(f"{stem}_bitmap", names(database, "Tbmp")),
        *rows,
        c.array(f"hh_bitmap {stem}_bitmaps", entries),
    )


def _strings(database: Database) -> Files:
    stem, held = database.path.stem, names(database, "tSTR")
    yield c.header(
        f"{stem}_strings", f"The messages of {database.path.name}.", c.enum(f"{stem}_string", held)
    )
    for language in LANGUAGES:
        for suffix, encoding in ENCODINGS.items():
            name = f"{stem}_strings_{language}_{suffix}"
            items = (
                f"{c.comment(key)} {c.quoted(database.text(key, language).encode(encoding))}" for key in held
            )
            about = f"The messages of {database.path.name} in {language}, as {encoding}."
            yield c.header(name, about, c.array(f"char *const {name}", items), includes=[f"{stem}_strings"])


def _tones(database: Database) -> tuple[str, bytes]:
    stem = database.path.stem
    sounds = {
        c.constant(stem, name, "tones").lower(): database.tones(name) for name in names(database, "tone")
    }
    return c.header(
        f"{stem}_tones",
        f"The sounds of {database.path.name}.",
        c.enum(f"{stem}_sound", names(database, "tone")),
        "\n".join(f"HH_DATA hh_tone {symbol}[] = {c.value(tones)};" for symbol, tones in sounds.items()),
        c.array(
            f"hh_sound {stem}_sounds", (f"{{{len(tones)}, {symbol}}}" for symbol, tones in sounds.items())
        ),
    )


def _strip(name: FontName) -> tuple[range, list[int], np.ndarray]:
    """A font's characters, the column at which each starts, and the rows of all of them side by side."""
    glyphs, missing = decode_nfnt(SYSTEM.data("NFNT", name))
    codes = range(ord(min(glyphs)), ord(max(glyphs)) + 1)
    pictures = [*(glyphs.get(chr(code), missing[:, :0]) for code in codes), missing]
    columns = [0, *accumulate(picture.shape[1] for picture in pictures)]
    return codes, columns, np.packbits(np.hstack(pictures), axis=1)


def _font(name: FontName) -> Iterator[str]:
    codes, columns, strip = _strip(name)
    (height, row_bytes), symbol = strip.shape, f"hh_font_{name}"
    yield c.numbers(f"short {symbol}_columns", columns)
    yield c.numbers(f"unsigned char {symbol}_strip", strip.tobytes())
    fields = f"{height}, {codes[0]}, {codes[-1]}, {row_bytes}, {symbol}_columns, {symbol}_strip"
    yield f"HH_DATA hh_font {symbol} = {{{fields}}};"


def _glyphs(game: str) -> tuple[str, bytes]:
    parts = []
    for language in LANGUAGES:
        chars = wide_chars(game, language)
        parts.append(f"#define {c.constant(game, 'glyphs', language, 'count')} {len(chars)}")
        parts.append(c.array(f"hh_glyph {game}_glyphs_{language}", map(_glyph, chars)))
    about = f"The Japanese glyphs that {game} shows in each language, by Unicode. From M+: see mplus-LICENSE."
    return c.header(f"{game}_glyphs", about, *parts)


def _glyph(char: str) -> str:
    bits = np.packbits(font("regular").render(char)).tolist()
    return f"{{0x{ord(char):04x}, 0x{char.encode(ENCODINGS['sjis']).hex()}, {c.value(bits)}}}"
