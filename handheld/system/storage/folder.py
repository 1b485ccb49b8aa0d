"""The data folder itself: its lock, and files that are replaced whole or not at all."""

import os
import shutil
import sys
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

LARGEST_FILE = 4 * 2**20
LOCK = "lock"


class FolderInUse(Exception):
    """Another running copy has the lock."""


class FileBusy(OSError):
    """On Windows, a file can't be replaced while any program has it open, as a virus scanner briefly does."""


class Folder:
    """A document named "player-1/tally-count" is the file player-1/tally-count.json."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock_path = path, path / LOCK
        # pathlib interns names. Making them anew at each save has Python rebuild its 2 MB table of those.
        self.file = lru_cache(maxsize=128)(self._file)
        self._lock: BaseFileLock | None = None
        self._lock_file: os.stat_result | None = None

    def lock(self) -> None:
        """The system drops the lock when the process ends in any way."""
        from filelock import FileLock, Timeout

        self.unlock()
        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._lock_path, timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise FolderInUse from None
        self._lock, self._lock_file = lock, self._lock_path.stat()

    def is_locked(self) -> bool:
        """A lock on a file that has since been deleted keeps nobody out."""
        with suppress(OSError):
            return bool(self._lock_file and os.path.samestat(self._lock_file, self._lock_path.stat()))
        return False

    def unlock(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = self._lock_file = None

    def names(self, pattern: str) -> set[str]:
        with suppress(OSError):
            paths = self.path.glob(f"{pattern}.json")
            return {path.relative_to(self.path).with_suffix("").as_posix() for path in paths}
        return set()

    def has(self, name: str) -> bool:
        """True where it can't be told, so that nothing is written over."""
        with suppress(OSError):
            return self.file(name).exists()
        return True

    def read(self, name: str) -> bytes | None:
        """Up to one byte more than the largest file."""
        try:
            with self.file(name).open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, LARGEST_FILE) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes | None) -> None:
        """None deletes the file."""
        path = self.file(name)
        if content is None:
            path.unlink(missing_ok=True)
        else:
            _replace(path, content)

    def set_aside(self, name: str, why: str) -> None:
        self.file(name).rename(self._spare(name, why))

    def keep_spare(self, name: str, why: str, content: bytes) -> None:
        _replace(self._spare(name, why), content)

    def remove_group(self, group: str) -> None:
        """With whatever was set aside in it."""
        shutil.rmtree(self.path / group, ignore_errors=True)

    def _file(self, name: str) -> Path:
        return self.path / f"{name}.json"

    def _spare(self, name: str, why: str) -> Path:
        spares = (self.file(name).with_suffix(f".{why}-{number}") for number in count(1))
        return next(spare for spare in spares if not spare.exists())


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            # Without this, a power cut could leave the new name on an empty file.
            os.fsync(file.fileno())
        try:
            draft.replace(path)
        except PermissionError as error:
            raise FileBusy(error.errno, error.strerror, str(path)) from None
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _flush_names(path.parent)


def _flush_names(folder: Path) -> None:
    """Until then, a power cut would undo a rename. Windows, and some file systems, can't flush a folder."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
