"""Keeping C libraries from printing while SDL tries them in turn."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def no_stderr() -> Iterator[None]:
    """With no sound card ALSA prints a dozen lines, and with no desktop Wayland prints one."""
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
