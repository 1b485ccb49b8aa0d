"""The named players. Each is a numbered folder of documents, so no one file holds them all."""

from msgspec import Struct

from handheld.document import Document
from handheld.system.storage.documents import Storage
from handheld.system.storage.preferences import MAX_PLAYERS
from handheld.ui.names import Name

VISITOR = "visitor"  # the folder of a kiosk's player


class Player(Struct):
    name: Name = ""


def player_document(number: int) -> Document[Player]:
    return Document(f"{Players.folder(number)}/player", Player)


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
        return (self._storage.load(player_document(number)) or Player()).name

    def rename(self, number: int, name: str) -> None:
        self.name(number)  # Reading first keeps a damaged file from being overwritten.
        self._storage.save(player_document(number), Player(name))

    def erase(self, number: int) -> None:
        self._storage.files.erase(self.folder(number))
