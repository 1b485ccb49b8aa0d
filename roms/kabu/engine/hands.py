"""What cards are worth, and who pays whom. A card's value is its month."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from roms.hanafuda.deck import month
from roms.kabu.engine.rules import ARASHI_ODDS, Rules

Special = Literal["arashi", "kuppin", "shippin"]
Points = tuple[int, int, int]
OPENINGS: dict[tuple[int, ...], Special] = {(9, 1): "kuppin", (4, 1): "shippin"}


class Column(Struct, frozen=True, gc=False):
    cards: tuple[int | None, ...]  # the second lies face down: None in the view of a seat that may not see it
    backer: int | None = None
    stake: int = 0
    pays: int | None = None  # once it is settled and shown: what the backer wins for each point staked


def values(cards: Iterable[int | None]) -> tuple[int, ...]:
    """Of the cards that can be seen."""
    return tuple(month(card) for card in cards if card is not None)


def total(hand: Iterable[int]) -> int:
    """Of values, not cards."""
    return sum(hand) % 10


def is_arashi(hand: Sequence[int]) -> bool:
    return len(hand) == 3 and hand[0] == hand[1] == hand[2]


def dealer_special(rules: Rules, hand: tuple[int, ...]) -> Special | None:
    if is_arashi(hand):
        return "arashi"
    return OPENINGS.get(hand) or (OPENINGS.get(hand[::-1]) if rules.specials_in_any_order else None)


def pays(rules: Rules, column_total: int, dealer_hand: tuple[int, ...]) -> int:
    """What a column that is no arashi wins for each point staked."""
    if special := dealer_special(rules, dealer_hand):
        return -1 if special != "arashi" else -ARASHI_ODDS if rules.dealer_arashi_wins else ARASHI_ODDS
    lead = column_total - total(dealer_hand)
    return 1 if lead > 0 else -1 if lead < 0 or rules.options.ties_to_dealer else 0


def payments(points: Points, dealer: int, columns: Sequence[Column]) -> tuple[int, ...]:
    """What each column's backer gets. The dealer collects first and then pays, each from left to right."""
    held, paid = list(points), [0] * len(columns)
    owed = [column.stake * (column.pays or 0) for column in columns]
    for place in sorted(range(len(columns)), key=lambda place: owed[place] > 0):
        backer = columns[place].backer
        assert backer is not None
        paid[place] = max(min(owed[place], held[dealer]), -held[backer])
        held[backer] += paid[place]
        held[dealer] -= paid[place]
    return tuple(paid)
