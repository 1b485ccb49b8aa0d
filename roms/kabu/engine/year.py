"""A whole game: who deals first, its deals, and who has won."""

from collections.abc import Sequence

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import month
from roms.kabu.engine.deal import Deal
from roms.kabu.engine.hands import Points
from roms.kabu.engine.rules import CARDS, DEALS_IN_YEAR, SEATS, START_POINTS, Rules
from roms.kabu.engine.view import View, view_of


def draw_for_dealer(chance: Chance) -> tuple[list[dict[int, int]], int]:
    """Each draw's card by seat, and the first dealer. Those who share the lowest value draw again."""
    seats, draws = list(range(SEATS)), []
    while len(seats) > 1:
        draw = dict(zip(seats, chance.shuffled(CARDS), strict=False))
        lowest = month(min(draw.values()))
        seats = [seat for seat in seats if month(draw[seat]) == lowest]
        draws.append(draw)
    return draws, seats[0]


def points_after(deal: Deal) -> Points:
    points, gains = deal.points, deal.result.gains if deal.result else (0, 0, 0)
    return points[0] + gains[0], points[1] + gains[1], points[2] + gains[2]


class Year:
    """Call `next_deal()`, play that deal to its end, and repeat until `over`."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.deals: list[Deal] = []
        self._chance = Chance(seed)
        self.draws, self.first_dealer = draw_for_dealer(self._chance)

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def points(self) -> Points:
        """With every finished deal counted."""
        return points_after(self.deal) if self.deals else (START_POINTS, START_POINTS, START_POINTS)

    @property
    def over(self) -> bool:
        return 0 in self.points or (len(self.deals) == DEALS_IN_YEAR and self.deal.result is not None)

    @property
    def winners(self) -> list[int]:
        """Nobody until the year is over."""
        return [seat for seat, held in enumerate(self.points) if self.over and held == max(self.points)]

    def view(self, seat: int | None = None) -> View:
        """What a seat knows; by default the seat that is to move."""
        return view_of(self.deal, self.deal.seat if seat is None else seat, len(self.deals))

    def next_deal(self, saved_stock: Sequence[int] | None = None) -> Deal:
        """Shuffle for the next deal, or take up the stock that a saved year holds for it."""
        last = self.deal.result if self.deals else None
        if self.over or (self.deals and last is None):
            raise ValueError("the year is over" if self.over else "the deal is not over")
        shuffled = self._chance.shuffled(CARDS)
        dealer = last.next_dealer if last else self.first_dealer
        self.deals.append(
            Deal(self.rules, dealer, self.points, shuffled if saved_stock is None else saved_stock)
        )
        return self.deal
