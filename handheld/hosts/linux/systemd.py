"""What a service tells systemd, as sd_notify(3) describes."""

import os
import time
from contextlib import suppress

_SECONDS_APART = 1.0


def is_service() -> bool:
    """Whether systemd itself started this very process."""
    return os.environ.get("SYSTEMD_EXEC_PID") == str(os.getpid())


class Watchdog:
    """systemd restarts a service that goes for its `WatchdogSec` without a sign of life."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._due = 0.0

    def show_life(self) -> None:
        if not self._address or time.monotonic() < self._due:
            return
        import socket

        self._due = time.monotonic() + _SECONDS_APART
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.sendto(b"READY=1\nWATCHDOG=1", socket.MSG_DONTWAIT, self._address)
