"""Compile assets/greyscale/ into the resource databases inside the packages.

Each folder becomes one database. In it, *.txt are picture sheets, tones.toml holds sounds as
`name = [[hertz, milliseconds], ...]`, and other *.toml hold messages as `name = [English, Japanese]`.
"""

import sys
import tomllib
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from handheld.errors import UserError
from handheld.graphics.font import LINE
from handheld.graphics.pixels import Mask
from handheld.hardware.speaker import Tone
from handheld.resources import formats
from handheld.resources.database import INDEX, LANGUAGE_OFFSETS
from handheld.resources.prc import Entries, encode_prc
from tools.sheets import read_sheet

ROOT = Path(__file__).parent.parent
ASSETS = ROOT / "assets" / "greyscale"
FIRST_ID = 1000
LARGEST_RESOURCE = 60 * 1024  # Palm OS holds none of 64 KiB or more
# Each folder's creator code and the package that gets its database.
DATABASES = {
    "system": ("HHsy", "handheld/resources"),
    "hanafuda": ("HHhf", "roms/hanafuda"),
    "koikoi": ("HHkk", "roms/koikoi"),
    "kabu": ("HHok", "roms/kabu"),
}


class Resource(NamedTuple):
    kind: str
    name: str
    versions: list[bytes]  # one, or one for each language


def build(folder: Path, creator: str) -> bytes:
    return encode_prc(f"Handheld {folder.name}", creator, _numbered(_resources(folder)))


def _resources(folder: Path) -> Iterator[Resource]:
    for path in sorted(folder.glob("*.txt")):
        for name, picture in read_sheet(path).items():
            yield Resource("Tbmp", name, [formats.encode_tbmp(picture)])
    for path in sorted(folder.glob("*.toml")):
        for name, value in tomllib.loads(path.read_text("utf-8-sig")).items():
            if path.stem == "tones":
                yield Resource("tone", name, [formats.encode_tones(Tone(*tone) for tone in value)])
            else:
                yield Resource("tSTR", name, [formats.encode_tstr(text) for text in value])
    for path in sorted(folder.glob("fonts/*.txt")):
        yield Resource("NFNT", path.stem, [_latin_font(path)])
    for path in folder.glob("fonts/*.hex"):
        glyphs = formats.encode_wide_font(_wide_glyphs(path))
        for part, start in enumerate(range(0, len(glyphs), LARGEST_RESOURCE)):
            yield Resource("jFNT", f"japanese-{part}", [glyphs[start : start + LARGEST_RESOURCE]])


def _numbered(resources: Iterable[Resource]) -> Entries:
    entries: Entries = {}
    names: dict[str, list[str]] = {}
    index = ""
    for kind, name, versions in resources:
        if name in names.setdefault(kind, []):
            raise UserError(f"two {kind} resources are called {name!r}")
        if kind == "tSTR" and len(versions) != len(LANGUAGE_OFFSETS):
            raise UserError(f"the message {name!r} needs an English and a Japanese text")
        number = FIRST_ID + len(names[kind])
        names[kind].append(name)
        index += f"{kind} {number} {name}\n"
        for offset, data in zip(LANGUAGE_OFFSETS.values(), versions, strict=False):
            entries[kind, number + offset] = data
    return dict(sorted({**entries, INDEX: index.encode()}.items()))


def _latin_font(path: Path) -> bytes:
    glyphs = {" " if name == "space" else name: picture != 0 for name, picture in read_sheet(path).items()}
    height = len(glyphs[" "])
    descent = 2 if height == LINE else 0
    missing = np.zeros((height, 5), bool)
    missing[descent : height - descent, :4] = True
    missing[descent + 1 : height - descent - 1, 1:3] = False
    return formats.encode_nfnt(glyphs, missing, descent)


def _wide_glyphs(path: Path) -> dict[str, Mask]:
    glyphs = {}
    for line in path.read_text().split():
        code, rows = line.split(":")
        bits = np.unpackbits(np.frombuffer(bytes.fromhex(rows + "0"), np.uint8), count=12 * LINE)
        glyphs[chr(int(code, 16))] = bits.reshape(LINE, 12)[:, : formats.WIDE] != 0
    return glyphs


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help=f"default: {', '.join(DATABASES)}")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a database is stale")
    args = parser.parse_args()
    for folder in args.folders or DATABASES:
        creator, package = DATABASES[folder]
        path = ROOT / package / f"{folder}.prc"
        try:
            data = build(ASSETS / folder, creator)
        except (UserError, ValueError) as error:
            sys.exit(f"{folder}: {error}")
        if not args.check:
            path.write_bytes(data)
        elif not path.exists() or path.read_bytes() != data:
            sys.exit(f"{path.relative_to(ROOT)} is stale: run python -m tools.build_resources")


if __name__ == "__main__":
    main()
