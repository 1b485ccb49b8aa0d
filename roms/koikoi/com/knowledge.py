"""A view in the terms that the value net works in."""

from roms.hanafuda.deck import mask_of
from roms.koikoi.com.batch import BatchRules, Ints, Positions, ints
from roms.koikoi.com.clues import after_laying
from roms.koikoi.com.net import trained_net
from roms.koikoi.com.outlook import Seat
from roms.koikoi.com.stakes import stakes
from roms.koikoi.engine import Scorer, View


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
    columns = {name: ints([value]) for name, value in known.items()}
    return Positions(**columns, clues=clues_of(view, them))


def clues_of(view: View, seat: int) -> Ints:
    """What a seat has shown so far this round."""
    clues, field = ints([0]), mask_of(view.first_field)
    for step in view.steps:
        if step.kind == "lay" and step.seat == seat:
            clues = after_laying(clues, ints([field]), ints([step.card]))
        elif step.kind == "settle":
            field ^= mask_of(step.taken or (step.card,))
    return clues
