"""Versioned JSON documents, each named like "player-1/koikoi-game"."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from handheld.system.storage.folder import LARGEST_FILE, Folder
from handheld.system.storage.mirror import Mirror

T = TypeVar("T")
R = TypeVar("R")

FORMAT_VERSION = 1


class _Envelope(msgspec.Struct):
    version: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class Storage:
    """With no folder, documents last only as long as it does."""

    def __init__(self, folder: Path | None, *, read_only: bool = False) -> None:
        self.files = Mirror(Folder(folder) if folder else None, read_only)
        self.troubles = self.files.troubles

    def load(self, name: str, kind: type[T], restore: Callable[[T], R]) -> R | None:
        """A stored document as `restore` rebuilds it. If that raises ValueError, the file is damaged."""
        if (content := self.files.get(name)) is None:
            return None
        try:
            if len(content) > LARGEST_FILE:
                raise ValueError("too large")
            envelope = msgspec.json.decode(content.decode("utf-8-sig"), type=_Envelope)
            if envelope.version <= FORMAT_VERSION:
                return restore(msgspec.json.decode(envelope.data, type=kind))
            self.files.refuse(name, "newer")
        except (ValueError, msgspec.DecodeError, RecursionError):
            self.files.refuse(name, "damaged")
        return None

    def get(self, name: str, kind: type[T]) -> T | None:
        return self.load(name, kind, lambda document: document)

    def save(self, name: str, document: object) -> None:
        self.files.put(name, msgspec.json.encode({"version": FORMAT_VERSION, "data": document}) + b"\n")

    def close(self) -> None:
        self.files.close()
