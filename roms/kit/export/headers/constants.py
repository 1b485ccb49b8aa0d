"""A value of the program under the name that it has in C."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from handheld.graphics.rect import Rect
from roms.kit.export import c


class Constant(NamedTuple):
    name: str
    value: int | tuple[Any, ...]  # a Rect, or tuples of numbers or Rects to any depth
    comment: str = ""

    def definition(self) -> str:
        note = f"  {c.comment(self.comment)}" if self.comment else ""
        if isinstance(self.value, int):
            return f"#define {self.name} {self.value if self.value >= 0 else f'({self.value})'}{note}"
        shape, first = np.shape(self.value), self.value
        while isinstance(first, tuple) and not isinstance(first, Rect):
            first = first[0]
        kind, shape = ("hh_rect", shape[:-1]) if isinstance(first, Rect) else ("short", shape)
        lengths = "".join(f"[{length}]" for length in shape)
        return f"HH_DATA {kind} {self.name}{lengths} = {c.value(self.value)};{note}"


Sections = dict[str, Sequence[Constant]]  # by the comment that heads each


def definitions(constants: Iterable[Constant]) -> str:
    return "\n".join(constant.definition() for constant in constants)
