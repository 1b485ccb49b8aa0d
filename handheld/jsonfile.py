"""Finding the JSON objects in a file: one to a line, pretty-printed, or in an array."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from handheld.errors import UserError
from handheld.textfile import LONGEST_LINE, indented_lines

_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?')
_ARRAY_OF_OBJECTS = re.compile(r"\[\s*\{")
_CUT_OFF = "the record is cut off: write it on one line, or start it with { on a line of its own"


class Entry(NamedTuple):
    line: int  # where it starts
    text: str  # not yet known to be valid JSON
    fault: str = ""


def entries(path: str) -> Iterator[Entry]:
    """Each as soon as it is whole. Only a lone "{" waits for more lines, so a dialogue can't stall."""
    start = margin = depth = 0
    gathered = before = ""
    spread = False  # whether the entry that began last may go on over more lines
    for number, line in indented_lines(path):
        text = line.lstrip()
        indent = len(line) - len(text)
        if text.startswith("{"):
            # A new record starts here even if the last is unfinished, so a broken one takes none with it.
            goes_on = spread and indent > margin and before.endswith(("[", ",", ":"))
        else:
            goes_on = spread and (bool(gathered) or indent > margin or text.startswith(('"', "}", "]")))
        before = text
        if goes_on and gathered:
            gathered, depth = f"{gathered} {text}", depth + _braces_opened(text)
            if len(gathered) > LONGEST_LINE:
                raise UserError(f"{path}: line {start}: a record of more than {LONGEST_LINE:,} characters")
        if gathered and (depth <= 0 or not goes_on):
            yield Entry(start, gathered.removesuffix(","))
            gathered = ""
        if goes_on or text in ("[", "]"):
            continue
        start, margin, spread = number, indent, False
        if text == "{":
            gathered, depth, spread = text, 1, True
        elif not text.endswith("}") and _braces_opened(text) > 0:
            spread = True
            yield Entry(number, text, _CUT_OFF)
        elif _ARRAY_OF_OBJECTS.match(text):
            yield from _array(number, text)
        else:
            yield Entry(number, text.removesuffix(","))
    if gathered:
        yield Entry(start, gathered)


def _braces_opened(text: str) -> int:
    bare = _STRING.sub("", text)
    return bare.count("{") - bare.count("}")


def _array(number: int, text: str) -> list[Entry]:
    try:
        items = msgspec.json.decode(text, type=list[msgspec.Raw])
    except (msgspec.DecodeError, RecursionError) as error:
        return [Entry(number, text, f"not an array of records: {error}")]
    return [Entry(number, bytes(item).decode()) for item in items]
