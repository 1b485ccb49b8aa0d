"""Master: the move of highest value, with every draw from the stock weighed."""

from roms.koikoi.com import search
from roms.koikoi.engine import View


def weigh(view: View, seed: int) -> search.Choices:
    return search.weigh(view, every_draw=True)


def choose(view: View, seed: int) -> str:
    moves, values = weigh(view, seed)
    return moves[values.argmax()]
