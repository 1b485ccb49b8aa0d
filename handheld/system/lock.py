"""The lock that makes one running copy the writer. The system drops it when the process ends in any way."""

import sys
from collections.abc import Callable
from pathlib import Path


def take_lock(path: Path) -> Callable[[], object]:
    """Returns what releases it. Raises BlockingIOError or TimeoutError if another copy has it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        from filelock import FileLock

        lock = FileLock(path, timeout=0)
        lock.acquire()
        return lock.release
    # This is all that filelock does here, and importing it takes 4 MiB and a tenth of the start-up time.
    import fcntl

    file = path.open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        raise
    return file.close
