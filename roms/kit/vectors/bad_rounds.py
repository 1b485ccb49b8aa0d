"""Round records that must be refused."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import DECK, cards_in, month_of
from roms.kit.vectors.case import Case, any_terms
from roms.kit.vectors.refusals import Faults, Refusals, force
from roms.kit.vectors.rounds import play_out, record_under, usual_round
from roms.koikoi.engine import Round
from roms.koikoi.engine.records import RoundRecord, Terms
from roms.koikoi.engine.round import CARD_OF_MOVE, KOIKOI, PLAY, STOP, TAKE

ROUNDS_TRIED = 50
Faulty = Iterator[tuple[str, RoundRecord]]


def bad_round_cases(rules: str) -> list[Case]:
    chance, refusals = Chance(8), Refusals()
    for _ in range(ROUNDS_TRIED):
        round = usual_round(terms := any_terms(rules, chance), chance)
        if round.moves:
            refusals.add(_illegal_moves(terms, round, refusals, chance))
            refusals.add(_wrong_lists(record_under(terms, round), round, chance))
            refusals.add(_wrong_deals(terms, round, refusals, chance))
    return refusals.cases


def _illegal_moves(terms: Terms, played: Round, refusals: Refusals, chance: Chance) -> Faulty:
    begin = partial(Round, played.rules, played.deal, played.condition, checked=False)
    trial = begin()
    for fault, before, stray in refusals.strays(trial, played.moves, partial(_faults, trial), chance):
        round = begin()
        for move in before:
            round.play(move)
        _make_possible(round, stray)
        force(round, stray)
        if _ends_early(round, chance):
            yield fault, record_under(terms, round)


def _ends_early(round: Round, chance: Chance) -> bool:
    """Play on. Ports differ on what a fault does to the last cards, so a seat must stop before those."""
    with suppress(IndexError):  # The stock may run out.
        play_out(round, chance)
    return round.moves[-1:] == [STOP]


def _faults(round: Round) -> Faults:
    if round.card is not None:
        month = month_of(round.card)
        return {
            "a take of another month": [TAKE[card] for card in cards_in(round.field & ~month)],
            "a take of a card that is not on the field": [TAKE[c] for c in cards_in(month & ~round.field)],
        }
    if round.phase == "offer":
        return {}
    seat = round.seat
    cards = {
        "the other seat's hand": round.hands[1 - seat],
        "the stock": round.deal.stock[round.drawn :],
        "the field": cards_in(round.field),
        "the cards already played": [
            card for card in round.deal.hands[seat] if card not in round.hands[seat]
        ],
    }
    return {f"a play from {where}": [PLAY[card] for card in found] for where, found in cards.items()} | {
        "a call with no offer": [KOIKOI],
        "a stop with no offer": [STOP],
    }


def _make_possible(round: Round, move: str) -> None:
    if move in (KOIKOI, STOP):
        round.phase = "offer"
    elif round.card is not None:
        round.field |= 1 << CARD_OF_MOVE[move]
    else:
        card, other = CARD_OF_MOVE[move], round.hands[1 - round.seat]
        round.hands[round.seat].append(card)
        if card in other:
            other.remove(card)


def _wrong_lists(record: RoundRecord, round: Round, chance: Chance) -> Faulty:
    """The same round, with a choice left out or with a move that is no choice."""
    moves = record.moves
    lists = {
        "a last move missing": moves[:-1],
        "a move after the end": [*moves, chance.pick((STOP, KOIKOI, moves[0]))],
        "a take missing": [move for move in moves if not move.startswith("take")],
        "a call missing": [move for move in moves if move != KOIKOI],
    }
    if round.steps[-1].kind == "stop" and moves[-1] != STOP:
        lists["a stop with an empty hand"] = [*moves, STOP]
    for step in round.steps:
        if step.taken and PLAY[step.card] in moves and (take := TAKE[step.taken[0]]) not in moves:
            place = moves.index(PLAY[step.card]) + 1
            lists["a take with no choice"] = [*moves[:place], take, *moves[place:]]
    for fault, changed in lists.items():
        yield fault, replace(record, moves=changed)


def _wrong_deals(terms: Terms, round: Round, refusals: Refusals, chance: Chance) -> Faulty:
    deal, seat = round.deal, chance.below(2)
    rest, last = deal.stock[:-1], deal.stock[-1]
    elsewhere = chance.pick((*deal.hands, deal.field, rest))
    hands = [(*hand, last) if place == seat else hand for place, hand in enumerate(deal.hands)]
    for fault, changed in {
        "a card dealt twice": replace(deal, stock=(*rest, chance.pick(elsewhere))),
        "a card that does not exist": replace(deal, stock=(*rest, len(DECK))),
        "a card missing": replace(deal, stock=rest),
        "a hand of the wrong size": replace(deal, hands=(hands[0], hands[1]), stock=rest),
        "a field of the wrong size": replace(deal, field=(*deal.field, last), stock=rest),
    }.items():
        if refusals.wants(fault):
            again = Round(round.rules, changed, round.condition, checked=False)
            if _ends_early(again, chance):
                yield fault, record_under(terms, again)
