"""What SDL knows of the machine and its user."""

import time
from functools import lru_cache

import pygame
import pygame.system

_BATTERY_SECONDS = 10


def battery() -> tuple[int, bool] | None:
    """Its charge in percent and whether it is on mains power, or None with no battery."""
    return _battery(int(time.monotonic() / _BATTERY_SECONDS))


@lru_cache(maxsize=1)
def _battery(_moment: int) -> tuple[int, bool] | None:
    state = pygame.system.get_power_state()
    if state is None or state.battery_percent is None:
        return None
    return state.battery_percent, not state.on_battery


def languages() -> list[str]:
    """The user's own, best first. A program started from the Finder has no LANG to tell it."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def show_error(message: str) -> None:
    try:
        pygame.display.message_box("Handheld", message, message_type="error")
    except pygame.error:
        return  # There is no desktop to show it on either.
