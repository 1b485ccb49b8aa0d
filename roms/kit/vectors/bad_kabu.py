"""Oicho-Kabu's deal records that must be refused."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from roms.hanafuda.chance import Chance
from roms.kabu.engine import Deal
from roms.kabu.engine.deal import BOTTOM, CUT, DRAW, OPEN, STAND, TOP
from roms.kabu.engine.records import DealRecord, record_of
from roms.kabu.engine.rules import CARDS, COLUMNS, HIGHEST_STAKE, SEATS
from roms.kit.vectors.case import Case
from roms.kit.vectors.kabu import any_rules, play_out, stacked_deal
from roms.kit.vectors.refusals import Faults, Refusals, force

DEALS_TRIED = 70
NEVER_DEALT = 25  # a place in a stock that is not cut
Faulty = Iterator[tuple[str, DealRecord]]


def bad_deal_cases(rules: str) -> list[Case]:
    chance, refusals = Chance(9), Refusals()
    for _ in range(DEALS_TRIED):
        deal = stacked_deal(any_rules(rules, chance), chance)
        refusals.add(_illegal_moves(deal, refusals, chance))
        refusals.add(_wrong_lists(record_of(deal), chance))
        refusals.add(_wrong_starts(deal, refusals, chance))
    return refusals.cases


def _illegal_moves(played: Deal, refusals: Refusals, chance: Chance) -> Faulty:
    begin = partial(Deal, played.rules, played.dealer, played.points, played.stock)
    trial = begin()
    for fault, before, stray in refusals.strays(trial, played.moves, partial(_faults, trial), chance):
        deal = begin()
        for move in before:
            deal.play(move)
        force(deal, stray)
        # A seat that has staked too much has no legal claim left, so that one is forced too.
        while deal.phase == "claim":
            force(deal, _claims(deal, 0)[0])
        play_out(deal, chance)
        yield fault, record_of(deal)


def _faults(deal: Deal) -> Faults:
    legal, points = deal.legal_moves(), deal.points[deal.seat]
    faults: Faults = {}
    if deal.phase == "cut":
        faults["a cut through the whole stock"] = [f"cut {len(CUT)}"]
    elif deal.phase == "claim":
        left = int(legal[-1].split()[2])
        faults["a stake below 0"] = _claims(deal, -1)
        if left < min(points, HIGHEST_STAKE):
            faults["two stakes that together are above the seat's points"] = _claims(deal, left + 1)
        elif left < HIGHEST_STAKE:
            faults["a stake above the seat's points"] = _claims(deal, left + 1)
        elif points > 2 * HIGHEST_STAKE:
            faults["a stake above the highest"] = _claims(deal, left + 1)
    elif deal.phase == "showdown":
        barred = "a settled column" if deal.rules.opens_singly else "a column where the rules have none"
        faults[f"an open of {barred}"] = [move for move in OPEN if move not in legal]
        faults["a third card from the bottom"] = [] if BOTTOM in legal else [BOTTOM]
        faults["a draw by the dealer"] = [DRAW]
    return faults


def _claims(deal: Deal, stake: int) -> list[str]:
    return [f"claim {place} {stake}" for place, column in enumerate(deal.columns) if column.backer is None]


def _wrong_lists(record: DealRecord, chance: Chance) -> Faulty:
    """The same deal, with a move missing, added or misnamed."""
    moves = record.moves
    first, _, third, last = (place for place, move in enumerate(moves) if move.startswith("claim"))

    def with_move(place: int, move: str, instead: bool = True) -> DealRecord:
        return replace(record, moves=[*moves[:place], move, *moves[place + instead :]])

    yield "a last move missing", replace(record, moves=moves[:-1])
    yield "a last claim missing", replace(record, moves=[*moves[:last], *moves[last + 1 :]])
    yield "a move after the end", with_move(len(moves), chance.pick((STAND, DRAW, TOP)))
    yield "a first card that is no choice", with_move(1, chance.pick((TOP, BOTTOM)), instead=False)
    yield "a column claimed twice", with_move(third, f"{moves[first].rpartition(' ')[0]} 0")
    yield "a claim of a column that does not exist", with_move(first, f"claim {COLUMNS} 0")
    yield "an open of a column that does not exist", with_move(len(moves) - 1, f"open {COLUMNS}", False)
    for stray in (TOP, STAND, DRAW, CUT[0], OPEN[0]):
        yield f"{stray.split()[0]} when it is not due", with_move(chance.below(len(moves)), stray)


def _wrong_starts(played: Deal, refusals: Refusals, chance: Chance) -> Faulty:
    if refusals.wants(fault := "a seat with no points"):
        deal = Deal(played.rules, played.dealer, played.points, played.stock)
        points = list(deal.points)
        points[chance.below(SEATS)] = 0
        deal.points = (points[0], points[1], points[2])
        play_out(deal, chance)
        yield fault, record_of(deal)
    if played.moves[0] == CUT[0]:
        record, stock = record_of(played), played.stock
        for fault, cards in {
            "a card twice in the stock": [chance.pick(stock)],
            "a card that does not exist": [len(CARDS)],
            "a card missing": [],
            "a card too many": [stock[NEVER_DEALT]] * 2,
        }.items():
            yield fault, replace(record, stock=(*stock[:NEVER_DEALT], *cards, *stock[NEVER_DEALT + 1 :]))
