"""All that a table shows one seat."""

from msgspec.structs import asdict, replace

from roms.kabu.engine.deal import Result
from roms.kabu.engine.hands import Points
from roms.kabu.engine.rules import SEATS
from roms.kabu.engine.view import View
from roms.kabu.engine.year import Year

NEAR = 0  # the viewer's own seat in a TableView


class TableView(View, frozen=True):
    """A view that is turned so that its own seat is `NEAR`, with what else that seat has been shown."""

    draws: tuple[dict[int, int], ...]  # for the year's first dealer
    earlier: tuple[tuple[int, Points], ...]  # each earlier deal's dealer and gains
    result: Result | None
    paid: tuple[int, ...]  # at the end, what each column's backer got

    @property
    def points_after(self) -> Points:
        gains = self.result.gains if self.result else (0, 0, 0)
        return self.points[0] + gains[0], self.points[1] + gains[1], self.points[2] + gains[2]


def table_view(year: Year, seat: int) -> TableView:
    def turned(other: int) -> int:
        return (other - seat) % SEATS

    def by_seat(points: Points) -> Points:
        return points[seat], points[(seat + 1) % SEATS], points[(seat + 2) % SEATS]

    view, result = year.view(seat), year.deal.result
    view = replace(
        view,
        points=by_seat(view.points),
        seat=NEAR,
        dealer=turned(view.dealer),
        columns=tuple(c if c.backer is None else replace(c, backer=turned(c.backer)) for c in view.columns),
        steps=tuple(replace(step, seat=turned(step.seat)) for step in view.steps),
    )
    return TableView(
        **asdict(view),
        draws=tuple({turned(drawer): card for drawer, card in draw.items()} for draw in year.draws),
        earlier=tuple((turned(d.dealer), by_seat(d.result.gains)) for d in year.deals[:-1] if d.result),
        result=result and Result(by_seat(result.gains), turned(result.next_dealer)),
        paid=year.deal.paid,
    )
