"""What SDL knows of the machine and its user."""

import time
from functools import lru_cache

import pygame
import pygame.system

from handheld.hardware.battery import Battery
from handheld.resources.database import LANGUAGES, Language

_BATTERY_SECONDS = 10


def battery() -> Battery | None:
    return _battery(int(time.monotonic() / _BATTERY_SECONDS))


@lru_cache(maxsize=1)
def _battery(_moment: int) -> Battery | None:
    state = pygame.system.get_power_state()
    if state is None or state.battery_percent is None:
        return None
    return Battery(state.battery_percent, not state.on_battery)


def language() -> Language | None:
    """The first of the user's own that we have. A program started from the Finder has no LANG to tell it."""
    wanted = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((ours for name in wanted for ours in LANGUAGES if name == ours), None)


def show_error(message: str) -> None:
    try:
        pygame.display.message_box("Handheld", message, message_type="error")
    except pygame.error:
        return  # There is no desktop to show it on either.
