"""All that one seat may know. A computer player is handed this and nothing else."""

from msgspec import Struct
from msgspec.structs import replace

from roms.hanafuda.deck import cards_in, month_of
from roms.koikoi.engine.deal import Cards, Result
from roms.koikoi.engine.formats import Standing
from roms.koikoi.engine.round import TAKE, Phase, Round, Step, stopping_result
from roms.koikoi.engine.rules import Rules
from roms.koikoi.engine.scoring import Condition, Held, Scorer


class View(Struct, frozen=True):
    """`field`, `piles` and `pile_before_turn` are masks."""

    rules: Rules
    condition: Condition
    standing: Standing  # before this round
    seat: int
    dealer: int
    phase: Phase
    legal: tuple[str, ...]  # empty unless it is this seat's move
    hand: Cards
    opponent_hand_size: int
    field: int
    piles: tuple[int, int]
    calls: tuple[int, int]
    held_at_call: tuple[Held, Held]
    pile_before_turn: int  # of the seat that is to move, once it has laid its card
    card: int | None  # the card that waits for a `take`
    first_field: Cards
    steps: tuple[Step, ...]

    def matches(self, card: int) -> list[int]:
        """The field cards of this card's month."""
        return cards_in(self.field & month_of(card))

    def stopping_result(self, seat: int) -> Result:
        return stopping_result(Scorer(self.rules, self.condition), self.piles, self.calls, seat)

    def choosing_for(self, card: int) -> "View | None":
        """The view once this hand card is laid, if it matches two. Nothing hidden has come up by then."""
        matches = self.matches(card)
        if len(matches) != 2:
            return None
        return replace(
            self,
            phase="take",
            legal=tuple(TAKE[match] for match in matches),
            hand=tuple(held for held in self.hand if held != card),
            pile_before_turn=self.piles[self.seat],
            card=card,
            steps=(*self.steps, Step("lay", self.seat, card)),
        )


def view_of(round: Round, standing: Standing, seat: int) -> View:
    return View(
        rules=round.rules,
        condition=round.condition,
        standing=standing,
        seat=seat,
        dealer=round.deal.dealer,
        phase=round.phase,
        legal=tuple(round.legal_moves()) if seat == round.seat else (),
        hand=tuple(round.hands[seat]),
        opponent_hand_size=len(round.hands[1 - seat]),
        field=round.field,
        piles=(round.piles[0], round.piles[1]),
        calls=(round.calls[0], round.calls[1]),
        held_at_call=(dict(round.held_at_call[0]), dict(round.held_at_call[1])),
        pile_before_turn=round.pile_before_turn,
        card=round.card,
        first_field=round.deal.field,
        steps=tuple(round.steps),
    )
