"""Ending the programs that we start."""

import os
import signal
import sys
from contextlib import suppress
from subprocess import Popen


def kill_with_children(process: Popen[bytes]) -> None:
    """The process must have been started in a session of its own."""
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
