"""The options that `run` and `script` share."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from handheld.resources.database import LANGUAGES


def add_device_options(parser: ArgumentParser, data_dir_help: str) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, help="default: the saved choice, else the locale")
    parser.add_argument("--seed", type=seed, metavar="N", help="deal the same cards each time")
    parser.add_argument(
        "--data-dir", type=lambda text: Path(text).expanduser(), metavar="DIR", help=data_dir_help
    )


def seed(text: str) -> int:
    if not text.isdecimal() or len(text) > 10 or int(text) >= 2**32:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 to {2**32 - 1}")
    return int(text)
