"""One deal, as a state machine that is driven by moves written as text.

Only a choice is a move: where the rules leave none, the deal goes on by itself.

    cut N        move the top N cards of the stock to its bottom; `cut 0` leaves it as it is
    top, bottom  the dealer takes a card from that end
    claim C S    back column C, 0 to 3 from the left, with a stake of S
    draw         a column takes its third card
    stand        a column takes none; or the dealer takes none, and settles every column that is left
    open C       the dealer settles column C against two cards
"""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from roms.kabu.engine.hands import Column, Points, dealer_special, is_arashi, payments, pays, total, values
from roms.kabu.engine.rules import ARASHI_ODDS, CARDS, COLUMNS, HIGHEST_STAKE, SEATS, Rules

Phase = Literal["cut", "first", "claim", "column", "second", "showdown", "over"]

TOP, BOTTOM, DRAW, STAND = "top", "bottom", "draw", "stand"
CUT = tuple(f"cut {depth}" for depth in range(len(CARDS) - COLUMNS))
CLAIM = tuple(tuple(f"claim {c} {stake}" for stake in range(HIGHEST_STAKE + 1)) for c in range(COLUMNS))
OPEN = tuple(f"open {column}" for column in range(COLUMNS))


class Step(Struct, frozen=True, gc=False):
    """Something that every seat saw. It names no card: those are in the deal's hands."""

    # "take" and "turn" concern the dealer's hand; "hole" is a column's second card and "draw" its third.
    kind: Literal["cut", "take", "claim", "hole", "draw", "stand", "turn", "settle"]
    seat: int
    column: int = -1
    depth: int = 0  # of a cut
    from_bottom: bool = False  # of a take


class Result(Struct, frozen=True):
    gains: Points
    next_dealer: int


class Deal:
    """Change it only through `play`."""

    def __init__(self, rules: Rules, dealer: int, points: Points, stock: Sequence[int]) -> None:
        """`stock` is the whole shuffled deck, top first."""
        if sorted(stock) != list(CARDS):
            raise ValueError(f"the stock must hold each of the cards 0 to {CARDS[-1]} once")
        if dealer not in range(SEATS):
            raise ValueError(f"the dealer must be seat 0 to {SEATS - 1}")
        if min(points) < 1:
            raise ValueError("every seat must hold at least 1 point")
        self.rules, self.dealer, self.points, self.stock = rules, dealer, points, tuple(stock)
        self.columns = [Column((card,)) for card in stock[:COLUMNS]]
        self.dealer_cards: list[int] = []
        self.phase: Phase = "cut"
        self.seat = self._after_dealer(0)  # who is to move
        self.column: int | None = None  # the one that is to stand or draw
        self.moves: list[str] = []
        self.steps: list[Step] = []
        self.paid: tuple[int, ...] = ()  # at the end, what each column's backer got
        self.result: Result | None = None
        self._left = deque(stock[COLUMNS:])

    def legal_moves(self) -> list[str]:
        ends = [TOP, BOTTOM] if self.rules.deals_from_bottom else [TOP]
        match self.phase:
            case "cut":
                return list(CUT)
            case "first" | "second":
                return ends
            case "claim":
                staked = sum(column.stake for column in self.columns if column.backer == self.seat)
                free = [CLAIM[place] for place, column in enumerate(self.columns) if column.backer is None]
                return [move for stakes in free for move in stakes[: self.points[self.seat] - staked + 1]]
            case "column":
                assert self.column is not None
                so_far = total(values(self.columns[self.column].cards))
                barred = {STAND: self.rules.must_draw, DRAW: self.rules.must_stand}
                return [move for move, totals in barred.items() if so_far not in totals]
            case "showdown":
                return [
                    STAND,
                    *ends,
                    *(OPEN[place] for place in self._unsettled() if self.rules.opens_singly),
                ]
        return []

    def play(self, move: str) -> None:
        """An illegal move raises ValueError and changes nothing."""
        if move not in self.legal_moves():
            raise ValueError(f"{move!r} is not legal: {self.describe_turn()}")
        self.moves.append(move)
        self._apply(move)
        # A last claim with nothing left to stake is still made by its seat, so a deal always has four.
        while self.phase != "claim" and len(forced := self.legal_moves()) == 1:
            self._apply(forced[0])

    def describe_turn(self) -> str:
        if not (legal := self.legal_moves()):
            return "the deal is over"
        choices = f"{legal[0]} ... {legal[-1]}" if self.phase in ("cut", "claim") else ", ".join(legal)
        return f"seat {self.seat} can {choices}"

    def _apply(self, move: str) -> None:
        verb, *numbers = move.split()
        if verb == "cut":
            self._left.rotate(-int(numbers[0]))
            self.steps.append(Step("cut", self.seat, depth=int(numbers[0])))
            self.phase, self.seat = "first", self.dealer
        elif verb == "claim":
            self._claim(*map(int, numbers))
        elif self.column is not None:
            self._play_column(self.column, draws=verb == DRAW)
        elif verb in (TOP, BOTTOM):
            self._take(from_bottom=verb == BOTTOM)
        else:
            self._settle([int(numbers[0])] if numbers else self._unsettled())

    def _after_dealer(self, turn: int) -> int:
        """The two backers by turns."""
        return (self.dealer + 1 + turn % 2) % SEATS

    def _unsettled(self) -> list[int]:
        return [place for place, column in enumerate(self.columns) if column.pays is None]

    def _take(self, from_bottom: bool) -> None:
        self.dealer_cards.append(self._left.pop() if from_bottom else self._left.popleft())
        self.steps.append(Step("take", self.dealer, from_bottom=from_bottom))
        if self.phase == "first":
            self.phase, self.seat = "claim", self._after_dealer(0)
        elif self.phase == "showdown" or dealer_special(self.rules, values(self.dealer_cards)):
            self._settle(self._unsettled())
        else:
            self.phase = "showdown"
            self._settle([])

    def _claim(self, place: int, stake: int) -> None:
        self.columns[place] = replace(self.columns[place], backer=self.seat, stake=stake)
        self.steps.append(Step("claim", self.seat, place))
        claimed = sum(column.backer is not None for column in self.columns)
        if claimed < COLUMNS:
            self.seat = self._after_dealer(claimed)
        else:
            self._start_column(0)

    def _start_column(self, place: int) -> None:
        backer = self.columns[place].backer
        assert backer is not None
        self.phase, self.seat, self.column = "column", backer, place
        self._add_card("hole", place)

    def _add_card(self, kind: Literal["hole", "draw"], place: int) -> None:
        column = self.columns[place]
        self.columns[place] = replace(column, cards=(*column.cards, self._left.popleft()))
        self.steps.append(Step(kind, self.seat, place))

    def _play_column(self, place: int, draws: bool) -> None:
        if draws:
            self._add_card("draw", place)
        else:
            self.steps.append(Step("stand", self.seat, place))
        if is_arashi(values(self.columns[place].cards)):
            self._show(place, ARASHI_ODDS)
        if place + 1 < COLUMNS:
            self._start_column(place + 1)
        else:
            self.phase, self.seat, self.column = "second", self.dealer, None
            self.steps.append(Step("turn", self.dealer))

    def _show(self, place: int, odds: int) -> None:
        self.columns[place] = replace(self.columns[place], pays=odds)
        self.steps.append(Step("settle", self.seat, place))

    def _settle(self, places: list[int]) -> None:
        """Settle these columns against the dealer's cards as they are, and end the deal if none is left."""
        hand = values(self.dealer_cards)
        for place in places:
            self._show(place, pays(self.rules, total(values(self.columns[place].cards)), hand))
        if self._unsettled():
            return
        self.paid = payments(self.points, self.dealer, self.columns)
        gains = [
            sum(paid for paid, column in zip(self.paid, self.columns, strict=True) if column.backer == seat)
            for seat in range(SEATS)
        ]
        gains[self.dealer] = -sum(self.paid)
        next_dealer = self.dealer if total(hand) in self.rules.keeps_deal_on else self._after_dealer(0)
        self.phase, self.result = "over", Result((gains[0], gains[1], gains[2]), next_dealer)
