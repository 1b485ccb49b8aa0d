"""Reading a record of play, in either game."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import msgspec

T = TypeVar("T")


def decode_record(line: str, kind: type[T], noun: str) -> T:
    """A malformed line raises ValueError."""
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"not a {noun} record: {error}") from None


def play_moves(play: Callable[[str], None], moves: Iterable[str]) -> None:
    """An illegal move's error is raised with the move's number."""
    for number, move in enumerate(moves, 1):
        try:
            play(move)
        except ValueError as error:
            raise type(error)(f"move {number}: {error}") from None
