"""A seat turns a view into a move."""

from collections.abc import Callable
from functools import partial
from typing import Generic, Protocol, TypeVar

from handheld.system.rom import System
from handheld.ui.tasks import Job

V = TypeVar("V", contravariant=True)


class Seat(Protocol[V]):
    def ask(self, system: System, view: V, seed: int) -> Job[str] | None:
        """The move to come, or None if it will be made on the table."""


class Person:
    """Whoever holds the device."""

    def ask(self, system: System, view: object, seed: int) -> None:
        return None


class Computer(Generic[V]):
    """It is handed only its own view, so it can't see a hidden card."""

    def __init__(self, choose: Callable[[V, int], str]) -> None:
        self._choose = choose

    def ask(self, system: System, view: V, seed: int) -> Job[str]:
        return system.think(partial(self._choose, view, seed))
