"""From a view to a value for each legal move."""

import numpy as np

from roms.hanafuda.deck import mask_of
from roms.koikoi.com.batch import BatchRules, Ints, Positions, Settled, best_of_each, each_card
from roms.koikoi.com.net import trained_net
from roms.koikoi.com.outlook import Seat
from roms.koikoi.com.position import ALL_CARDS, standing_on_stopping
from roms.koikoi.com.stakes import stakes
from roms.koikoi.com.tells import after_laying
from roms.koikoi.engine import Scorer, View
from roms.koikoi.engine.round import KOIKOI, PLAY, STOP


def seat_of(view: View, seat: int) -> Seat:
    net = trained_net()
    at_stake = stakes(view.standing, seat, view.dealer, net.odds[view.rules.name])[None]
    return Seat(net, BatchRules(view.rules, view.condition, seat), at_stake, dealing=seat == view.dealer)


def tells_of(view: View, seat: int) -> Ints:
    """What a seat has shown so far this round."""
    tells, field = np.zeros(1, dtype=np.int64), mask_of(view.first_field)
    for step in view.steps:
        if step.kind == "lay" and step.seat == seat:
            tells = after_laying(tells, np.array([field]), np.array([step.card]))
        elif step.kind == "settle":
            field ^= mask_of(step.taken or (step.card,))
    return tells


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


def options(view: View, seat: Seat) -> tuple[Settled, list[str]]:
    """Each way to play or take, and the move that starts it."""
    position = position_of(view)
    if view.card is None:
        laid = seat.rules.lay(position)
        return laid, [PLAY[card] for card in laid.card]
    return seat.rules.settle(position, np.array([0]), np.array([view.card])), list(view.legal)


def unseen(positions: Positions) -> Ints:
    return ALL_CARDS ^ (positions.hand | positions.field | positions.mine | positions.theirs)


def over_all_draws(seat: Seat, laid: Positions) -> Ints:
    source, cards = each_card(unseen(laid))
    drawn = seat.rules.settle(laid, source, cards)
    values = seat.end_turn(drawn.positions).value
    values = values[best_of_each(values, drawn.source * 64 + drawn.card)].reshape(len(laid.hand), -1)
    return values.sum(axis=1) // values.shape[1]


def choose(view: View, seed: int, depth: int = 1) -> str:
    seat = seat_of(view, view.seat)
    if view.phase == "offer":
        standing = standing_on_stopping(view)
        if standing.over and standing.winner is not None:
            return STOP if standing.winner == view.seat else KOIKOI
        end = seat.end_turn(position_of(view))
        return KOIKOI if end.going_on.value[0] > end.stopping[0] else STOP
    ways, moves = options(view, seat)
    if view.card is not None and view.steps[-1].kind == "draw":
        values = seat.end_turn(ways.positions).value
    elif depth:
        values = over_all_draws(seat, ways.positions)
    else:
        values = seat.outlook(ways.positions, drawn=False).value
    return moves[int(values.argmax())]
