"""Score round records, one JSON line each.

It also answers Oicho-Kabu deal records and the other questions that `handheld conform` asks.
"""

import json
import sys
from argparse import ArgumentParser, Namespace

from handheld.textfile import numbered_lines
from roms.kit.questions import answer


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="round records; - is standard input")


def main(args: Namespace) -> int:
    failures = 0
    first_failure = ""
    for number, line in numbered_lines(args.file):
        try:
            reply = answer(line)
        except ValueError as error:
            reply = {"error": f"line {number}: {error}"}
            failures += 1
            first_failure = first_failure or reply["error"]
        print(json.dumps(reply), flush=args.file == "-")
    if failures:
        others = f" (and {failures - 1} more)" if failures > 1 else ""
        print(f"handheld: {args.file}: {first_failure}{others}", file=sys.stderr)
    return 1 if failures else 0
