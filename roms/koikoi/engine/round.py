"""One round, as a state machine that is driven by moves written as text."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from roms.hanafuda.deck import DECK, cards_in, mask_of, month_of
from roms.koikoi.engine.deal import Cards, Deal, Result, check_settled, lucky_result
from roms.koikoi.engine.rules import Rules
from roms.koikoi.engine.scoring import NO_CONDITION, Condition, Held, Scorer

Phase = Literal["play", "take", "offer", "over"]

PLAY = tuple(f"play {card}" for card in DECK)
TAKE = tuple(f"take {card}" for card in DECK)
KOIKOI, STOP = "koikoi", "stop"
CARD_OF_MOVE = {move: card for moves in (PLAY, TAKE) for card, move in enumerate(moves)}


class IllegalMove(ValueError):
    """The move is not among the legal ones. Nothing has changed."""


class Step(Struct, frozen=True, gc=False):
    """Something that both seats saw. A `lay` or a `draw` is followed by its `settle`."""

    kind: Literal["lay", "draw", "settle", "koikoi", "stop"]
    seat: int
    card: int = -1
    taken: Cards = ()  # the field cards that a settled card took; none: it stays on the field


def stopping_result(scorer: Scorer, piles: Sequence[int], calls: Sequence[int], seat: int) -> Result:
    held = scorer.yaku(piles[seat], seat, calls[seat])
    return Result(seat, scorer.points(sum(held.values()), calls[seat], calls[1 - seat]), held)


class Round:
    """Change it only through `play`. `field` and `piles` are masks; hands are sorted."""

    def __init__(
        self, rules: Rules, deal: Deal, condition: Condition = NO_CONDITION, *, checked: bool = True
    ) -> None:
        """A deal that is not settled raises ValueError, if it is `checked`."""
        if checked:
            check_settled(rules, deal, condition)
        self.rules, self.deal, self.condition = rules, deal, condition
        self.scorer = Scorer(rules, condition)
        self.hands = (sorted(deal.hands[0]), sorted(deal.hands[1]))
        self.field = mask_of(deal.field)
        self.piles = [0, 0]
        self.drawn = 0  # how many stock cards have been turned up
        self.calls = [0, 0]
        self.held_at_call: list[Held] = [{}, {}]
        self.seat = deal.dealer  # who is to move
        self.card: int | None = None  # the card that waits for a `take`
        self.moves: list[str] = []
        self.steps: list[Step] = []
        self.result = lucky_result(rules, deal)
        self.phase: Phase = "over" if self.result else "play"
        self.pile_before_turn = 0

    def legal_moves(self) -> list[str]:
        if self.phase == "play":
            return [PLAY[card] for card in self.hands[self.seat]]
        if self.card is not None:
            return [TAKE[card] for card in self.matches(self.card)]
        return [KOIKOI, STOP] if self.phase == "offer" else []

    def matches(self, card: int) -> list[int]:
        """The field cards of this card's month."""
        return cards_in(self.field & month_of(card))

    def yaku(self, seat: int) -> Held:
        return self.scorer.yaku(self.piles[seat], seat, self.calls[seat])

    def stopping_result(self, seat: int) -> Result:
        return stopping_result(self.scorer, self.piles, self.calls, seat)

    def play(self, move: str) -> None:
        """Make a move: "play N", "take N", "koikoi" or "stop"."""
        if move not in (legal := self.legal_moves()):
            choices = f"seat {self.seat} can {', '.join(legal)}" if legal else "the round is over"
            raise IllegalMove(f"{move!r} is not legal: {choices}")
        self.moves.append(move)
        seat = self.seat
        if self.phase == "play":
            self.hands[seat].remove(CARD_OF_MOVE[move])
            self.pile_before_turn = self.piles[seat]
            self._turn_up("lay", CARD_OF_MOVE[move])
        elif self.card is not None:
            card, self.card = self.card, None
            self._settle(card, (CARD_OF_MOVE[move],))
        elif move == KOIKOI:
            self.held_at_call[seat] = self.yaku(seat)
            self.calls[seat] += 1
            self.steps.append(Step("koikoi", seat))
            self._pass_turn()
        else:
            self._stop()

    def _turn_up(self, kind: Literal["lay", "draw"], card: int) -> None:
        self.steps.append(Step(kind, self.seat, card))
        matches = self.matches(card)
        if len(matches) == 2:
            self.phase, self.card = "take", card
        else:
            self._settle(card, tuple(matches))

    def _settle(self, card: int, taken: Cards) -> None:
        from_hand = self.steps[-1].kind == "lay"
        self.steps.append(Step("settle", self.seat, card, taken))
        if taken:
            taken_mask = mask_of(taken)
            self.field ^= taken_mask
            self.piles[self.seat] |= taken_mask | 1 << card
        else:
            self.field |= 1 << card
        if from_hand:
            self.drawn += 1
            self._turn_up("draw", self.deal.stock[self.drawn - 1])
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        seat = self.seat
        offer = self.piles[seat] != self.pile_before_turn and self.scorer.offers(
            self.yaku(seat), seat, self.calls[seat], self.pile_before_turn, self.held_at_call[seat]
        )
        if not offer:
            self._pass_turn()
        elif self.hands[seat]:
            self.phase = "offer"
        else:
            self._stop()

    def _pass_turn(self) -> None:
        self.seat = 1 - self.seat
        if self.hands[self.seat]:
            self.phase = "play"
            return
        oyaken = 0 if self.condition.required else self.rules.oyaken
        self.result = Result(self.deal.dealer, oyaken, {"oyaken": oyaken}) if oyaken else Result(None, 0, {})
        self.phase = "over"

    def _stop(self) -> None:
        self.steps.append(Step("stop", self.seat))
        self.result = self.stopping_result(self.seat)
        self.phase = "over"
