"""Plain facts that every level reads off a view."""

from typing import NamedTuple

from roms.hanafuda.deck import DECK, KINDS, cards_in, mask_of, month_of
from roms.koikoi.engine import Standing, View
from roms.koikoi.engine.round import CARD_OF_MOVE

ALL_CARDS = mask_of(DECK)
FACE_VALUES = tuple((20, 10, 5, 1)[kind] for kind in KINDS)


class Placing(NamedTuple):
    """One way to settle a card. `taken` is the mask of the field cards that it takes."""

    move: str
    card: int
    taken: int

    @property
    def won(self) -> int:
        """The cards that go to the pile."""
        return self.taken and self.taken | 1 << self.card


def face_value(cards: int) -> int:
    return sum(FACE_VALUES[card] for card in cards_in(cards))


def unseen(view: View) -> int:
    """The cards of the stock and the opponent's hand."""
    waiting = 0 if view.card is None else 1 << view.card
    return ALL_CARDS ^ (mask_of(view.hand) | view.field | view.piles[0] | view.piles[1] | waiting)


def placings(view: View) -> list[Placing]:
    """What the legal `play` or `take` moves can lead to, lowest ids first."""
    if view.card is not None:
        return [Placing(move, view.card, 1 << CARD_OF_MOVE[move]) for move in view.legal]
    found = []
    for move in view.legal:
        card = CARD_OF_MOVE[move]
        matches = view.field & month_of(card)
        choices = [1 << match for match in cards_in(matches)] if matches.bit_count() == 2 else [matches]
        found += [Placing(move, card, taken) for taken in choices]
    return found


def standing_on_stopping(view: View) -> Standing:
    return view.standing.after(view.stopping_result(view.seat))
