"""Records that must be refused.

Each has one fault and, where it can, goes on to its end as if that were legal. Otherwise a port that lets
the fault pass would still refuse the record, for the moves that follow it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from msgspec import Struct

from roms.hanafuda.chance import Chance
from roms.kit.questions import answer
from roms.kit.vectors.case import Case

EACH = 12  # records with one fault, at most
Faults = dict[str, list[str]]  # the illegal moves of each kind


class Table(Protocol):
    """A round or a deal."""

    moves: list[str]

    def play(self, move: str) -> None: ...


class Refusals:
    def __init__(self) -> None:
        self.cases: list[Case] = []
        self._counts: Counter[str] = Counter()

    def wants(self, fault: str) -> bool:
        return self._counts[fault] < EACH

    def add(self, faulty: Iterable[tuple[str, Struct]]) -> None:
        """A change that happens to be legal is left out."""
        for fault, record in faulty:
            if not self.wants(fault):
                continue
            case = Case(record, {}, frozenset([fault]))
            try:
                answer(case.line.decode())
            except ValueError as error:
                self._counts[fault] += 1
                self.cases.append(case._replace(expect={"error": str(error)}))

    def strays(
        self, table: Table, moves: list[str], faults: Callable[[], Faults], chance: Chance
    ) -> Iterator[tuple[str, list[str], str]]:
        """Play the moves. For each fault that could come up: the moves before it, and the illegal one."""
        places: dict[str, list[tuple[int, list[str]]]] = {}
        for place, move in enumerate(moves):
            for fault, illegal in faults().items():
                if illegal and self.wants(fault):
                    places.setdefault(fault, []).append((place, illegal))
            table.play(move)
        for fault, found in places.items():
            place, illegal = chance.pick(found)
            yield fault, moves[:place], chance.pick(illegal)


def force(table: Table, move: str) -> None:
    """Make a move as an engine would that did not check it."""

    def this_once() -> list[str]:
        del vars(table)["legal_moves"]
        return [move]

    vars(table)["legal_moves"] = this_once
    table.play(move)
