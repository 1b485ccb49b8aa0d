"""Proportional bitmap fonts, and breaking text into lines."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np

from handheld.graphics.pixels import Mask

LINE = 11  # the height of a line of text

# Japanese has no spaces. It breaks between phrases: a stem, the hiragana that follow it, and closing marks.
_CLOSING = "、。，．・：；？！」』）ーぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_STEM = "[!-~À-țァ-ヶー一-龠～]+|[^ ]"
_TAIL = "[ぁ-ゑん]*を?"  # を ends a phrase, whatever follows
_UNBREAKABLE = f" *[「『（]*(?:{_STEM})[」』）]*{_TAIL}[{_CLOSING}]*"
_PIECE = f".[{_CLOSING}]?"


class Font:
    def __init__(self, glyph: Callable[[str], Mask | None], missing: Mask) -> None:
        """`glyph` gives a character's picture, as wide as its advance."""
        self.glyph = glyph
        self._missing = missing
        self.render = lru_cache(maxsize=512)(self._render)

    def has(self, text: str) -> bool:
        return all(self.glyph(char) is not None for char in text)

    def width(self, text: str) -> int:
        return int(self.render(text).shape[1])

    def wrap(self, text: str, width: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line, used = "", 0
            for word in self._words(paragraph, width):
                # The last column of a glyph is blank, so it may lie beyond the width.
                if line and used + self.width(word) > width + 1:
                    lines.append(line)
                    line, used, word = "", 0, word.lstrip()
                line, used = line + word, used + self.width(word)
            lines.append(line)
        return lines

    def _words(self, paragraph: str, width: int) -> Iterator[str]:
        """A word that is wider than a line, such as a path, may break anywhere but before a closing mark."""
        for word in re.findall(_UNBREAKABLE, paragraph):
            yield from [word] if self.width(word.lstrip()) <= width + 1 else re.findall(_PIECE, word)

    def _render(self, text: str) -> Mask:
        glyphs = [self._missing if (glyph := self.glyph(char)) is None else glyph for char in text]
        return np.concatenate([self._missing[:, :0], *glyphs], axis=1)
