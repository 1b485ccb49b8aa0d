"""The device's three fonts. Regular and bold share the Japanese glyphs."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from handheld.graphics.font import LINE, Font
from handheld.graphics.pixels import Mask
from handheld.resources.database import SYSTEM
from handheld.resources.formats import NFNT_CODES, decode_nfnt, decode_wide_font

FontName = Literal["regular", "bold", "small"]


@cache
def font(name: FontName) -> Font:
    latin, missing = decode_nfnt(SYSTEM.data("NFNT", name))
    for kind, held in SYSTEM.ids:
        # "regular-1" holds U+0100 to U+01FF, and so on.
        if kind == "NFNT" and held.startswith(f"{name}-"):
            first = int(held.removeprefix(f"{name}-")) * NFNT_CODES
            page, _ = decode_nfnt(SYSTEM.data(kind, held))
            latin |= {chr(first + ord(code)): picture for code, picture in page.items()}
    japanese = _japanese()

    def glyph(char: str) -> Mask | None:
        return latin[char] if char in latin else japanese(char)

    return Font(glyph if len(missing) == LINE else latin.get, missing)


@cache
def _japanese() -> Callable[[str], Mask | None]:
    return decode_wide_font(b"".join(data for (kind, _), data in SYSTEM.entries.items() if kind == "jFNT"))
