"""Measure Com and the coach.

uv run python -m tools.measure_com calibration|houses|strength|reasons [--size N] [--seed S]
"""

import os
from argparse import ArgumentParser
from importlib import import_module

os.environ["OPENBLAS_NUM_THREADS"] = "1"

SIZES = {"calibration": 12000, "houses": 100, "strength": 100, "reasons": 5000}


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=SIZES)
    parser.add_argument("--size", type=int, help="how many games, matches or positions")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    import_module(f"{__package__}.{args.what}").measure(args.size or SIZES[args.what], args.seed)


if __name__ == "__main__":
    main()
