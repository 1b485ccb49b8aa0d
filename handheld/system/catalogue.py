"""Which ROMs there are, and which of them are broken."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import NamedTuple

import numpy as np

from handheld.document import Document
from handheld.errors import UserError
from handheld.graphics.pixels import BLACK, Pixels
from handheld.plugins import plugins
from handheld.resources.database import LANGUAGES, SYSTEM, Language
from handheld.system.rom import Rom
from handheld.system.storage.documents import Storage

LAUNCHER, PREFERENCES = "launcher", "preferences"
ICON_SIZE, LONGEST_LABEL, LONGEST_CAUSE = 22, 40, 80
_BUILT_IN = {
    PREFERENCES: "handheld.apps.preferences:PreferencesApp",
    LAUNCHER: "handheld.apps.launcher:Launcher",
}
# Another package's ROM is noted here while it loads. One that is still noted at the next start has
# frozen or ended the process, which no `except` can catch.
SUSPECTS = Document("suspects", list[str])
log = logging.getLogger("handheld")


class BrokenRom(UserError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"the ROM {name!r} is broken: {cause}")
        self.cause = cause if len(cause) <= LONGEST_CAUSE else f"{cause[:LONGEST_CAUSE]}..."  # for the screen


class Listing(NamedTuple):
    name: str
    labels: dict[Language, str]
    icon: Pixels
    has_demo: bool = False
    fault: str = ""  # why it is broken


@cache
def installed_roms() -> dict[str, str]:
    return plugins("handheld.roms") | _BUILT_IN


@cache
def button_roms() -> tuple[str, ...]:
    """What the four application buttons open. The first is also where a new device starts."""
    names, claims = {target: name for name, target in installed_roms().items()}, plugins("handheld.buttons")
    games = (names.get(claims.get(button, ""), LAUNCHER) for button in ("app1", "app2"))
    return (*games, PREFERENCES, LAUNCHER)


def rom_class(name: str) -> type[Rom]:
    if name not in installed_roms():
        raise UserError(f"no ROM is called {name!r}: choose from {', '.join(installed_roms())}")
    with blamed(name):
        found = resolve_name(installed_roms()[name])
        if not (isinstance(found, type) and issubclass(found, Rom)):
            raise TypeError(f"{installed_roms()[name]} is not a subclass of Rom")
    return found


@contextmanager
def blamed(name: str) -> Iterator[None]:
    """Whatever is raised inside is that ROM's fault, even SystemExit."""
    try:
        yield
    except (KeyboardInterrupt, BrokenRom):
        raise
    except BaseException as error:
        raise BrokenRom(name, described(error)) from error


def described(error: BaseException) -> str:
    """One line, with the place that raised it."""
    frames = extract_tb(error.__traceback__)
    places = [f" ({Path(at.filename).name}, line {at.lineno})" for at in frames if at.filename != __file__]
    return f"{type(error).__name__}: {' '.join(str(error).split())}{''.join(places[-1:])}"


class Catalogue:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.read_again()

    def listings(self) -> list[Listing]:
        """Those of the buttons come first."""
        return [self.listing(name) for name in dict.fromkeys((*button_roms(), *sorted(installed_roms())))]

    def listing(self, name: str) -> Listing:
        if name not in self._listings:
            try:
                self._listings[name] = self.examine(name)
            except BrokenRom as error:
                log.error("%s", error)
                labels = dict.fromkeys(LANGUAGES, name)
                self._listings[name] = Listing(name, labels, SYSTEM.bitmap("alert-error"), fault=error.cause)
        return self._listings[name]

    def examine(self, name: str) -> Listing:
        """All that the launcher needs of a ROM is asked for here, so that showing it can't fail."""
        self.begin_trial(name)
        try:
            rom = rom_class(name)
            with blamed(name):
                labels = {language: str(rom.label(language))[:LONGEST_LABEL] for language in LANGUAGES}
                icon = np.asarray(rom.icon(), np.uint8)[:ICON_SIZE, :ICON_SIZE].clip(0, BLACK)
                height, width = icon.shape
                return Listing(name, labels, icon.reshape(height, width), bool(rom.has_demo()))
        finally:
            self.end_trial()

    def begin_trial(self, name: str) -> None:
        """The ROM's code is about to run. The buttons' own ROMs are trusted, which saves two writes."""
        if name in self._suspects:
            raise BrokenRom(name, "It froze or ended the device when it was last loaded")
        if name not in button_roms():
            self._storage.save(SUSPECTS, sorted({*self._suspects, name}))

    def end_trial(self) -> None:
        if set(self._storage.load(SUSPECTS) or ()) != self._suspects:
            self._storage.save(SUSPECTS, sorted(self._suspects))

    def pardon(self, name: str) -> None:
        self._suspects.discard(name)
        self._listings.pop(name, None)

    def read_again(self) -> None:
        self._suspects: set[str] = set(self._storage.load(SUSPECTS) or ())
        self._listings: dict[str, Listing] = {}
