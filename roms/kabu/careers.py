"""Entering a finished year in the careers. Entering it twice changes nothing."""

from roms.kabu.engine import Year
from roms.kabu.engine.hands import dealer_special, is_arashi, values
from roms.kabu.engine.rules import SEATS, START_POINTS
from roms.kabu.saves import Career, Careers


def with_year(careers: Careers, year_id: str, year: Year) -> Careers:
    if careers.last_year == year_id:
        return careers
    first, second, third = (_grown(careers.seats[seat], seat, year) for seat in range(SEATS))
    return Careers(careers.years + 1, (first, second, third), year_id)


def _grown(career: Career, seat: int, year: Year) -> Career:
    backed = [values(column.cards) for deal in year.deals for column in deal.columns if column.backer == seat]
    dealt = [values(deal.dealer_cards) for deal in year.deals if deal.dealer == seat]
    return Career(
        years_won=career.years_won + (seat in year.winners),
        net_points=career.net_points + year.points[seat] - START_POINTS,
        best_year=max(career.best_year, year.points[seat]),
        best_deal=max(career.best_deal, *(deal.result.gains[seat] for deal in year.deals if deal.result)),
        arashi=career.arashi + sum(map(is_arashi, (*backed, *dealt))),
        openings=career.openings
        + sum(dealer_special(year.rules, hand) in ("kuppin", "shippin") for hand in dealt),
    )
