"""Two fixed yardsticks for the arena."""

from roms.hanafuda.chance import Chance
from roms.koikoi.com.position import FACE_VALUES, face_value, placings
from roms.koikoi.engine import View
from roms.koikoi.engine.round import STOP


def random(view: View, seed: int) -> str:
    return Chance(seed).pick(view.legal)


def greedy(view: View, seed: int) -> str:
    """The capture of highest face value, else the lowest card. It always stops."""
    if view.phase == "offer":
        return STOP
    return max(placings(view), key=lambda placing: face_value(placing.won) or -FACE_VALUES[placing.card]).move
