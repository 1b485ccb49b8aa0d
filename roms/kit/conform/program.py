"""Running the program under test on some lines."""

import json
import signal
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from queue import Empty, Queue
from subprocess import Popen, TimeoutExpired
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Any, NamedTuple

from handheld.errors import UserError
from handheld.processes import running
from handheld.textfile import LONGEST_LINE

SHOWN = 200  # characters of the program's own text, in a message
SECONDS_TO_DRAIN = 1  # for what an ended program has left in a pipe


class Run(NamedTuple):
    answers: list[dict[str, Any]]
    fault: str = ""  # why there are too few answers, or what went wrong after the last
    ended_early: bool = False


def run(command: Sequence[str], lines: Sequence[bytes], timeout: float) -> Run:
    """All lines wait on the program's input from the start, so it may buffer as it likes."""
    output: Queue[bytes] = Queue()
    complaints: deque[bytes] = deque(maxlen=2)  # its last line on standard error, and then the end
    with TemporaryFile() as questions, ExitStack() as program:
        questions.writelines(line + b"\n" for line in lines)
        questions.seek(0)
        try:
            process = program.enter_context(running(command, questions))
        except OSError as error:
            raise UserError(f"can't start {command[0]!r}: {error.strerror}") from None
        output_reader = _in_background(_read, process.stdout, output.put, len(lines) + 1)
        error_reader = _in_background(_read, process.stderr, complaints.append)
        _in_background(_mark_the_end, process, output_reader, output, min(SECONDS_TO_DRAIN, timeout / 2))
        result = _collect(process, output, len(lines), timeout)
    if result.fault:
        error_reader.join(SECONDS_TO_DRAIN)
        if said := next(filter(None, reversed(complaints.copy())), b""):
            return result._replace(fault=f"{result.fault}; it last said {_quoted(said)}")
    return result


def _in_background(work: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _mark_the_end(process: Popen[bytes], reader: Thread, output: Queue[bytes], patience: float) -> None:
    """The output is over when the program is, though a child of it may keep the pipe open."""
    process.wait()
    reader.join(patience)
    output.put(b"")


def _read(stream: IO[bytes], put: Callable[[bytes], object], most: float = float("inf")) -> None:
    """Hand on the lines that are not blank, and then an empty one."""
    with stream:
        while most and (line := stream.readline(LONGEST_LINE + 1)):
            if line.strip():
                put(line)
                most -= 1
    put(b"")


def _collect(process: Popen[bytes], output: Queue[bytes], count: int, timeout: float) -> Run:
    answers: list[dict[str, Any]] = []
    try:
        while line := output.get(timeout=timeout):
            if len(answers) == count:
                return Run(answers, f"printed more lines than there are records: {_quoted(line)}")
            if len(line.rstrip(b"\n")) > LONGEST_LINE:
                return Run(answers, f"printed a line of more than {LONGEST_LINE:,} bytes")
            if (answer := _object(line)) is None:
                # A program that dies may have written only a part of its buffer.
                if not line.endswith(b"\n") and process.wait(timeout):
                    break
                return Run(answers, f"printed a line that is not a JSON object: {_quoted(line)}")
            answers.append(answer)
        status = process.wait(timeout)
    except (Empty, TimeoutExpired):
        if len(answers) == count:
            return Run(answers, f"did not end within {timeout:g} s of its last answer")
        advice = "if it buffers its output, it may hang on a later record: flush each line"
        return Run(answers, f"gave no answer in {timeout:g} s (see --timeout; {advice})")
    # `replay` ends with status 1 after it has refused a record.
    if len(answers) == count and status in (0, 1):
        return Run(answers)
    return Run(answers, _ending(status), ended_early=len(answers) < count)


def _object(line: bytes) -> dict[str, Any] | None:
    try:
        value = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _ending(status: int) -> str:
    if status < 0:
        with suppress(ValueError):
            return f"crashed with {signal.Signals(-status).name}"
    return f"ended with status {status}"


def _quoted(line: bytes) -> str:
    return repr(line.decode(errors="replace").strip()[:SHOWN])
