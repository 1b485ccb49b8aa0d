"""Novice: takes what glitters, and sees a yaku only when one capture makes it."""

from roms.hanafuda.chance import Chance
from roms.koikoi.com.position import FACE_VALUES, Placing, face_value, placings, standing_on_stopping
from roms.koikoi.engine import Scorer, View
from roms.koikoi.engine.round import KOIKOI, STOP

GOING_OUT = 40  # in face value
WHIM = 8  # a move's face value is misjudged by less than this
BOLD_HAND = 4  # with this many cards left, it calls koi-koi on a toss of a coin, once a round


def choose(view: View, seed: int) -> str:
    chance = Chance(seed)
    if view.phase == "offer":
        standing = standing_on_stopping(view)
        if standing.over:
            return STOP if standing.winner == view.seat else KOIKOI
        bold = len(view.hand) >= BOLD_HAND and not view.calls[view.seat]
        return KOIKOI if bold and chance.below(2) else STOP
    return max(placings(view), key=lambda placing: _appeal(view, placing) + chance.below(WHIM)).move


def _appeal(view: View, placing: Placing) -> int:
    if not placing.taken:
        return -WHIM - FACE_VALUES[placing.card]
    seat, scorer = view.seat, Scorer(view.rules, view.condition)
    pile, calls = view.piles[seat], view.calls[seat]
    held = scorer.yaku(pile | placing.won, seat, calls)
    goes_out = scorer.offers(held, seat, calls, pile, view.held_at_call[seat])
    return face_value(placing.won) + GOING_OUT * goes_out
