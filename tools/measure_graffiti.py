"""Measure the Graffiti recogniser on people's strokes and on scribbles.

    python -m tools.measure_graffiti [STROKES] [--seed N] [--count N]

STROKES has one JSON object a line, such as {"char": "7", "points": [[100, 172], [120, 172], [108, 204]]}.
Without it, the strokes are the alphabet's own forms redrawn by a simulated hand, which flatters the reader.
"""

import argparse
import json
import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

from handheld.graffiti import judge
from handheld.graffiti.recogniser import Reading, recognise
from handheld.graffiti.strokes import DIGITS, GESTURES, LETTERS, Stroke
from handheld.system.input.silkscreen import LONGEST_STROKE

Points = list[tuple[int, int]]
Curve = list[tuple[float, float]]
Sample = tuple[str, bool, Points]  # The character meant, whether on the digit side, and the points.

SIZES = (12, 50)  # Pixels.
SLANT_DEGREES = 15
SQUASH = 0.65  # The least that one axis keeps of its length.
WARP = 0.06  # Of the size: how far a slow wave pushes parts of the stroke out of proportion.
LAG = 0.12  # Of the size: how far the pen trails the hand at most, which rounds the corners.
JITTER = 1.0  # Pixels either way at most, before rounding to whole pixels.


def traced(corners: Curve, lag: float, spacing: float) -> Curve:
    """Samples of a pen that trails a hand, which slows down at each corner."""
    hand = [corners[0]]
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = math.ceil(math.dist((x0, y0), (x1, y1)) / spacing)
        for step in range(1, steps + 1):
            share = (1 - math.cos(math.pi * step / steps)) / 2
            hand.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
    hand += [hand[-1]] * math.ceil(2 * lag / spacing)
    pull = spacing / (spacing + lag)
    pen = [hand[0]]
    for x, y in hand[1:]:
        pen.append((pen[-1][0] + (x - pen[-1][0]) * pull, pen[-1][1] + (y - pen[-1][1]) * pull))
    return pen


def digitised(curve: Curve, size: float, jitter: float, random: Random) -> Points:
    return [
        (round(x * size + random.uniform(-jitter, jitter)), round(y * size + random.uniform(-jitter, jitter)))
        for x, y in curve
    ]


def handwritten(form: Stroke, random: Random) -> Points:
    """The form slanted, squashed, warped, rounded and jittered; one in eight is its bare corners."""
    curve = list(form)
    if random.random() > 1 / 8:
        curve = traced(curve, random.uniform(0, LAG), random.choice((0.01, 0.03, 0.06, 0.12)))
    width, height = random.sample((1, random.uniform(SQUASH, 1)), 2)
    lean = math.tan(math.radians(random.uniform(-SLANT_DEGREES, SLANT_DEGREES)))
    warp, across, down = random.uniform(0, WARP), random.uniform(0, math.tau), random.uniform(0, math.tau)
    curve = [(x + warp * math.sin(3 * y + across), y + warp * math.sin(3 * x + down)) for x, y in curve]
    curve = [(x * width + lean * y * height, y * height) for x, y in curve]
    return digitised(curve, random.uniform(*SIZES), random.uniform(0, JITTER), random)


def written_samples(random: Random, count: int) -> Iterator[Sample]:
    """Each form of each character on each side, `count` times."""
    for digits, alphabet in ((False, LETTERS), (True, DIGITS)):
        for character, forms in (alphabet | GESTURES).items():
            for form in forms * count:
                yield character, digits, handwritten(form, random)


def real_samples(path: Path) -> list[Sample]:
    records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(one["char"], one["char"] in DIGITS, [(x, y) for x, y in one["points"]]) for one in records]


def lingering(points: Points, random: Random) -> Points:
    """The stroke drawn by a slow, trembling hand, in as many points as the silkscreen allows."""
    steps = (LONGEST_STROKE - 1) // (len(points) - 1)
    curve = [
        (x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps)
        for (x0, y0), (x1, y1) in pairwise(points)
        for step in range(steps)
    ]
    return digitised(curve, 1, JITTER, random)


def zigzag(random: Random) -> Curve:
    """Six legs or more, since up to five can be an honest M, N, W or Z."""
    drift = random.uniform(0.05, 0.4)
    return [(leg * drift, leg % 2 + random.uniform(-0.2, 0.2)) for leg in range(random.randint(7, 14))]


def spiral(random: Random) -> Curve:
    angles = [step * math.tau / 16 for step in range(4, random.randint(36, 80))]
    return [(angle * math.cos(angle), angle * math.sin(angle)) for angle in angles]


def loops(random: Random) -> Curve:
    drift = random.uniform(0, 0.4)
    angles = [step * math.tau / 16 for step in range(random.randint(33, 80))]
    return [(math.cos(angle) + drift * angle, math.sin(angle)) for angle in angles]


def random_walk(random: Random) -> Curve:
    return _walk(random, turn=math.pi)


def meander(random: Random) -> Curve:
    """A walk that turns gently. Now and then it really is a line or a letter."""
    return _walk(random, turn=math.pi / 2)


def _walk(random: Random, turn: float) -> Curve:
    curve, heading = [(0.0, 0.0)], 0.0
    for _ in range(random.randint(15, 60)):
        heading += random.uniform(-turn, turn)
        curve.append((curve[-1][0] + math.cos(heading), curve[-1][1] + math.sin(heading)))
    return curve


SCRIBBLES = (zigzag, spiral, loops, random_walk, meander)


def scribbled(kind: Callable[[Random], Curve], random: Random) -> Points:
    """A scribble at any angle, either way round, at the size of writing."""
    angle, flip = random.uniform(0, math.tau), random.choice((-1, 1))
    cos, sin = math.cos(angle), math.sin(angle)
    curve = [(x * cos - y * sin, flip * (x * sin + y * cos)) for x, y in kind(random)]
    extent = max(max(axis) - min(axis) for axis in zip(*curve, strict=True))
    curve = [(x / extent, y / extent) for x, y in curve[:: random.choice((-1, 1))]]
    curve = traced(curve, random.uniform(0, LAG / 4), 0.04)
    return digitised(curve, random.uniform(*SIZES), random.uniform(0, JITTER), random)


def verdicts(meant: str, reading: Reading | None) -> list[str]:
    if reading is None:
        return ["refused"]
    if reading.char == meant:
        return ["read", "sure"] if reading.sure else ["read"]
    return ["misread", "sure", "sure and wrong"] if reading.sure else ["misread"]


def tally(samples: Iterable[Sample]) -> Counter[str]:
    return Counter(
        name for meant, side, points in samples for name in verdicts(meant, recognise(points, side))
    )


def report_strokes(title: str, samples: Iterable[Sample]) -> None:
    counts: Counter[str] = Counter()
    times = []
    for meant, side, points in samples:
        start = time.thread_time()
        counts.update(verdicts(meant, recognise(points, side)))
        times.append(1000 * (time.thread_time() - start))
    if not times:
        return
    names = ("read", "refused", "misread", "sure", "sure and wrong")
    rates = (f"{counts[name]} {name} ({counts[name] / len(times):.1%})" for name in names)
    print(f"{len(times)} {title}:", ", ".join(rates))
    print(f"  processor time: median {statistics.median(times):.1f} ms, longest {max(times):.1f} ms")


def report_scribbles(random: Random, count: int) -> None:
    for kind in SCRIBBLES:
        readings = [recognise(scribbled(kind, random), side) for side in (False, True) * count]
        accepted = [reading for reading in readings if reading]
        sure = [reading.char for reading in accepted if reading.sure]
        print(
            f"{len(readings)} of {kind.__name__}: {len(accepted) / len(readings):.1%} accepted, "
            f"{len(sure)} sure, {sum(char in DIGITS for char in sure)} sure as a digit"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the Graffiti recogniser's rates and times.")
    parser.add_argument("strokes", nargs="?", type=Path, help="a file of labelled strokes")
    parser.add_argument("--seed", type=int, default=1999)
    parser.add_argument(
        "--count", type=int, default=1000, help="scribbles of each kind a side (default: 1000)"
    )
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    samples = real_samples(arguments.strokes) if arguments.strokes else list(written_samples(random, 20))
    start = time.thread_time()
    judge.prepare()
    print(f"building the templates: {1000 * (time.thread_time() - start):.0f} ms")
    for title, alphabet in (("digits", DIGITS), ("letters", LETTERS), ("gestures", GESTURES)):
        report_strokes(title, [sample for sample in samples if sample[0] in alphabet])
    # Made one at a time, or the garbage collector's passes over them all would count as reading time.
    slow = ((meant, side, lingering(points, random)) for meant, side, points in samples)
    report_strokes(f"drawn out to nearly {LONGEST_STROKE} points", slow)
    report_scribbles(Random(arguments.seed), arguments.count)


if __name__ == "__main__":
    main()
