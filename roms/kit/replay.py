"""Score round records, one JSON line each.

It also answers Oicho-Kabu deal records and the other questions that `handheld conform` asks.
"""

import json
from argparse import ArgumentParser, Namespace

from handheld.errors import UserError
from handheld.jsonfile import entries
from roms.kit.questions import answer


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="round records; - is standard input")


def main(args: Namespace) -> int:
    failures = 0
    first_failure = ""
    for number, text, fault in entries(args.file):
        try:
            if fault:
                raise ValueError(fault)
            reply = answer(text)
        except ValueError as error:
            reply = {"error": f"line {number}: {error}"}
            failures += 1
            first_failure = first_failure or reply["error"]
        print(json.dumps(reply), flush=args.file == "-")
    if failures:
        others = f" (and {failures - 1} more)" if failures > 1 else ""
        raise UserError(f"{args.file}: {first_failure}{others}")
    return 0
