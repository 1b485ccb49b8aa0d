"""Player A's figures, with their standard errors."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import median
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


def figures(sets: Sequence[SetResult]) -> Figures:
    matches = sum(each.matches for each in sets)
    move_ms = [ms for each in sets for ms in each.move_ms] or [0.0]
    return Figures(
        matches,
        *_ratio([(each.wins, each.matches) for each in sets]),
        sum(each.losses for each in sets) / matches,
        *_ratio([(each.points, each.rounds) for each in sets]),
        round(median(move_ms), 3),
        round(max(move_ms), 3),
    )


def _ratio(sets: Sequence[tuple[int, int]]) -> tuple[float, float | None]:
    """A ratio of sums and its standard error. Matches share their deals, so a whole set is one sample."""
    whole = sum(below for _, below in sets)
    ratio = sum(above for above, _ in sets) / whole
    if len(sets) == 1:
        return ratio, None
    spread = fsum((above - ratio * below) ** 2 for above, below in sets)
    return ratio, sqrt(spread * len(sets) / (len(sets) - 1)) / whole
