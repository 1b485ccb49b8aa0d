"""All that one seat may know. A computer player is handed this and nothing else."""

from msgspec import Struct
from msgspec.structs import replace

from roms.kabu.engine.deal import Deal, Phase, Step
from roms.kabu.engine.hands import Column, Points
from roms.kabu.engine.rules import Rules


class View(Struct, frozen=True):
    """A card that lies face down is None."""

    rules: Rules
    number: int  # of the deal in its year, from 1
    points: Points  # before this deal
    seat: int
    dealer: int
    phase: Phase
    legal: tuple[str, ...]  # empty unless it is this seat's move
    columns: tuple[Column, ...]
    column: int | None  # the one that is to stand or draw
    dealer_cards: tuple[int | None, ...]
    steps: tuple[Step, ...]


def view_of(deal: Deal, seat: int, number: int = 1) -> View:
    turned_up = deal.phase in ("second", "showdown", "over")
    return View(
        rules=deal.rules,
        number=number,
        points=deal.points,
        seat=seat,
        dealer=deal.dealer,
        phase=deal.phase,
        legal=tuple(deal.legal_moves()) if seat == deal.seat else (),
        columns=tuple(column_seen_by(seat, column) for column in deal.columns),
        column=deal.column,
        dealer_cards=tuple(card if turned_up else None for card in deal.dealer_cards),
        steps=tuple(deal.steps),
    )


def column_seen_by(seat: int | None, column: Column) -> Column:
    if len(column.cards) == 1 or column.backer == seat or column.pays is not None:
        return column
    return replace(column, cards=(column.cards[0], None, *column.cards[2:]))
