"""The options that several commands share."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from handheld.resources.database import LANGUAGES


def add_device_options(parser: ArgumentParser, data_dir_help: str) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, help="default: the saved choice, else the locale")
    parser.add_argument("--seed", type=seed, metavar="N", help="deal the same cards each time")
    parser.add_argument("--data-dir", type=folder, metavar="DIR", help=data_dir_help)


def folder(text: str) -> Path:
    # Path would drop a leading "./" before it looked for the "~".
    if (expanded := os.path.expanduser(text)).startswith("~"):  # noqa: PTH111
        raise ArgumentTypeError(f"{text!r} is in no known user's home; for a folder here, write ./{text}")
    return Path(expanded)


def seed(text: str) -> int:
    if not text.isdecimal() or len(text) > 10 or int(text) >= 2**32:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 to {2**32 - 1}")
    return int(text)
