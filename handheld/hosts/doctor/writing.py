"""Finding out whether the data folder can be written, by writing. Permissions alone can't tell."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile

from handheld.system.storage.folder import LOCK
from handheld.system.storage.players import VISITOR

_PROBE = bytes(16_384)  # about a long game's save


def why_unwritable(folder: Path) -> Iterator[str]:
    """A line for each place that refuses."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    attempts = [(_write_in, nearest)]
    if nearest == folder and os.access(folder, os.R_OK | os.X_OK) and folder.is_dir():
        groups = [path for path in (*sorted(folder.glob("player-*")), folder / VISITOR) if path.exists()]
        attempts += [(_write_in, group) for group in groups]
        attempts += [(_open_to_write, lock) for lock in folder.glob(LOCK)]
        attempts += [(_open_to_read, path) for place in (folder, *groups) for path in place.glob("*.json")]
    reasons = set()
    for attempt, path in attempts:
        try:
            attempt(path)
        except OSError as error:
            # A disk that is full or read-only is so everywhere.
            if isinstance(error, PermissionError) or error.errno not in reasons:
                yield f"{path} can't be {'read' if attempt is _open_to_read else 'written'}: {error.strerror}"
            reasons.add(error.errno)


def _write_in(path: Path) -> None:
    with TemporaryFile(dir=path, buffering=0) as file:
        # A write to a disk that is nearly full is only cut short, and it is the next that fails.
        file.write(_PROBE)
        file.write(_PROBE[:1])
        os.fsync(file.fileno())


def _open_to_write(path: Path) -> None:
    path.open("r+b").close()


def _open_to_read(path: Path) -> None:
    path.open("rb").close()
