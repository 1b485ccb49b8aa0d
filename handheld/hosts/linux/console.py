"""Keeping the text console, with its cursor, its messages and its keys, away from the game."""

import fcntl
import logging
import os
import struct
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# From linux/kd.h, linux/vt.h and asm/ioctls.h.
KDSETMODE, KDGETMODE, KD_GRAPHICS = 0x4B3A, 0x4B3B, 1
KDGKBMODE, KDSKBMODE, K_OFF = 0x4B44, 0x4B45, 4
VT_GETSTATE, VT_ACTIVATE, TIOCGDEV = 0x5603, 0x5606, 0x80045432
# The process's own terminal needs no privilege. The one in front needs root, as over ssh.
TERMINALS = (Path("/dev/tty"), Path("/dev/tty0"))
HIDE_CURSOR, SHOW_CURSOR_AND_CLEAR = b"\x1b[?25l", b"\x1b[?25h\x1b[H\x1b[J"
_SETTLE_SECONDS = 0.2  # for what the kernel or sudo does on our behalf, a moment later
log = logging.getLogger("handheld")


@contextmanager
def console_taken(deaf: bool) -> Iterator[None]:
    """A `deaf` console acts on no key: not on Ctrl+C, Ctrl+Alt+Del or Alt+F2."""
    with ExitStack() as undo:
        if not (any(_take(terminal, deaf, undo) for terminal in TERMINALS) or _hush(undo)):
            log.warning("the console may draw over the picture: start it on the console, or as the service")
        yield


def _take(terminal: Path, deaf: bool, undo: ExitStack) -> bool:
    try:
        console = _opened(terminal, undo)
        mode = _ask(console, KDGETMODE)
        _bring_to_front(console, undo)
        _set(console, KDSETMODE, KD_GRAPHICS, mode, undo)
        if deaf:
            _set(console, KDSKBMODE, K_OFF, _ask(console, KDGKBMODE), undo)
    except OSError:
        return False
    return True


def _bring_to_front(console: int, undo: ExitStack) -> None:
    """Whichever console is in front draws on the framebuffer, whatever the mode of ours."""
    ours = os.minor(_ask(console, TIOCGDEV))
    (in_front, _, _) = struct.unpack("3H", fcntl.ioctl(console, VT_GETSTATE, bytes(6)))
    if ours != in_front:
        _set(console, VT_ACTIVATE, ours, in_front, undo)
        # VT_WAITACTIVE would wait for ever behind a console that refuses to give way.
        time.sleep(_SETTLE_SECONDS)


def _hush(undo: ExitStack) -> bool:
    """Under sudo, our terminal is a pty that sudo copies to the console, which only root may then set.

    That console draws nothing while it is sent no text and its cursor is hidden.
    """
    if os.environ.get("TERM") != "linux" or "SSH_TTY" in os.environ:
        return False
    held_back: list[logging.LogRecord] = []

    def hold_back(record: logging.LogRecord) -> bool:
        held_back.append(record)
        return False

    def speak_again() -> None:
        with suppress(OSError):
            os.write(terminal, SHOW_CURSOR_AND_CLEAR)
        log.removeFilter(hold_back)
        for record in held_back:
            log.handle(record)

    try:
        terminal = _opened(TERMINALS[0], undo)
        os.write(terminal, HIDE_CURSOR)
    except OSError:
        return False
    log.addFilter(hold_back)
    undo.callback(speak_again)
    time.sleep(_SETTLE_SECONDS)
    return True


def _opened(terminal: Path, undo: ExitStack) -> int:
    descriptor = os.open(terminal, os.O_WRONLY | os.O_NOCTTY)
    undo.callback(os.close, descriptor)
    return descriptor


def _ask(console: int, request: int) -> int:
    value: int = struct.unpack("i", fcntl.ioctl(console, request, bytes(4)))[0]
    return value


def _set(console: int, request: int, value: int, before: int, undo: ExitStack) -> None:
    def restore() -> None:
        # A terminal that has been hung up can't be set, and whoever hung it up has reset it.
        with suppress(OSError):
            fcntl.ioctl(console, request, before)

    fcntl.ioctl(console, request, value)
    undo.callback(restore)
