"""Deals from a stock that is stacked by value, for the engine and for the screens."""

from itertools import count

from roms.kabu.engine import Deal, Options, Year, rules_for
from roms.kabu.saves import SavedDeal, SavedYear
from tests.driver import Driver

CLAIMS = "claim 0 1; claim 1 2; claim 2 3; claim 3 4"


def stock(top, bottom=""):
    """Values from the top down, and from the bottom up."""
    left = list(range(40))

    def take(values):
        return [left.pop(left.index(min(c for c in left if c // 4 + 1 == int(v)))) for v in values.split()]

    upper, lower = take(top), take(bottom)
    return (*upper, *left, *lower[::-1])


def moves(script):
    return [move.strip() for move in script.split(";") if move.strip()]


def dealt(rules, top, script, bottom="", points=(100, 100, 100), dealer=0, ties=False):
    deal = Deal(rules_for(rules, Options(ties)), dealer, points, stock(top, bottom))
    for move in moves(script):
        deal.play(move)
    return deal


def at_table(rules, top, script, dealer=0, **setup):
    """A device that resumes the first deal of a year."""
    seed = next(seed for seed in count() if Year(rules_for(rules), seed).first_dealer == dealer)
    driver = Driver(rom="kabu", **setup)
    deal = SavedDeal(stock(top), moves(script))
    driver.system.save(
        "game", SavedYear(id="stacked", rules=rules, options=Options(), seed=seed, deals=[deal])
    )
    driver.do("key app2")
    return driver.do("wait 0; settle")
