"""Versioned JSON documents in the data folder, each replaced whole or not at all."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import msgspec

from handheld.system.lock import take_lock

T = TypeVar("T")
R = TypeVar("R")

FORMAT_VERSION = 1
LARGEST_FILE = 4 * 2**20
TroubleKind = Literal["damaged", "newer", "unreadable", "unwritable", "second-copy"]


class Trouble(NamedTuple):
    kind: TroubleKind
    document: str


class _Envelope(msgspec.Struct):
    version: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class Storage:
    """Documents are named like "player-1/koikoi-game". What can't go to disk is kept in memory."""

    def __init__(self, folder: Path | None, *, read_only: bool = False) -> None:
        self.troubles: list[Trouble] = []  # not yet told to the user
        self._folder = folder
        self._documents: dict[str, bytes | None] = {}  # None: there is no such document
        self._left_alone: set[str] = set()
        self._unsaved: set[str] = set()
        self._reported: set[Trouble] = set()
        self._unlock: Callable[[], object] | None = None
        self._writer = not read_only and self._become_writer()

    def load(self, name: str, kind: type[T], restore: Callable[[T], R]) -> R | None:
        """A stored document as `restore` rebuilds it. If that raises ValueError, the file is damaged."""
        if name not in self._documents:
            self._documents[name] = self._read(name)
        if (content := self._documents[name]) is None:
            return None
        try:
            if len(content) > LARGEST_FILE:
                raise ValueError("too large")
            envelope = msgspec.json.decode(content.decode("utf-8-sig"), type=_Envelope)
            if envelope.version <= FORMAT_VERSION:
                return restore(msgspec.json.decode(envelope.data, type=kind))
            self._leave_alone(name, "newer")
        except (ValueError, msgspec.DecodeError, RecursionError):
            self._set_aside(name)
        self._documents[name] = None
        return None

    def get(self, name: str, kind: type[T]) -> T | None:
        return self.load(name, kind, lambda document: document)

    def save(self, name: str, document: object) -> None:
        content = msgspec.json.encode({"version": FORMAT_VERSION, "data": document}) + b"\n"
        if content != self._documents.get(name):
            self._documents[name] = content
            self._unsaved.add(name)
        self._write_unsaved()

    def erase(self, group: str) -> None:
        """Delete every document whose name starts with "group/"."""
        for name in self.names(group):
            self._documents[name] = None
            self._unsaved.add(name)
        self._write_unsaved()

    def names(self, group: str) -> set[str]:
        names = {name for name in self._documents if name.startswith(f"{group}/")}
        if self._folder:
            with suppress(OSError):
                names.update(f"{group}/{path.stem}" for path in (self._folder / group).glob("*.json"))
        return {name for name in names if self._documents.get(name, b"") is not None}

    def close(self) -> None:
        self._write_unsaved()
        if self._unlock:
            self._unlock()

    def _become_writer(self) -> bool:
        if self._folder is None:
            return False
        try:
            self._unlock = take_lock(self._folder / "lock")
        except (BlockingIOError, TimeoutError):
            self._report("second-copy")
        except OSError:
            self._report("unwritable")
        return self._unlock is not None

    def _path(self, name: str) -> Path:
        assert self._folder
        return self._folder / f"{name}.json"

    def _read(self, name: str) -> bytes | None:
        if self._folder is None:
            return None
        try:
            with self._path(name).open("rb") as file:
                return file.read(LARGEST_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            self._leave_alone(name, "unreadable")
            return None

    def _write_unsaved(self) -> None:
        """A write that failed is tried again with each later one: the disk may have room by then."""
        for name in sorted(self._unsaved - self._left_alone) if self._writer else ():
            try:
                _replace_file(self._path(name), self._documents[name])
                self._unsaved.remove(name)
            except OSError:
                self._report("unwritable")

    def _set_aside(self, name: str) -> None:
        if self._writer:
            path = self._path(name)
            spares = (path.with_suffix(f".damaged-{number}") for number in count(1))
            with suppress(OSError):
                path.rename(next(spare for spare in spares if not spare.exists()))
                self._report("damaged", name)
                return
        self._leave_alone(name, "unreadable")

    def _leave_alone(self, name: str, why: TroubleKind) -> None:
        self._left_alone.add(name)
        self._report(why, name)

    def _report(self, kind: TroubleKind, name: str = "") -> None:
        if (trouble := Trouble(kind, name)) not in self._reported:
            self._reported.add(trouble)
            self.troubles.append(trouble)


def _replace_file(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        # Without this, a power cut could leave the new name on an empty file.
        os.fsync(file.fileno())
    draft.replace(path)
