"""Measure the Graffiti recogniser on distorted strokes and on scribbles.

    python -m tools.measure_graffiti [--seed N] [--count N]

The strokes are the alphabet's own forms, redrawn by a simulated hand, not people's writing. The recogniser's
limits were tuned on other distortions, and this file shares none of its geometry. Keep it so: a limit tuned
on these strokes makes their figures worthless.
"""

import argparse
import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from handheld.graffiti.recogniser import recognise
from handheld.graffiti.strokes import DIGITS, GESTURES, LETTERS, Stroke

Points = list[tuple[int, int]]
Curve = list[tuple[float, float]]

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


def written_samples(random: Random, count: int) -> Iterator[tuple[str, bool, Points]]:
    """Each form of each character on each side, `count` times: the character, the side and the points."""
    for digits, alphabet in ((False, LETTERS), (True, DIGITS)):
        for character, forms in (alphabet | GESTURES).items():
            for form in forms * count:
                yield character, digits, handwritten(form, random)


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


def report_strokes(random: Random, count: int) -> None:
    results: Counter[tuple[str, str | None]] = Counter()
    times = []
    for character, digits, points in written_samples(random, count):
        start = time.thread_time()
        results[character, recognise(points, digits)] += 1
        times.append(1000 * (time.thread_time() - start))
    total = results.total()
    read = sum(n for (meant, got), n in results.items() if got == meant)
    refused = sum(n for (_, got), n in results.items() if got is None)
    print(f"{total} strokes: {read / total:.2%} read, {refused / total:.2%} refused, ", end="")
    print(f"{(total - read - refused) / total:.2%} misread")
    failures = [f"{meant!r} as {got!r} {n}" for (meant, got), n in results.most_common() if got != meant]
    print("commonest failures:", ", ".join(failures[:8]))
    print(
        f"processor time: median {statistics.median(times):.2f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f} ms, "
        f"first stroke (builds the templates) {times[0]:.1f} ms"
    )


def report_scribbles(random: Random, count: int) -> None:
    for kind in SCRIBBLES:
        letters, digits = (
            [recognise(scribbled(kind, random), side) for _ in range(count)] for side in (False, True)
        )
        accepted = [character for character in letters + digits if character]
        as_digit = sum(character in DIGITS for character in accepted)
        print(
            f"{kind.__name__}: {len(accepted) / (2 * count):.2%} of {2 * count} accepted; "
            f"{as_digit / count:.2%} of those on the digit side gave a digit"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the Graffiti recogniser's rates and time.")
    parser.add_argument("--seed", type=int, default=1999)
    parser.add_argument("--count", type=int, default=200, help="strokes of each form (default: 200)")
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    report_strokes(random, arguments.count)
    report_scribbles(random, 5 * arguments.count)


if __name__ == "__main__":
    main()
