"""The formats of single resources, each written and read side by side. Numbers are big-endian."""

import struct
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise

import numpy as np

from handheld.graphics.font import LINE
from handheld.graphics.pixels import Mask, Pixels, pack, unpack
from handheld.hardware.speaker import Tone

_TBMP = struct.Struct(">HHHHBBH4x")
_NFNT = struct.Struct(">Hhhhhhhhhhhhh")
_TONE = struct.Struct(">HH")
NFNT_CODES = 256  # a Palm font is indexed by a byte
WIDE = 10  # the advance of a Japanese glyph
_WIDE_GLYPH = np.dtype([("code", ">u2"), ("bits", "u1", 14)])


def encode_tbmp(pixels: Pixels) -> bytes:
    height, width = pixels.shape
    rows = pack(pixels)
    return _TBMP.pack(width, height, len(rows) // height, 0, 2, 1, 0) + rows


def decode_tbmp(data: bytes) -> Pixels:
    width, height = _TBMP.unpack_from(data)[:2]
    return unpack(data[_TBMP.size :], width, height)


def encode_tstr(text: str) -> bytes:
    """Shift-JIS, as on a Japanese Palm. English is ASCII, which it contains."""
    return text.encode("cp932") + b"\0"


def decode_tstr(data: bytes) -> str:
    return data[:-1].decode("cp932")


def encode_tones(tones: Iterable[Tone]) -> bytes:
    return b"".join(_TONE.pack(*tone) for tone in tones)


def decode_tones(data: bytes) -> tuple[Tone, ...]:
    return tuple(Tone(*fields) for fields in _TONE.iter_unpack(data))


def encode_nfnt(glyphs: dict[str, Mask], missing: Mask, descent: int) -> bytes:
    first, last = ord(min(glyphs)), ord(max(glyphs))
    pictures = [glyphs.get(chr(code), missing[:, :0]) for code in range(first, last + 1)] + [missing]
    widths = [picture.shape[1] for picture in pictures]
    strip = np.pad(np.hstack(pictures), ((0, 0), (0, -sum(widths) % 16)))
    height, row_words = strip.shape[0], strip.shape[1] // 16
    widths_at = row_words * height + last - first + 8
    box = (max(widths), 0, -descent, max(widths), height)
    return b"".join(
        (
            _NFNT.pack(0x9000, first, last, *box, widths_at, height - descent, descent, 0, row_words),
            np.packbits(strip).tobytes(),
            struct.pack(f">{len(widths) + 1}H", 0, *accumulate(widths)),
            *(struct.pack(">bb", 0, width) if width else b"\xff\xff" for width in widths),
        )
    )


def decode_nfnt(data: bytes) -> tuple[dict[str, Mask], Mask]:
    """The glyphs, and the picture that stands for a missing one."""
    header = _NFNT.unpack_from(data)
    first, last, height, row_words = header[1], header[2], header[7], header[12]
    size = 2 * row_words * height
    strip = np.unpackbits(np.frombuffer(data, np.uint8, size, _NFNT.size)).reshape(height, -1).astype(bool)
    columns = struct.unpack_from(f">{last - first + 3}H", data, _NFNT.size + size)
    *pictures, missing = (strip[:, left:right] for left, right in pairwise(columns))
    return {chr(code): glyph for code, glyph in enumerate(pictures, first) if glyph.size}, missing


def encode_wide_font(glyphs: dict[str, Mask]) -> bytes:
    """16 bytes a glyph, sorted: its Unicode code point, then 11 rows of 10 bits with no gaps."""
    return np.array(
        [(ord(char), np.packbits(glyphs[char])) for char in sorted(glyphs)], _WIDE_GLYPH
    ).tobytes()


def decode_wide_font(data: bytes) -> Callable[[str], Mask | None]:
    table = np.frombuffer(data, _WIDE_GLYPH)
    codes = table["code"].astype(np.int64)

    def glyph(char: str) -> Mask | None:
        place = codes.searchsorted(ord(char))
        if place == len(codes) or codes[place] != ord(char):
            return None
        return np.unpackbits(table["bits"][place], count=LINE * WIDE).reshape(LINE, WIDE).astype(bool)

    return glyph
