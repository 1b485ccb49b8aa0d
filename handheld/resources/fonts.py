"""The device's three fonts. Regular and bold share the Japanese glyphs."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from handheld.graphics.font import LINE, Font
from handheld.graphics.pixels import Mask
from handheld.resources.database import SYSTEM
from handheld.resources.formats import decode_nfnt, decode_wide_font

FontName = Literal["regular", "bold", "small"]


@cache
def font(name: FontName) -> Font:
    latin, missing = decode_nfnt(SYSTEM.data("NFNT", name))
    japanese = _japanese()

    def glyph(char: str) -> Mask | None:
        return latin[char] if char in latin else japanese(char)

    return Font(glyph if len(missing) == LINE else latin.get, missing)


@cache
def _japanese() -> Callable[[str], Mask | None]:
    return decode_wide_font(b"".join(data for (kind, _), data in SYSTEM.entries.items() if kind == "jFNT"))
