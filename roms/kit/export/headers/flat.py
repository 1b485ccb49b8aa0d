"""Tables with no pointers, which need no relocation: bitmaps, messages and sounds by their offsets."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from handheld.graphics.pixels import LIGHT, Pixels, pack
from handheld.hardware.speaker import Tone
from handheld.resources.database import LANGUAGES
from roms.hanafuda.deck import DECK
from roms.hanafuda.ui.pictures import HANAFUDA
from roms.kit.export import c
from roms.kit.export.sources import ENCODINGS, GAMES, Files, databases, names


def flat_bitmaps(bitmaps: Sequence[Pixels]) -> tuple[list[tuple[int, ...]], bytes]:
    """An hh_flat_bitmap for each, and all their rows."""
    rows = [pack(bitmap) for bitmap in bitmaps]
    entries = [
        (*bitmap.shape[::-1], len(packed) // len(bitmap), start)
        for bitmap, packed, start in zip(bitmaps, rows, starts(rows), strict=False)
    ]
    return entries, b"".join(rows)


def starts(parts: Sequence[Sequence[object]]) -> list[int]:
    """Where each begins once they are joined, and then where the last ends."""
    return [0, *accumulate(map(len, parts))]


def flat_headers() -> Files:
    for database in databases(*GAMES):
        stem, about = database.path.stem, f"of {database.path.name}, with no pointers."
        entries, rows = flat_bitmaps([database.bitmap(name) for name in names(database, "Tbmp")])
        yield c.header(
            f"{stem}_art_flat",
            f"The bitmaps {about}",
            c.enum(f"{stem}_flat_bitmap", names(database, "Tbmp")),
            c.array(f"hh_flat_bitmap {stem}_flat_bitmaps", map(c.value, entries)),
            c.numbers(f"unsigned char {stem}_flat_rows", rows),
        )
        for language in LANGUAGES:
            for suffix, encoding in ENCODINGS.items():
                name = f"{stem}_strings_{language}_{suffix}_flat"
                texts = [
                    database.text(key, language).encode(encoding) + b"\0" for key in names(database, "tSTR")
                ]
                parts = (
                    c.numbers(f"unsigned short {name}_starts", starts(texts)),
                    c.numbers(f"unsigned char {name}", b"".join(texts)),
                )
                yield c.header(name, f"The messages {about}", *parts, includes=[f"{stem}_strings"])
        sounds: list[Sequence[Tone]] = [database.tones(name) for name in names(database, "tone")]
        if sounds:
            yield c.header(
                f"{stem}_tones_flat",
                f"The sounds {about}",
                c.enum(f"{stem}_flat_sound", names(database, "tone")),
                c.numbers(f"unsigned short {stem}_flat_tone_starts", starts(sounds)),
                c.array(f"hh_tone {stem}_flat_tones", (c.value(tone) for tones in sounds for tone in tones)),
            )
    yield _one_bit_cards()


def in_one_bit(bitmap: Pixels) -> bytes:
    """As a 1-bit panel shows it: dark is black, and light is white."""
    return np.packbits(bitmap > LIGHT, axis=1).tobytes()


def _one_bit_cards() -> tuple[str, bytes]:
    cards = [in_one_bit(HANAFUDA.bitmap(f"card-{name}")) for name in (*DECK, "back")]
    return c.header(
        "hanafuda_cards_1bit",
        "The 48 cards and their back. A row is 3 bytes, with its leftmost pixel in bit 7, and 1 is black.",
        f"HH_DATA unsigned char hanafuda_cards_1bit[{len(cards)}][{len(cards[0])}] = {{\n"
        + "".join(f"    {c.value(tuple(card))},\n" for card in cards)
        + "};",
    )
