"""What the value net is told of a position: rows of its two tables, and a few of the stakes."""

from itertools import product
from typing import NamedTuple

import numpy as np

from roms.hanafuda.deck import ANIMALS, BLUE_RIBBONS, KINDS, PLAINS, POETRY_RIBBONS, RIBBONS, Kind
from roms.koikoi.com.batch import BatchRules, Ints, Positions, count
from roms.koikoi.com.clues import CLUE_KIND_COUNT, CLUE_KINDS, months_in
from roms.koikoi.com.stakes import UNIT, ending_of
from roms.koikoi.engine.formats import NAMED_YAKU
from roms.koikoi.engine.rules import CLASSIC, DRY_BRIGHTS, HANAMI, INOSHIKACHO, RULE_SETS, TSUKIMI

UNSEEN, HAND, FIELD, MINE, THEIRS = range(5)
_MONTH_SHIFTS = np.arange(0, 48, 4)[:, None]
_BASE_FIVE = np.array([int(f"{nibble:b}", 5) for nibble in range(16)], dtype=np.int16)


def _month_rows() -> Ints:
    """A row for each way that a month's cards can lie, with its plains taken as alike."""
    places = np.array(list(product(range(5), repeat=4)))[:, ::-1]
    possible = ((places == MINE).sum(axis=1) % 2 == 0) & ((places == THEIRS).sum(axis=1) % 2 == 0)
    keys = []
    for month in range(12):
        plains = [kind == Kind.PLAIN for kind in KINDS[4 * month : 4 * month + 4]]
        alike = places.copy()
        alike[:, plains] = np.sort(places[:, plains], axis=1)
        keys.append((alike @ (1, 5, 25, 125) + 625 * month) * possible)
    rows: Ints = np.unique(np.concatenate(keys), return_inverse=True)[1]
    return rows


_MONTH_ROWS = _month_rows()
MONTH_ROWS = int(_MONTH_ROWS.max()) + 1

# Sets of cards, each with the count beyond which piles are not told apart.
_GROUPS, _GROUP_CAPS = np.array(
    [
        *((DRY_BRIGHTS, 4), (HANAMI, 2), (TSUKIMI, 2), (INOSHIKACHO, 3), (POETRY_RIBBONS, 3)),
        *((BLUE_RIBBONS, 3), (ANIMALS, 7), (RIBBONS, 7), (PLAINS, 12)),
    ]
).T[:, :, None]
_IN_REACH_CAP, _CALLS_CAP, _TOTAL_CAP, _MINIMUM_CAP = 3, 4, 15, 6
_REQUIRED = (None, *NAMED_YAKU)
_STAGES = 3  # a card laid, a card laid that has won an offer, and the turn ended
_OPTION_SETS = 8
# How many rows each group has, and then each of `_other_facts`.
_FACT_SIZES = (
    *((_GROUP_CAPS[:, 0] + 1) ** 2 * (_IN_REACH_CAP + 1)),
    CLASSIC.hand_size * 2 * _STAGES,
    (_CALLS_CAP + 1) ** 2,
    (_TOTAL_CAP + 1) ** 2,
    len(_REQUIRED) * _OPTION_SETS,
    len(RULE_SETS) * _MINIMUM_CAP**2,
)
FACT_ROWS = int(sum(_FACT_SIZES))
_FIRST_FACT_ROWS = MONTH_ROWS * CLUE_KIND_COUNT + np.cumsum((0, *_FACT_SIZES[:-1]))[:, None]
SLOTS = 12 + len(_FACT_SIZES)

# The stakes are read at these points beyond what each side holds, and at fixed small endings.
_MORE_POINTS = np.array((0, 1, 3, 6, 12))[:, None]
_FIXED_POINTS = np.array((-6, -1, 0, 1, 6, 12))[:, None]
STAKES_READ = 2 * len(_MORE_POINTS) + len(_FIXED_POINTS)
STAKES_LIMIT = 4 * UNIT


class Features(NamedTuple):
    rows: Ints  # positions by SLOTS
    stakes: Ints  # positions by STAKES_READ

    def pick(self, which: Ints | slice) -> "Features":
        return Features(self.rows[which], self.stakes[which])


def features(rules: BatchRules, positions: Positions, stakes: Ints, dealing: bool, drawn: bool) -> Features:
    """Describe positions in which the seat has laid its card, or has also `drawn` and ended its turn."""
    rows = np.empty((SLOTS, len(positions.hand)), dtype=np.int64)
    rows[:12] = _months(positions)
    first_other = 12 + len(_GROUPS)
    rows[12:first_other] = _groups(positions)
    for slot, fact in enumerate(_other_facts(rules, positions, dealing, drawn), first_other):
        rows[slot] = fact
    rows[12:] += _FIRST_FACT_ROWS
    return Features(rows.T, _stakes_in_sight(rules, positions, stakes).T)


def _by_month(masks: Ints) -> Ints:
    """Each month's four bits (a row) of each mask (a column)."""
    return masks >> _MONTH_SHIFTS & 15


def _months(positions: Positions) -> Ints:
    places = (
        (HAND, positions.hand),
        (FIELD, positions.field),
        (MINE, positions.mine),
        (THEIRS, positions.theirs),
    )
    keys = sum(place * _BASE_FIVE[_by_month(cards)] for place, cards in places)
    lying = _MONTH_ROWS[keys + 625 * np.arange(12)[:, None]]
    rows: Ints = lying * CLUE_KIND_COUNT + CLUE_KINDS[_by_month(positions.clues)]
    return rows


def _groups(positions: Positions) -> Ints:
    in_reach = positions.hand | positions.field & months_in(positions.hand) * 15
    mine, theirs = (
        np.minimum(count(pile & _GROUPS), _GROUP_CAPS) for pile in (positions.mine, positions.theirs)
    )
    near = np.minimum(count(in_reach & _GROUPS), _IN_REACH_CAP)
    rows: Ints = (mine * (_GROUP_CAPS + 1) + theirs) * (_IN_REACH_CAP + 1) + near
    return rows


def _other_facts(rules: BatchRules, positions: Positions, dealing: bool, drawn: bool) -> list[Ints | int]:
    options, condition = rules.rules.options, rules.condition
    switches = options.viewing * 4 + options.rain * 2 + options.cup_as_plain
    mine, theirs = (min(condition.minimum[seat], _MINIMUM_CAP) - 1 for seat in (rules.seat, 1 - rules.seat))
    return [
        (count(positions.hand) * 2 + dealing) * _STAGES + (2 if drawn else positions.offered),
        _pair(positions.calls, positions.their_calls, _CALLS_CAP),
        _pair(positions.total, positions.their_total, _TOTAL_CAP),
        _REQUIRED.index(condition.required) * _OPTION_SETS + switches,
        (list(RULE_SETS).index(rules.rules.name) * _MINIMUM_CAP + mine) * _MINIMUM_CAP + theirs,
    ]


def _pair(mine: Ints, theirs: Ints, cap: int) -> Ints:
    pair: Ints = np.minimum(mine, cap) * (cap + 1) + np.minimum(theirs, cap)
    return pair


def _stakes_in_sight(rules: BatchRules, positions: Positions, stakes: Ints) -> Ints:
    won = rules.points(positions.total + _MORE_POINTS, positions.calls, positions.their_calls)
    lost = rules.points(positions.their_total + _MORE_POINTS, positions.their_calls, positions.calls)
    points = np.concatenate((won, -lost, _FIXED_POINTS.repeat(len(positions.hand), axis=1)))
    in_sight: Ints = stakes[positions.stakes, ending_of(points)]
    return in_sight.clip(-STAKES_LIMIT, STAKES_LIMIT)
