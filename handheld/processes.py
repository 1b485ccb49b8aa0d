"""Starting other programs so that none outlives us."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from subprocess import PIPE, Popen
from typing import IO

if sys.platform == "win32":
    from handheld.windows_job import kill_on_close

    _ENDING = (signal.SIGINT, signal.SIGTERM)
else:
    _ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def running(command: Sequence[str], stdin: IO[bytes] | int = PIPE) -> Iterator[Popen[bytes]]:
    """The program is killed afterwards, with all that it started.

    A child that has left its process group lives on and holds the pipes open. So read them on daemon
    threads, which also close them, and never wait for their end.
    """
    with ExitStack() as ending:
        with _signals_put_off():
            process = Popen(command, stdin=stdin, stdout=PIPE, stderr=PIPE, start_new_session=True)
            ending.callback(process.wait)
            if sys.platform == "win32":
                ending.callback(process.kill)
                ending.enter_context(kill_on_close(process.pid))
            else:
                ending.callback(_kill_group, process.pid)
        yield process


@contextmanager
def exit_on_signals() -> Iterator[None]:
    """Inside, Ctrl+C, SIGTERM and SIGHUP raise SystemExit, so that programs are ended on the way out."""
    leaving = False

    def leave(number: int, _: object) -> None:
        nonlocal leaving
        if not leaving:  # A second signal must not cut the way out short.
            leaving = True
            sys.exit(128 + number)

    with _handled_by(leave):
        yield


@contextmanager
def _signals_put_off() -> Iterator[None]:
    """A signal in the middle of a start would leave a program that nobody knows of."""
    arrived: list[int] = []
    try:
        with _handled_by(lambda number, _: arrived.append(number)):
            yield
    finally:
        for number in arrived:
            signal.raise_signal(number)


@contextmanager
def _handled_by(handler: Callable[[int, object], None]) -> Iterator[None]:
    with ExitStack() as restoring:
        for number in _ENDING:
            # What nohup or a shell has set aside stays so, but SIGTERM is how the arena ends its jobs.
            if number == signal.SIGTERM or signal.getsignal(number) != signal.SIG_IGN:
                restoring.callback(signal.signal, number, signal.signal(number, handler))
        yield


if sys.platform != "win32":

    def _kill_group(leader: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
