"""From a view to the value of each move, as the value net sees it."""

from typing import NamedTuple

import numpy as np

from roms.hanafuda.deck import mask_of
from roms.koikoi.com.batch import BatchRules, Ints, Positions, best_of_each, each_card
from roms.koikoi.com.net import trained_net
from roms.koikoi.com.outlook import Seat
from roms.koikoi.com.position import ALL_CARDS, standing_on_stopping
from roms.koikoi.com.stakes import stakes
from roms.koikoi.com.tells import after_laying
from roms.koikoi.engine import Scorer, View
from roms.koikoi.engine.round import KOIKOI, PLAY, STOP


class Choices(NamedTuple):
    """The moves of a `play` or `take` stand in the order of `position.placings`."""

    moves: list[str]
    values: Ints


def weigh(view: View, every_draw: bool) -> Choices:
    """Judge a laid card as it lies, or by what `every_draw` from the stock would make of the turn."""
    seat, position = seat_of(view, view.seat), position_of(view)
    if view.phase == "offer":
        standing = standing_on_stopping(view)
        if standing.winner is not None:
            return Choices([STOP if standing.winner == view.seat else KOIKOI], np.zeros(1, dtype=np.int64))
        end = seat.end_turn(position)
        return Choices([STOP, KOIKOI], np.concatenate((end.stopping, end.going_on.value)))
    if view.card is None:
        ways = seat.rules.lay(position)
        moves = [PLAY[card] for card in ways.card]
    else:
        ways = seat.rules.settle(position, np.array([0]), np.array([view.card]))
        moves = list(view.legal)
        if view.steps[-1].kind == "draw":
            return Choices(moves, seat.end_turn(ways.positions).value)
    if every_draw:
        return Choices(moves, _over_every_draw(seat, ways.positions))
    return Choices(moves, seat.outlook(ways.positions, drawn=False).value)


def seat_of(view: View, seat: int) -> Seat:
    net = trained_net()
    at_stake = stakes(view.standing, seat, view.dealer, net.odds[view.rules.name])[None]
    return Seat(net, BatchRules(view.rules, view.condition, seat), at_stake, dealing=seat == view.dealer)


def position_of(view: View) -> Positions:
    me, them, scorer = view.seat, 1 - view.seat, Scorer(view.rules, view.condition)
    totals = [sum(scorer.yaku(view.piles[seat], seat, view.calls[seat]).values()) for seat in (0, 1)]
    known = {
        "hand": mask_of(view.hand),
        "field": view.field,
        "mine": view.piles[me],
        "theirs": view.piles[them],
        "before": view.pile_before_turn,
        "total": totals[me],
        "their_total": totals[them],
        "calls": view.calls[me],
        "their_calls": view.calls[them],
        "offered": view.phase == "offer",
        "stakes": 0,
    }
    columns = {name: np.array([value], dtype=np.int64) for name, value in known.items()}
    return Positions(**columns, tells=tells_of(view, them))


def tells_of(view: View, seat: int) -> Ints:
    """What a seat has shown so far this round."""
    tells, field = np.zeros(1, dtype=np.int64), mask_of(view.first_field)
    for step in view.steps:
        if step.kind == "lay" and step.seat == seat:
            tells = after_laying(tells, np.array([field]), np.array([step.card]))
        elif step.kind == "settle":
            field ^= mask_of(step.taken or (step.card,))
    return tells


def _over_every_draw(seat: Seat, laid: Positions) -> Ints:
    source, cards = each_card(ALL_CARDS ^ (laid.hand | laid.field | laid.mine | laid.theirs))
    drawn = seat.rules.settle(laid, source, cards)
    values = seat.end_turn(drawn.positions).value
    values = values[best_of_each(values, drawn.source * 64 + drawn.card)].reshape(len(laid.hand), -1)
    mean: Ints = values.sum(axis=1) // values.shape[1]
    return mean
