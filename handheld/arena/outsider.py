"""A `cmd:` player: another program, which reads a JSON line and answers with a move."""

import json
import shlex
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen, TimeoutExpired

from handheld.arena.contest import SeatView
from handheld.errors import UserError
from handheld.processes import kill_with_children

PREFIX = "cmd:"
LONGEST_ANSWER = 200
SECONDS_TO_LEAVE = 1


class Outsider:
    """Runs the program until `close`."""

    def __init__(
        self, name: str, describe: Callable[[SeatView], Mapping[str, object]], timeout: float
    ) -> None:
        self._name, self._describe, self._timeout = name, describe, timeout
        try:
            words = shlex.split(name.removeprefix(PREFIX))
            if not words:
                raise ValueError("the command is empty")
            # In a session of its own, whatever it starts can be ended with it.
            self._process = Popen(words, stdin=PIPE, stdout=PIPE, start_new_session=True)
        except (ValueError, OSError) as error:
            raise self._fault(f"cannot start: {getattr(error, 'strerror', error)}") from None
        assert self._process.stdin and self._process.stdout
        self._questions, self._answers = self._process.stdin, self._process.stdout
        self._asker = ThreadPoolExecutor(1)

    def __call__(self, view: SeatView, seed: int) -> str:
        try:
            move = self._asker.submit(self._ask, json.dumps(self._describe(view))).result(self._timeout)
        except TimeoutError:
            raise self._fault(f"gave no answer in {self._timeout:g} s (see --timeout)") from None
        if move is None:
            with suppress(TimeoutExpired):
                raise self._fault(
                    f"ended with status {self._process.wait(SECONDS_TO_LEAVE)} before it answered"
                )
            raise self._fault("closed its input or output before it answered")
        if move not in view.legal:
            raise self._fault(f"answered {move!r}, but the legal moves are {', '.join(view.legal)}")
        return move

    def close(self) -> None:
        # Closing waits its turn behind a question that hangs, and the kill then frees both.
        self._asker.submit(self._questions.close)
        try:
            with suppress(TimeoutExpired):
                self._process.wait(SECONDS_TO_LEAVE)
        finally:
            kill_with_children(self._process)
        self._process.wait()
        self._asker.shutdown()
        self._answers.close()

    def _ask(self, question: str) -> str | None:
        with suppress(BrokenPipeError):
            self._questions.write(question.encode() + b"\n")
            self._questions.flush()
            while line := self._answers.readline(LONGEST_ANSWER):
                if answer := line.decode("utf-8-sig", "replace").strip():
                    return answer
        return None

    def _fault(self, what: str) -> UserError:
        return UserError(f"player {self._name!r} {what}")
