"""Com, the computer player. It is handed a `View`, so it cannot see a hidden card."""

from importlib import import_module
from typing import Literal, get_args

from roms.koikoi.engine import View

Level = Literal["novice", "regular", "expert", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(level: str, view: View, seed: int) -> str:
    """A legal move. The same arguments give the same move on any machine and any thread."""
    if level not in LEVELS:
        raise ValueError(f"no level is called {level!r}: choose from {', '.join(LEVELS)}")
    if len(view.legal) == 1:
        return view.legal[0]
    # A level is loaded when it first moves, so that start-up pays for none of them.
    move: str = import_module(f"{__name__}.{level}").choose(view, seed)
    return move
