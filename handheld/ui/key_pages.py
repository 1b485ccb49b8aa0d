"""The pages of the on-screen keyboard, and where their keys lie."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from handheld.graffiti.strokes import BACKSPACE
from handheld.graphics.rect import Rect
from handheld.ui.names import ACCENTED, INITIALS, capital

Page = Literal["abc", "123", "intl", "hiragana", "katakana"]
# What the keys are for: a whole name, initials, or one character in place of a stroke.
Use = Literal["name", "initials", "stroke"]

SHIFT, SPACE, DAKUTEN, HANDAKUTEN = "⇧", " ", "゛", "゜"
GAP = "\u3000"  # a place with no key
COLUMNS, KEY_WIDTH = 10, 15
PAGES: dict[Use, tuple[Page, ...]] = {
    "name": ("abc", "123", "intl", "hiragana", "katakana"),
    "initials": ("abc", "intl"),
    "stroke": ("abc", "123"),
}

_LETTERS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_DIGITS = ("1234567890", "-+.,'&!?@", "()/:*_=")
_HIRAGANA = (
    "あかさたなはまやらわ",
    f"いきしちにひみ{GAP}り{GAP}",
    "うくすつぬふむゆるを",
    f"えけせてねへめ{GAP}れ{GAP}",
    "おこそとのほもよろん",
    "ぁぃぅぇぉっゃゅょー",
)
_TO_KATAKANA = {code: code + ord("ア") - ord("あ") for code in range(ord("ぁ"), ord("ん") + 1)}
_WIDTHS = {SHIFT: 22, BACKSPACE: 23, SPACE: 75, DAKUTEN: 26, HANDAKUTEN: 26}


class KeyCap(NamedTuple):
    char: str
    rect: Rect  # with its frame, which it shares with its neighbours


def key_caps(page: Page, use: Use, left: int, bottom: int) -> list[KeyCap]:
    """In reading order. Each row is centred, and the last ends on row `bottom`."""
    rows = _rows(page, use)
    height = 13 if page == "intl" else 15
    top = bottom - len(rows) * height
    return [cap for place, row in enumerate(rows) for cap in _placed(row, left, top + place * height, height)]


def _rows(page: Page, use: Use) -> list[str]:
    if page in ("hiragana", "katakana"):
        table = [row.translate(_TO_KATAKANA if page == "katakana" else {}) for row in _HIRAGANA]
        return [*table, DAKUTEN + HANDAKUTEN + SPACE + BACKSPACE]
    if page == "intl":
        letters = "".join(char for char in ACCENTED if use == "name" or INITIALS.fullmatch(capital(char)))
        *rows, last = (letters[at : at + COLUMNS] for at in range(0, len(letters), COLUMNS))
        return [*rows, (SHIFT + last + SPACE if use == "name" else last) + BACKSPACE]
    if use == "stroke":
        return list(_LETTERS) if page == "abc" else [_DIGITS[0]]
    first, second, third = _LETTERS if page == "abc" else _DIGITS
    if use == "initials":
        return [first, second, third + BACKSPACE]
    return [first, second, SHIFT * (page == "abc") + third + BACKSPACE, SPACE]


def _placed(row: str, left: int, y: int, height: int) -> Iterator[KeyCap]:
    widths = [_WIDTHS.get(char, KEY_WIDTH) for char in row]
    spare = COLUMNS * KEY_WIDTH - sum(widths)
    if spare < 0:
        widths[row.index(SPACE)] += spare
    x = left + max(spare, 0) // 2
    for char, width in zip(row, widths, strict=True):
        yield KeyCap(char, Rect(x, y, width + 1, height + 1))
        x += width
