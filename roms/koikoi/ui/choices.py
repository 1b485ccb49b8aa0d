"""What a tap on a card means to the seat that is to lay."""

from collections.abc import Collection
from typing import NamedTuple

from roms.hanafuda.deck import DECK, month
from roms.koikoi.engine import View
from roms.koikoi.engine.round import PLAY, TAKE


class Choices(NamedTuple):
    view: View
    picked: int | None

    def matched(self) -> set[int]:
        """The hand and field cards that match each other."""
        return {card for held in self.view.hand for match in self._partners(held) for card in (held, match)}

    def offered(self) -> list[int]:
        """The cards between which a choice is under way. Their bars blink."""
        waiting = self.picked if self.view.card is None else self.view.card
        return self._partners(waiting) if waiting is not None and waiting in DECK else []

    def playable(self) -> Collection[int]:
        return self.offered() or {*self.view.hand, *self.matched()}

    def moves_for(self, card: int) -> list[str]:
        """None at all if the tap only starts a choice."""
        in_hand, partners = card in self.view.hand, self._partners(card)
        if self.view.card is not None:
            return [TAKE[card]]
        if self.offered() and self.picked is not None:
            return self.laying(*((card, self.picked) if in_hand else (self.picked, card)))
        if in_hand and len(partners) != 2:
            return [PLAY[card]]
        return self.laying(partners[0], card) if len(partners) == 1 else []

    def laying(self, card: int, onto: int) -> list[str]:
        return [PLAY[card], *([TAKE[onto]] if len(self.view.matches(card)) == 2 else [])]

    def _partners(self, card: int) -> list[int]:
        """The field cards that match a hand card, or the hand cards that match a field card."""
        view = self.view
        if view.field >> card & 1:
            return [held for held in view.hand if month(held) == month(card)]
        return view.matches(card) if card in view.hand or card == view.card else []
