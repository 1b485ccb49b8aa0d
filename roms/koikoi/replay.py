"""Score Koi-Koi round records, one JSON line each."""

import json
import sys
from argparse import ArgumentParser, Namespace

from msgspec.structs import asdict

from handheld.textfile import numbered_lines
from roms.koikoi.engine.records import replay


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="round records; - is standard input")


def main(args: Namespace) -> int:
    failures = 0
    first_failure = ""
    for number, line in numbered_lines(args.file):
        try:
            answer = asdict(replay(line))
        except ValueError as error:
            answer = {"error": f"line {number}: {error}"}
            failures += 1
            first_failure = first_failure or answer["error"]
        print(json.dumps(answer), flush=args.file == "-")
    if failures:
        others = f" (and {failures - 1} more)" if failures > 1 else ""
        print(f"handheld: {args.file}: {first_failure}{others}", file=sys.stderr)
    return 1 if failures else 0
