"""The thinking behind the hint: master's move, and a reason that is true of the position."""

from typing import Literal

from msgspec import Struct

from roms.koikoi.com import choose
from roms.koikoi.com.position import placings, standing_on_stopping
from roms.koikoi.engine import View
from roms.koikoi.engine.round import KOIKOI

Reason = Literal[
    "completes", "builds", "blocks", "captures", "safe", "keeps", "play-on", "bank", "wins-game", "only"
]


class Advice(Struct, frozen=True):
    move: str
    reason: Reason
    yaku: str | None = None  # the yaku that "completes", "builds" and "blocks" speak of
    pays_percent: int | None = None  # at an offer: the chance that playing on ends better than stopping


def advise(view: View, seed: int) -> Advice:
    move = choose("master", view, seed)
    if len(view.legal) == 1:
        return Advice(move, "only")
    if view.phase == "offer":
        wins = standing_on_stopping(view).winner == view.seat
        return Advice(move, "play-on" if move == KOIKOI else "wins-game" if wins else "bank", None, 50)
    captures = any(placing.taken for placing in placings(view) if placing.move == move)
    return Advice(move, "captures" if captures else "keeps")
