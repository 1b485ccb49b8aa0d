"""Keeping the text console, with its cursor and its messages, off the picture."""

import fcntl
import logging
import os
import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# From linux/kd.h.
KDSETMODE, KDGETMODE, KD_GRAPHICS = 0x4B3A, 0x4B3B, 1
# The process's own terminal needs no privilege. The one in front needs root, as over ssh.
TERMINALS = (Path("/dev/tty"), Path("/dev/tty0"))
log = logging.getLogger("handheld")


@contextmanager
def console_hidden() -> Iterator[None]:
    with ExitStack() as undo:
        if not any(_hide(terminal, undo) for terminal in TERMINALS):
            log.warning(
                "the console may draw over the picture: start from a virtual console, or as a service"
            )
        yield


def _hide(terminal: Path, undo: ExitStack) -> bool:
    try:
        descriptor = os.open(terminal, os.O_WRONLY | os.O_NOCTTY)
        undo.callback(os.close, descriptor)
        (mode,) = struct.unpack("i", fcntl.ioctl(descriptor, KDGETMODE, bytes(4)))
        fcntl.ioctl(descriptor, KDSETMODE, KD_GRAPHICS)
    except OSError:
        return False
    undo.callback(_restore, descriptor, mode)
    return True


def _restore(descriptor: int, mode: int) -> None:
    # A terminal that has been hung up can't be set, and whoever hung it up has reset it.
    with suppress(OSError):
        fcntl.ioctl(descriptor, KDSETMODE, mode)
