"""The device's own settings, as they are stored."""

import locale
import os
from typing import Annotated, Literal

from msgspec import Meta, Struct

from handheld.hardware.lcd import DEFAULT_CONTRAST, MAX_CONTRAST
from handheld.hardware.speaker import Volume
from handheld.resources.database import Language

Look = Literal["green", "backlit", "grey"]
SoundSetting = Literal["on", "off", "sys"]  # a game's own; "sys" follows `game_sound`
MAX_PLAYERS = 5


class Preferences(Struct, frozen=True):
    rom: str | None = None  # where the device was left
    player: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = 1
    language: Language | None = None  # None follows the locale
    system_sound: Volume = "low"
    game_sound: Volume = "medium"
    look: Look = "green"
    backlight: bool = False
    contrast: Annotated[int, Meta(ge=0, le=MAX_CONTRAST)] = DEFAULT_CONTRAST
    auto_off_minutes: Literal[0, 1, 2, 3] = 0  # 0: never


def locale_language() -> Language:
    # The variables come first: they name the user's language even where that locale is not installed.
    named = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    return "ja" if (named or locale.getlocale()[0] or "").lower().startswith("ja") else "en"
