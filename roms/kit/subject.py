"""Running the program under test on some lines."""

import json
import signal
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, Queue
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Any, NamedTuple

from handheld.errors import UserError
from handheld.processes import kill_with_children
from handheld.textfile import LONGEST_LINE

SHOWN = 200  # characters of the program's own text, in a message


class Run(NamedTuple):
    answers: list[dict[str, Any]]
    fault: str = ""  # why there are too few answers, or what went wrong after the last
    ended_early: bool = False


def run(command: Sequence[str], lines: Sequence[bytes], timeout: float) -> Run:
    """All lines wait on the program's input from the start, so it may buffer as it likes."""
    with TemporaryFile() as questions:
        questions.writelines(line + b"\n" for line in lines)
        questions.seek(0)
        try:
            process = Popen(command, stdin=questions, stdout=PIPE, stderr=PIPE, start_new_session=True)
        except OSError as error:
            raise UserError(f"can't start {command[0]!r}: {error.strerror}") from None
    output: Queue[bytes] = Queue()
    complaints: deque[bytes] = deque(maxlen=2)  # its last line on standard error, and then the end
    readers = [
        Thread(target=_read, args=(process.stdout, output.put, len(lines) + 1), daemon=True),
        Thread(target=_read, args=(process.stderr, complaints.append), daemon=True),
    ]
    for reader in readers:
        reader.start()
    try:
        result = _collect(process, output, len(lines), timeout)
    finally:
        kill_with_children(process)
        process.wait()
    deadline = time.monotonic() + 1
    for reader in readers:
        reader.join(deadline - time.monotonic())
    if result.fault and (said := next(filter(None, reversed(complaints.copy())), b"")):
        return result._replace(fault=f"{result.fault}; it last said {_quoted(said)}")
    return result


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
    with suppress(ValueError):
        return f"crashed with {signal.Signals(-status).name}"
    return f"ended with status {status}"


def _quoted(line: bytes) -> str:
    return repr(line.decode(errors="replace").strip()[:SHOWN])
