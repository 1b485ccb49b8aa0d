"""The named players. Each is a numbered folder of documents, so no one file holds them all."""

from typing import Annotated

from msgspec import Meta, Struct

from handheld.system.storage.documents import Storage
from handheld.system.storage.preferences import MAX_PLAYERS

LONGEST_NAME = 10
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class _Player(Struct):
    name: Name = ""


class Players:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    @staticmethod
    def folder(number: int) -> str:
        return f"player-{number}"

    def numbers(self, current: int) -> list[int]:
        """The players that have anything stored, and the current one."""
        return [
            n for n in range(1, MAX_PLAYERS + 1) if n == current or self._storage.files.names(self.folder(n))
        ]

    def name(self, number: int) -> str:
        """Empty for a player who has not been named."""
        return (self._storage.get(f"{self.folder(number)}/player", _Player) or _Player()).name

    def rename(self, number: int, name: str) -> None:
        self.name(number)  # Reading first keeps a damaged or newer file from being overwritten.
        self._storage.save(f"{self.folder(number)}/player", _Player(name))

    def erase(self, number: int) -> None:
        self._storage.files.erase(self.folder(number))
