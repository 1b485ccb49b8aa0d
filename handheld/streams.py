"""Standard input, output and error that may be closed, full or no longer read."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import NoReturn, TextIO

from handheld.errors import UserError

# Windows gives EINVAL for a pipe whose reader has gone.
_READER_GONE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Inside, output that can't be written raises UserError, or BrokenPipeError if its reader has gone."""
    # The next file that is opened would take a closed stream's number, and get what is written to that.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    output = _Output(sys.stdout)
    with redirect_stdout(output):
        try:
            yield
        finally:
            output.flush()


def complain(message: str) -> None:
    """One line on standard error. If that fails too, only the exit status is left to tell."""
    try:
        print(f"handheld: {message}", file=sys.stderr, flush=True)
    except OSError:
        _give_up(sys.stderr)


class _Output:
    """A closed output is a fault only once something is printed: the device itself needs no console."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if self._stream is None:
            raise UserError("standard output is closed")
        try:
            return self._stream.write(text)
        except OSError as error:
            _fail(self._stream, error)

    def flush(self) -> None:
        if self._stream is not None:
            try:
                self._stream.flush()
            except OSError as error:
                _fail(self._stream, error)

    def close(self) -> None:
        """The stream is Python's to close."""


def _fail(stream: TextIO, error: OSError) -> NoReturn:
    _give_up(stream)
    if error.errno == _READER_GONE:
        raise BrokenPipeError from None
    raise UserError(f"can't write to standard output: {error.strerror}") from None


def _give_up(stream: TextIO) -> None:
    """Python flushes again as it exits, and would complain of the same fault."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
