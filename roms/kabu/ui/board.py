"""The table as the player sees it. It trails the engine while steps are still being shown."""

from typing import Literal

from roms.hanafuda.ui.pictures import Point
from roms.kabu.engine import Column, Step
from roms.kabu.engine.hands import Special, dealer_special, values
from roms.kabu.engine.rules import COLUMNS, SEATS
from roms.kabu.engine.table_view import NEAR, TableView
from roms.kabu.engine.view import column_seen_by
from roms.kabu.ui import layout

Mood = Literal["calm", "thinking", "glad", "glum", "shocked"]
BIG_LOSS = 15


def mood_after(gain: int) -> Mood:
    return "glad" if gain > 0 else "shocked" if gain <= -BIG_LOSS else "glum" if gain else "calm"


def card_spot(place: int, index: int) -> Point:
    column, (x, y) = layout.COLUMNS[place], layout.COLUMN_CARDS[index]
    return column.x + x, column.y + y


class Board:
    def __init__(self, view: TableView, *, dealt: bool = True) -> None:
        """With `dealt`, it shows the deal as it stands; otherwise the table before its first card."""
        self.view = view  # it is replaced after each move
        self.laid = COLUMNS if dealt else 0
        self.steps: list[Step] = list(view.steps) if dealt else []
        self.paid = False  # the points have changed hands
        self.moods: list[Mood] = ["calm"] * SEATS
        self.in_the_air: Point | None = None  # a card, face down
        self.draw: dict[int, int] | None = None  # by seat, while the first dealer is being found
        self.shout: Special | None = None
        if dealt:
            self.pay()

    def pay(self) -> None:
        if result := self.view.result:
            self.paid, self.moods = True, [mood_after(gain) for gain in result.gains]

    def column(self, place: int) -> Column:
        kinds, real = [step.kind for step in self.steps if step.column == place], self.view.columns[place]
        cards = real.cards[: 1 + ("hole" in kinds) + ("draw" in kinds)]
        if "claim" not in kinds:
            return Column(cards)
        pays = real.pays if "settle" in kinds else None
        return column_seen_by(NEAR, Column(cards, real.backer, real.stake, pays))

    @property
    def dealer_cards(self) -> list[int | None]:
        kinds = [step.kind for step in self.steps]
        return [card if "turn" in kinds else None for card in self.view.dealer_cards[: kinds.count("take")]]

    @property
    def dealer_special(self) -> Special | None:
        return dealer_special(self.view.rules, values(self.dealer_cards))
