"""Oicho-Kabu's deal records and whole years."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from msgspec.structs import asdict

from roms.hanafuda.chance import Chance
from roms.kabu.engine import Deal, Options, Rules, Year, rules_for
from roms.kabu.engine.hands import OPENINGS, dealer_special, is_arashi, total, values
from roms.kabu.engine.records import record_of
from roms.kabu.engine.rules import CARDS, DEALS_IN_YEAR, SEATS, START_POINTS, RuleSetName
from roms.kit.questions import YearQuestion
from roms.kit.vectors.case import Case, true_of, varied
from roms.kit.vectors.explanations import explain_deal, explain_year

DEALS = 500
YEARS_TRIED = 60


def deal_cases(rules: str) -> Iterator[Case]:
    chance = Chance(6)
    for _ in range(DEALS):
        deal = stacked_deal(any_rules(rules, chance), chance)
        assert deal.result
        record = record_of(deal)
        yield Case(record, asdict(deal.result), frozenset(_traits(deal)), partial(explain_deal, deal))


def year_cases(rules: str) -> Iterator[Case]:
    for question, traits in varied(_years(rules), each=8):
        yield Case(question, question.answer(), frozenset(traits), partial(explain_year, question))


def any_rules(rules: str, chance: Chance) -> Rules:
    return rules_for(cast(RuleSetName, rules), Options(ties_to_dealer=chance.below(3) == 0))


def stacked_deal(rules: Rules, chance: Chance) -> Deal:
    """A trial shows which cards reach one hand. Those of a special hand then take their places."""
    first, second, third = (chance.pick((START_POINTS, 1 + chance.below(25))) for _ in range(SEATS))
    begin = partial(Deal, rules, chance.below(SEATS), (first, second, third))
    stock, seed = chance.shuffled(CARDS), chance.next()
    play_out(trial := begin(stock), Chance(seed))
    arashi = (1 + chance.below(10),) * 3
    opening = chance.pick(list(OPENINGS))[:: chance.pick((1, -1))]
    column = [card for card in chance.pick(trial.columns).cards if card is not None]
    hand, worth = chance.pick(
        ((trial.dealer_cards, arashi), (trial.dealer_cards, opening), (column, arashi), (column, opening))
    )
    for suit, (place, value) in enumerate(zip([stock.index(card) for card in hand], worth, strict=False)):
        other = stock.index(4 * (value - 1) + suit)
        stock[place], stock[other] = stock[other], stock[place]
    play_out(deal := begin(stock), Chance(seed))
    return deal


def play_out(deal: Deal, chance: Chance, stakes_high: bool = False) -> None:
    while deal.result is None:
        moves = deal.legal_moves()
        if deal.phase == "cut" and chance.below(3) == 0:
            moves = [moves[0], moves[-1]]
        elif deal.phase == "claim" and stakes_high:
            moves = [move for move in moves if move.split()[2] == moves[-1].split()[2]]
        deal.play(chance.pick(moves))


def _traits(deal: Deal) -> set[str]:
    hand = values(deal.dealer_cards)
    special = dealer_special(deal.rules, hand)
    owed = [column.stake * (column.pays or 0) for column in deal.columns]
    short = [due > 0 for due, paid in zip(owed, deal.paid, strict=True) if due != paid]
    return true_of(
        {
            "ties_to_dealer on": deal.rules.options.ties_to_dealer,
            "a cut": deal.moves[0] != "cut 0",
            "a card from the bottom": "bottom" in deal.moves,
            "a column opened singly": any(move.startswith("open") for move in deal.moves),
            "the dealer's third card": len(hand) == 3,
            f"the dealer's {special}": special,
            "a 1 and then a 4 or 9 for the dealer": hand[1::-1] in OPENINGS,
            "a 4 or 9 and then a 1 for the dealer": hand[:2] in OPENINGS,
            "a column's arashi": any(is_arashi(values(column.cards)) for column in deal.columns),
            "equal totals": any(total(values(column.cards)) == total(hand) for column in deal.columns),
            "a dealer who runs short": any(short),
            "a backer who runs short": not all(short),
        }
    )


def _years(rules: str) -> Iterator[tuple[YearQuestion, set[str]]]:
    chance = Chance(7)
    for _ in range(YEARS_TRIED):
        year, stakes_high = Year(any_rules(rules, chance), seed := chance.next()), bool(chance.below(3))
        while not year.over:
            play_out(year.next_deal(), chance, stakes_high)
        moves, in_force = [deal.moves for deal in year.deals], year.rules
        facts = {
            "a second draw for the dealer": len(year.draws) > 1,
            "a seat left with nothing": 0 in year.points,
            "twelve deals": len(moves) == DEALS_IN_YEAR,
            "a shared win": len(year.winners) > 1,
        }
        question = YearQuestion(
            game="kabu", rules=in_force.name, options=in_force.options, seed=seed, moves=moves
        )
        yield question, true_of(facts)
