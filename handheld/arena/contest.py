"""The seam between the arena and a game.

A module named in the entry-point group `handheld.arenas` has one function,
`contest(rules: str | None, game: str | None) -> Contest`. It is handed `--rules` and `--game`,
and raises UserError for a name that it does not know.
"""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Generic, NamedTuple, Protocol, TypeVar

from handheld.errors import UserError
from handheld.plugins import plugins

GROUP = "handheld.arenas"


class SeatView(Protocol):
    """All that the seat to move may know."""

    @property
    def seat(self) -> int: ...

    @property
    def legal(self) -> Sequence[str]: ...


V = TypeVar("V", bound=SeatView)
Player = Callable[[V, int], str]  # a view and a seed, to a legal move


class Match(NamedTuple):
    winner: int | None  # None unless one seat wins alone
    points: Sequence[int]  # what each seat won, less what it lost
    rounds: int


class Contest(NamedTuple, Generic[V]):
    seats: int
    players: Mapping[str, Player[V]]
    # Plays the match that a seed deals, and asks the given function for every seat's moves.
    play: Callable[[int, Callable[[V], str]], Match]
    # The JSON object that a `cmd:` player reads.
    describe: Callable[[V], Mapping[str, object]]


def find_contest(rom: str, rules: str | None, game: str | None) -> Contest[SeatView]:
    arenas = plugins(GROUP)
    if rom not in arenas:
        raise UserError(f"no arena is called {rom!r}: choose from {', '.join(arenas)}")
    contest: Contest[SeatView] = import_module(arenas[rom]).contest(rules, game)
    return contest
