"""A game in play: its engine, its seats, and what is saved of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from roms.hanafuda.shell.saves import Save
from roms.hanafuda.shell.seats import Seat

S = TypeVar("S", bound=Save)
V = TypeVar("V")


class GameInPlay(ABC, Generic[S, V]):
    """A subclass replays its save through the engine as it is made, and raises ValueError if it can't."""

    seats: Sequence[Seat[V]]
    viewer = 0  # the seat from which the table is seen

    def __init__(self, saved: S) -> None:
        self.saved = saved

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """None between rounds, and at the end."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def has_begun(self) -> bool:
        """Whether giving it up would lose anything."""

    @abstractmethod
    def view(self, seat: int) -> V:
        """All that the seat may know."""

    @abstractmethod
    def play(self, move: str) -> None:
        """Make a move, and note it in `saved`."""

    @abstractmethod
    def thinking_seed(self) -> int:
        """For the next move. It is the same after a restart, so restarting buys no other move."""
