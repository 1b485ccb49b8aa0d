"""Compile a ROM's art, words and sounds into a resource database."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="picture sheets, messages and tones")
    parser.add_argument("database", type=Path, metavar="FILE", help="the .prc to write")
    parser.add_argument("--creator", default="HHxx", metavar="CODE", help="four characters; default: HHxx")


def main(args: Namespace) -> int:
    from handheld.resources.builder import build

    args.database.write_bytes(build(args.folder, args.creator))
    return 0
