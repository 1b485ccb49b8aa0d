"""Send seeded random input across every ROM, and stop at the first thing that goes wrong."""

import logging
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from tools.monkey.run import run_monkey


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    logging.disable()  # The failures of the disk are our own doing.
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        seen = run_monkey(Path(folder), args.events, args.seed)
    for place, count in sorted(seen.items()):
        print(f"{count:9,} {place}")
    screens = {place.rpartition(" ")[0] for place in seen}
    print(
        f"{args.events:,} events on {len(screens)} screens in {time.perf_counter() - start:.0f} s: no fault"
    )


if __name__ == "__main__":
    main()
