"""What each key and each gamepad button does, by the names that the settings file uses."""

from collections.abc import Mapping
from string import ascii_lowercase, digits

from handheld.hardware.keys import Key

ENTER, RUB_OUT, SKIP, DARKER, LIGHTER = "enter", "rub-out", "skip", "darker", "lighter"
HINT, SCORE_SHEET, FULL_SCREEN, SCREENSHOT, NOTHING = (
    "hint",
    "score-sheet",
    "full-screen",
    "screenshot",
    "none",
)
# ENTER finishes a name that is being typed, and is otherwise Select.
CONTROLS = (*Key, ENTER, RUB_OUT, SKIP, DARKER, LIGHTER, HINT, SCORE_SHEET, FULL_SCREEN, SCREENSHOT, NOTHING)

KEYBOARD: dict[str, str] = {
    "up": Key.UP,
    "down": Key.DOWN,
    "left": Key.LEFT,
    "right": Key.RIGHT,
    "enter": ENTER,
    "pad-enter": ENTER,
    "esc": Key.BACK,
    "tab": Key.MENU,
    "menu": Key.MENU,
    "space": SKIP,
    "backspace": RUB_OUT,
    "delete": RUB_OUT,
    "page-up": DARKER,
    "page-down": LIGHTER,
    "f1": Key.APP1,
    "f2": Key.APP2,
    "f3": Key.APP3,
    "f4": Key.APP4,
    "f5": Key.POWER,
    "f6": HINT,
    "f7": SCORE_SHEET,
    "f11": FULL_SCREEN,
    "f12": SCREENSHOT,
}
# A letter or a digit that is not bound acts as its Graffiti stroke.
KEY_NAMES = (*KEYBOARD, "f8", "f9", "f10", "home", "end", "insert", *ascii_lowercase, *digits)
# Many keyboards have no F-keys, or hide them behind Fn. With Ctrl or Cmd, these stand in for them.
F_KEY_STAND_INS = {**{digit: f"f{digit}" for digit in "1234567"}, "9": "f12", "0": "f11"}
# The number pad's digits while Num Lock is off.
PAD_ARROWS = {"4": "left", "6": "right", "8": "up", "2": "down", "9": "page-up", "3": "page-down"}

GAMEPAD: dict[str, str] = {
    "up": Key.UP,
    "down": Key.DOWN,
    "left": Key.LEFT,
    "right": Key.RIGHT,
    "a": Key.SELECT,
    "b": Key.BACK,
    "x": HINT,
    "y": SCORE_SHEET,
    "start": Key.MENU,
    "select": Key.APP4,
    "l": LIGHTER,
    "r": DARKER,
    # A stick whose layout is unknown, such as an arcade encoder, has only numbers.
    "1": Key.SELECT,
    "2": Key.BACK,
    "3": Key.MENU,
    "4": Key.APP4,
}
NUMBERED_BUTTONS = tuple(str(number) for number in range(1, 17))
BUTTON_NAMES = tuple(dict.fromkeys((*GAMEPAD, *NUMBERED_BUTTONS)))


def checked_bindings(table: str, given: Mapping[str, str], names: tuple[str, ...]) -> dict[str, str]:
    """Raises ValueError. Case does not matter, and "_" or a space may stand for "-"."""
    bindings = {_plain(name): _plain(control) for name, control in given.items()}
    for name, control in bindings.items():
        if name not in names:
            choices = ", ".join(name for name in names if len(name) > 1 or table != "keys")
            letters = ", a letter or a digit" if table == "keys" else ""
            raise ValueError(f"{table} has no {name!r:.40}: choose from {choices}{letters}")
        if control not in CONTROLS:
            raise ValueError(f"{table}.{name} can't be {control!r:.40}: choose from {', '.join(CONTROLS)}")
    return bindings


def _plain(word: str) -> str:
    return "-".join(word.lower().replace("_", " ").split())
