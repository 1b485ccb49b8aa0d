"""The two rule sets, as data, and the numbers that they share."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

RuleSetName = Literal["common", "house"]

CARDS = range(40)  # months 1 to 10
SEATS = 3
COLUMNS = 4
START_POINTS = 100
DEALS_IN_YEAR = 12
HIGHEST_STAKE = 10
ARASHI_ODDS = 3


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    ties_to_dealer: bool = False


class Rules(Struct, frozen=True):
    name: RuleSetName
    must_draw: tuple[int, ...]  # the totals on which a column has no choice
    must_stand: tuple[int, ...]
    deals_from_bottom: bool  # the dealer picks the end of the stock for each of the dealer's own cards
    opens_singly: bool  # the dealer may settle some columns before taking a third card
    specials_in_any_order: bool  # 1-9 is kuppin and 1-4 is shippin too
    dealer_arashi_wins: bool
    keeps_deal_on: tuple[int, ...]  # the dealer's final totals
    options: Options = Options()


COMMON = Rules(
    name="common",
    must_draw=(0, 1, 2, 3),
    must_stand=(7, 8, 9),
    deals_from_bottom=False,
    opens_singly=False,
    specials_in_any_order=True,
    dealer_arashi_wins=True,
    keeps_deal_on=(),
)
HOUSE = Rules(
    name="house",
    must_draw=(),
    must_stand=(),
    deals_from_bottom=True,
    opens_singly=True,
    specials_in_any_order=False,
    dealer_arashi_wins=False,
    keeps_deal_on=(5, 6, 7, 8, 9),
)
RULE_SETS: dict[RuleSetName, Rules] = {"common": COMMON, "house": HOUSE}


def rules_for(name: RuleSetName, options: Options | None = None) -> Rules:
    return replace(RULE_SETS[name], options=options or Options())
