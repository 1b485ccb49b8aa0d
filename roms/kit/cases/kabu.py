"""Oicho-Kabu's deal records and whole years."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from msgspec.structs import asdict, replace

from roms.hanafuda.chance import Chance
from roms.kabu.engine import Deal, Options, Rules, Year, rules_for
from roms.kabu.engine.deal import DRAW, STAND, TOP
from roms.kabu.engine.hands import OPENINGS, dealer_special, is_arashi, total, values
from roms.kabu.engine.records import DealRecord, record_of
from roms.kabu.engine.rules import CARDS, COLUMNS, DEALS_IN_YEAR, SEATS, START_POINTS, RuleSetName
from roms.kit.cases.case import Case, true_of, varied
from roms.kit.cases.rounds import refused
from roms.kit.questions import YearQuestion
from roms.kit.telling import tell_deal

DEALS = 500
SPOILED = 25
YEARS_TRIED = 60


def deal_cases(rules: str) -> Iterator[Case]:
    chance = Chance(6)
    for number in range(DEALS):
        deal = _stacked_deal(_any_rules(rules, chance), chance)
        assert deal.result
        record = record_of(deal)
        yield Case(record, asdict(deal.result), frozenset(_traits(deal)), partial(tell_deal, deal))
        for fault, spoiled in _spoiled(record, chance) if number < SPOILED else ():
            yield from refused(Case(spoiled, {}, frozenset([fault])))


def year_cases(rules: str) -> Iterator[Case]:
    for question, traits in varied(_years(rules), each=8):
        yield Case(question, question.answer(), frozenset(traits))


def _any_rules(rules: str, chance: Chance) -> Rules:
    return rules_for(cast(RuleSetName, rules), Options(ties_to_dealer=chance.below(3) == 0))


def _stacked_deal(rules: Rules, chance: Chance) -> Deal:
    """A trial shows which cards reach one hand. Those of a special hand then take their places."""
    first, second, third = (chance.pick((START_POINTS, 1 + chance.below(25))) for _ in range(SEATS))
    begin = partial(Deal, rules, chance.below(SEATS), (first, second, third))
    stock, seed = chance.shuffled(CARDS), chance.next()
    _play_out(trial := begin(stock), Chance(seed))
    arashi = (1 + chance.below(10),) * 3
    opening = chance.pick(list(OPENINGS))[:: chance.pick((1, -1))]
    column = [card for card in chance.pick(trial.columns).cards if card is not None]
    hand, worth = chance.pick(
        ((trial.dealer_cards, arashi), (trial.dealer_cards, opening), (column, arashi), (column, opening))
    )
    for suit, (place, value) in enumerate(zip([stock.index(card) for card in hand], worth, strict=False)):
        other = stock.index(4 * (value - 1) + suit)
        stock[place], stock[other] = stock[other], stock[place]
    _play_out(deal := begin(stock), Chance(seed))
    return deal


def _play_out(deal: Deal, chance: Chance, stakes_high: bool = False) -> None:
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
            "a 1 and then a 4 or a 9 for the dealer": hand[:2] in ((1, 4), (1, 9)),
            "a column's arashi": any(is_arashi(values(column.cards)) for column in deal.columns),
            "equal totals": any(total(values(column.cards)) == total(hand) for column in deal.columns),
            "a dealer who runs short": any(short),
            "a backer who runs short": not all(short),
        }
    )


def _spoiled(record: DealRecord, chance: Chance) -> Iterator[tuple[str, DealRecord]]:
    moves = record.moves
    first, _, third, _ = (place for place, move in enumerate(moves) if move.startswith("claim"))

    def with_move(place: int, move: str) -> DealRecord:
        return replace(record, moves=[*moves[:place], move, *moves[place + 1 :]])

    yield "a last move missing", replace(record, moves=moves[:-1])
    yield "a move after the end", replace(record, moves=[*moves, chance.pick((STAND, DRAW))])
    yield "a cut through the whole stock", with_move(0, f"cut {len(CARDS) - COLUMNS}")
    yield "a column claimed twice", with_move(third, f"{moves[first].rpartition(' ')[0]} 0")
    yield (
        "a stake above what is allowed",
        with_move(third, f"{moves[third].rpartition(' ')[0]} {chance.pick((10, 11))}"),
    )
    yield "a card from the bottom", with_move(len(moves) - 1, "bottom")
    yield "a column that does not exist", with_move(first, f"claim {COLUMNS} 0")
    for stray in (TOP, STAND, DRAW, "cut 0", "open 0", f"open {COLUMNS}"):
        yield "a move that is not due", with_move(chance.below(len(moves)), stray)


def _years(rules: str) -> Iterator[tuple[YearQuestion, set[str]]]:
    chance = Chance(7)
    for _ in range(YEARS_TRIED):
        year, stakes_high = Year(_any_rules(rules, chance), seed := chance.next()), bool(chance.below(3))
        while not year.over:
            _play_out(year.next_deal(), chance, stakes_high)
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
