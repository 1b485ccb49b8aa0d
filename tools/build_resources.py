"""Compile each folder of assets/greyscale/ into the resource database inside its package."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from handheld.errors import UserError
from handheld.resources.builder import build

ROOT = Path(__file__).parent.parent
ASSETS = ROOT / "assets" / "greyscale"
# Each folder's creator code and the package that gets its database.
DATABASES = {
    "system": ("HHsy", "handheld/resources"),
    "hanafuda": ("HHhf", "roms/hanafuda"),
    "koikoi": ("HHkk", "roms/koikoi"),
    "kabu": ("HHok", "roms/kabu"),
}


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
        except UserError as error:
            sys.exit(f"{folder}: {error}")
        if not args.check:
            path.write_bytes(data)
        elif not path.exists() or path.read_bytes() != data:
            sys.exit(f"{path.relative_to(ROOT)} is stale: run python -m tools.build_resources")


if __name__ == "__main__":
    main()
