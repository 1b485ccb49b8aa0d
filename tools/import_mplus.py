"""Convert the 10-pixel M+ Japanese font to the device's hex format.

    python -m tools.import_mplus /usr/share/fonts/X11/misc/mplus_j10r.pcf.gz

The file comes from Debian's xfonts-mplus. Each output line is a Unicode code point, a colon and 11 rows of
three hex digits, with a row's 10 pixels in its top 10 bits.
"""

import argparse
import gzip
from pathlib import Path

from pcffont import PcfFont, PcfFontBuilder, PcfGlyph  # type: ignore[import-untyped]

TARGET = Path(__file__).parents[1] / "assets/greyscale/system/fonts/mplus-10.hex"
ROW_BITS = 12


def character_of(jis_code: int) -> str:
    """The character that cp932 gives a JIS X 0208 code, or "" for the font's extras outside that set."""
    try:
        standard = (jis_code | 0x8080).to_bytes(2).decode("euc_jp")
    except UnicodeDecodeError:
        return ""
    # The two codecs disagree on a few signs, such as the wave dash.
    return standard.encode("shift_jis").decode("cp932")


def rows_of(glyph: PcfGlyph) -> list[int]:
    """A 10x11 cell, moved down a row where it has room, so that it clears a frame above it."""
    rows = [sum(pixel << (ROW_BITS - 1 - x) for x, pixel in enumerate(row)) for row in glyph.bitmap]
    return rows if rows[-1] else [0, *rows[:-1]]


def main() -> None:
    parser = argparse.ArgumentParser(description="Write mplus-10.hex from the M+ bitmap font.")
    parser.add_argument("font", type=Path, help="path of mplus_j10r.pcf.gz")
    font = PcfFont.parse(gzip.decompress(parser.parse_args().font.read_bytes()))
    lines = sorted(
        f"{ord(character):04X}:" + "".join(f"{row:03X}" for row in rows) + "\n"
        for glyph in PcfFontBuilder.modify(font).glyphs
        for code in glyph.encodings
        if (character := character_of(code)) and (any(rows := rows_of(glyph)) or character.isspace())
    )
    TARGET.write_text("".join(lines), encoding="ascii")
    print(f"{len(lines)} glyphs written to {TARGET}")


if __name__ == "__main__":
    main()
