"""The device's own settings, as they are stored."""

import locale
import os
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from handheld.document import Document
from handheld.hardware.lcd import DEFAULT_CONTRAST, MAX_CONTRAST
from handheld.hardware.speaker import Volume
from handheld.resources.database import Language
from handheld.system.storage.documents import Storage

Look = Literal["green", "backlit", "grey"]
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


PREFERENCES = Document("preferences", Preferences)


class KeptPreferences:
    """`stand_ins` hold for this run, in place of what is stored. A kiosk `saves` no change."""

    def __init__(
        self, storage: Storage, stand_ins: dict[str, object], usual_language: Language, saves: bool
    ) -> None:
        self._storage, self._stand_ins, self._saves = storage, stand_ins, saves
        self._usual_language = usual_language
        self.read()

    @property
    def language(self) -> Language:
        return self.now.language or self._usual_language

    def read(self) -> None:
        self._stored = self._storage.load(PREFERENCES) or Preferences()
        self.now = replace(self._stored, **self._stand_ins)

    def change(self, **changes: object) -> None:
        self.now = replace(self.now, **changes)
        if self._saves:
            self._stored = replace(self._stored, **changes)
            self._storage.save(PREFERENCES, self._stored)


def locale_language(desktops: Language | None = None) -> Language:
    # The variables come first: they name the user's language even where that locale is not installed.
    named = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    return "ja" if (named or desktops or locale.getlocale()[0] or "").lower().startswith("ja") else "en"
