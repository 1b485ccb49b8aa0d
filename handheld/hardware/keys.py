"""The hard buttons, and the five keys that stand in for the pen."""

from enum import StrEnum


class Key(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    SELECT = "select"
    BACK = "back"
    MENU = "menu"
    POWER = "power"
    APP1 = "app1"
    APP2 = "app2"
    APP3 = "app3"
    APP4 = "app4"


# The direction in which each of the repeating keys moves.
STEPS = {Key.UP: -1, Key.DOWN: 1, Key.LEFT: -1, Key.RIGHT: 1}
REPEAT_DELAY, REPEAT_PERIOD = 30, 9  # ticks
BACKLIGHT_HOLD = 100  # ticks that Power is held to switch the light
