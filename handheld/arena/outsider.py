"""A `cmd:` player: another program, which reads a JSON line and answers with a move."""

import json
import os
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from subprocess import Popen, TimeoutExpired
from threading import Thread
from typing import IO

from handheld.arena.contest import SeatView
from handheld.errors import UserError
from handheld.processes import running

PREFIX = "cmd:"
LONGEST_ANSWER = 200
SECONDS_TO_LEAVE = 1
SECONDS_FOR_LAST_WORDS = 0.5
Describe = Callable[[SeatView], Mapping[str, object]]


@contextmanager
def outsider(name: str, describe: Describe, timeout: float) -> Iterator["Outsider"]:
    """Runs the program, and ends it afterwards."""
    with ExitStack() as program:
        try:
            process = program.enter_context(running(_words(name.removeprefix(PREFIX))))
        except (ValueError, OSError) as error:
            raise UserError(f"player {name!r} cannot start: {getattr(error, 'strerror', error)}") from None
        relay = Thread(target=_pass_on, args=(process.stderr,), daemon=True)
        relay.start()
        try:
            player = Outsider(name, process, describe, timeout)
            yield player
            player.dismiss()
        finally:
            program.close()
            relay.join(SECONDS_FOR_LAST_WORDS)


class Outsider:
    """Only a daemon thread touches the pipes, so a program that hangs can't hold the arena up."""

    def __init__(self, name: str, process: Popen[bytes], describe: Describe, timeout: float) -> None:
        self._name, self._process, self._describe, self._timeout = name, process, describe, timeout
        self._questions, self._answers = SimpleQueue[str](), SimpleQueue[str]()  # "" ends either
        Thread(target=self._converse, args=(process.stdin, process.stdout), daemon=True).start()

    def __call__(self, view: SeatView, seed: int) -> str:
        self._questions.put(json.dumps(self._describe(view)))
        try:
            move = self._answers.get(timeout=self._timeout)
        except Empty:
            if self._process.poll() is None:
                raise self._fault(f"gave no answer in {self._timeout:g} s (see --timeout)") from None
            move = ""
        if not move:
            with suppress(TimeoutExpired):
                raise self._fault(
                    f"ended with status {self._process.wait(SECONDS_TO_LEAVE)} before it answered"
                )
            raise self._fault("closed its input or output before it answered")
        if move not in view.legal:
            raise self._fault(f"answered {move!r}, but the legal moves are {', '.join(view.legal)}")
        return move

    def dismiss(self) -> None:
        """Closes the program's input, and gives it a moment to end by itself."""
        self._questions.put("")
        with suppress(TimeoutExpired):
            self._process.wait(SECONDS_TO_LEAVE)

    def _converse(self, to_program: IO[bytes], from_program: IO[bytes]) -> None:
        with from_program:
            with suppress(OSError), to_program:
                while question := self._questions.get():
                    to_program.write(question.encode() + b"\n")
                    to_program.flush()
                    self._answers.put(_next_answer(from_program))
            self._answers.put("")
            while _next_answer(from_program):  # It may print as it leaves.
                pass

    def _fault(self, what: str) -> UserError:
        return UserError(f"player {self._name!r} {what}")


def _words(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # A backslash belongs to a path there.
    if not (words := list(lexer)):
        raise ValueError("the command is empty")
    return words


def _next_answer(stream: IO[bytes]) -> str:
    while line := stream.readline(LONGEST_ANSWER):
        if answer := line.decode("utf-8-sig", "replace").strip():
            return answer
    return ""


def _pass_on(errors: IO[bytes]) -> None:
    """If it had our standard error itself, a stray child would keep whoever reads that waiting."""
    with errors:
        while chunk := os.read(errors.fileno(), 4096):
            with suppress(OSError):
                os.write(2, chunk)
