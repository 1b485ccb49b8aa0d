"""Player A's figures, with their standard errors. Only sums are kept, so memory doesn't grow with a run."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from typing import NamedTuple


class SetResult(NamedTuple):
    """Player A's sums over the matches that share one set of deals."""

    matches: int
    wins: int
    losses: int
    points: int
    rounds: int
    move_ms: Sequence[float]  # for each move that was a choice


class Figures(NamedTuple):
    matches: int
    win_rate: float
    win_rate_se: float | None
    loss_rate: float
    points_per_round: float
    points_per_round_se: float | None
    move_ms_median: float
    move_ms_max: float


def figures(sets: Iterable[SetResult]) -> Figures:
    wins, points, losses = _Ratio(), _Ratio(), 0
    move_ms, longest = Counter[float](), 0.0
    for each in sets:
        wins.add(each.wins, each.matches)
        points.add(each.points, each.rounds)
        losses += each.losses
        # To the microsecond and to four digits, there are only so many times to count.
        move_ms.update(float(f"{round(ms, 3):.4g}") for ms in each.move_ms)
        longest = max((longest, *each.move_ms))
    return Figures(
        wins.below,
        *wins.with_error(),
        losses / wins.below,
        *points.with_error(),
        round(min(_median(move_ms or Counter([0.0])), longest), 3),
        round(longest, 3),
    )


@dataclass
class _Ratio:
    """A ratio of sums. Matches share their deals, so a whole set is one sample."""

    samples: int = 0
    above: int = 0
    below: int = 0
    above_squares: int = 0
    below_squares: int = 0
    products: int = 0

    def add(self, above: int, below: int) -> None:
        self.samples += 1
        self.above += above
        self.below += below
        self.above_squares += above**2
        self.below_squares += below**2
        self.products += above * below

    def with_error(self) -> tuple[float, float | None]:
        above, below = self.above, self.below
        if self.samples == 1:
            return above / below, None
        # The sum of (above - ratio * below) ** 2, multiplied out in whole numbers so that nothing is lost.
        spread = (
            self.above_squares * below**2 - 2 * self.products * above * below + self.below_squares * above**2
        ) / below**2
        return above / below, sqrt(spread * self.samples / (self.samples - 1)) / below


def _median(counts: Counter[float]) -> float:
    values = sorted(counts)
    ends = list(accumulate(counts[value] for value in values))
    return sum(values[bisect_right(ends, place)] for place in ((ends[-1] - 1) // 2, ends[-1] // 2)) / 2
