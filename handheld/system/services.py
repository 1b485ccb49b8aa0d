"""All that a ROM can ask of the device."""

import os
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from msgspec.structs import replace

from handheld.graphics.pixels import Pixels
from handheld.hardware.clock import Clock
from handheld.hardware.lcd import MAX_CONTRAST
from handheld.hardware.speaker import Speaker, Volume
from handheld.resources.database import SYSTEM, Database, Language
from handheld.system.catalogue import PREFERENCES, rom_class
from handheld.system.rom import Rom
from handheld.system.setup import Names, Setup
from handheld.system.storage.documents import Storage
from handheld.system.storage.players import Players
from handheld.system.storage.preferences import Preferences, SoundSetting, locale_language
from handheld.system.storage.visits import count_visit
from handheld.system.tasks import Job
from handheld.system.waiting import Waiting
from handheld.ui.alert import notify
from handheld.ui.form import Form

T = TypeVar("T")

VISITOR = "visitor"  # a kiosk's player
GAUGE_TICKS = 100


class System:
    rom: Rom

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.kiosk = setup.kiosk is not None
        self.clock = Clock()
        self.speaker = Speaker()
        self.storage = Storage(setup.data_dir)
        self.players = Players(self.storage)
        self.forms: list[Form] = []  # the last is in front, and only it gets input and time
        self.rom_name = ""
        self.focus_shown = False  # from the first key press until the pen is used again
        self.muted = False
        self._databases: tuple[Database, ...] = (SYSTEM,)
        self._next_seed = setup.seed
        self._locale_language = locale_language()
        self.names: Names = setup.kiosk.names if setup.kiosk else "full"
        self.read_preferences()

    # Screens

    def launch(self, name: str) -> None:
        """Switch to a ROM."""
        if self.kiosk and name == PREFERENCES:
            self.close_dialogs()
            notify(self, "preferences", "locked")
            return
        kind = Waiting if self.storage.files.is_elsewhere else rom_class(name)
        self.rom_name, self._databases, self.forms = name, (*kind.resources, SYSTEM), []
        self.rom = kind(self)
        self.show(self.rom.first_form())
        self.prefer(rom=name)

    def show(self, form: Form) -> None:
        """Make this the ROM's screen, with nothing open over it."""
        self.forms = [form]

    def open(self, form: Form) -> None:
        self.forms.append(form)

    def close_dialogs(self) -> None:
        del self.forms[1:]

    # Resources

    @property
    def language(self) -> Language:
        return self.preferences.language or self._locale_language

    def text(self, name: str, /, **fields: object) -> str:
        """A message in the current language, with its {fields} filled in."""
        return self._holder("tSTR", name).text(name, self.language).format(**fields)

    def bitmap(self, name: str) -> Pixels:
        return self._holder("Tbmp", name).bitmap(name)

    def _holder(self, kind: str, name: str) -> Database:
        for database in self._databases:
            if (kind, name) in database.ids:
                return database
        raise KeyError(f"no {kind} resource is called {name!r}")

    # Sound

    def play(self, name: str, setting: SoundSetting) -> None:
        """A game's sound, under that game's own setting."""
        if setting != "off":
            # A visitor's "on" must not outshout the operator's volume.
            follows_device = setting == "sys" or self.kiosk
            self._sound(name, self.preferences.game_sound if follows_device else "high")

    def beep(self, name: str = "beep") -> None:
        """A system sound: "beep" or "click"."""
        self._sound(name, self.preferences.system_sound)

    def _sound(self, name: str, volume: Volume) -> None:
        if not self.muted:
            self.speaker.play(self._holder("tone", name).tones(name), volume)

    # Storage

    def document(self, name: str, *, shared: bool = False) -> str:
        """The full name, for `storage`, of one of this ROM's documents: the player's own or everyone's."""
        if shared:
            return f"{self.rom_name}-{name}"
        return f"{VISITOR if self.kiosk else Players.folder(self.preferences.player)}/{self.rom_name}-{name}"

    def load(self, name: str, kind: type[T], *, shared: bool = False) -> T | None:
        return self.storage.get(self.document(name, shared=shared), kind)

    def save(self, name: str, document: object, *, shared: bool = False) -> None:
        self.storage.save(self.document(name, shared=shared), document)

    def load_settings(self, kind: type[T]) -> T:
        """The document "settings". A kiosk's visitor starts from those that the operator left."""
        operators = f"{Players.folder(self.preferences.player)}/{self.rom_name}-settings"
        return self.load("settings", kind) or self.storage.get(operators, kind) or kind()

    def player_name(self, number: int | None = None) -> str:
        if self.kiosk:
            return self.text("visitor")
        number = number or self.preferences.player
        return self.players.name(number) or self.text("player-number", number=number)

    def count_game(self) -> None:
        """A game has been played to its end. Only a kiosk keeps count."""
        if self.kiosk:
            count_visit(self.storage, self.today(), games=1)

    # Preferences

    def read_preferences(self) -> None:
        self._stored_preferences = self.storage.get("preferences", Preferences) or Preferences()
        self.preferences = self._starting_preferences()

    def prefer(self, **changes: object) -> None:
        """Change preferences. A kiosk forgets the changes when its visitor has gone."""
        self.preferences = replace(self.preferences, **changes)
        if not self.kiosk:
            self._stored_preferences = replace(self._stored_preferences, **changes)
            self.storage.save("preferences", self._stored_preferences)

    def adjust_contrast(self, change: int) -> None:
        """Change the contrast and show its gauge for a moment."""
        contrast = min(max(self.preferences.contrast + change, 0), MAX_CONTRAST)
        if contrast == self.preferences.contrast:
            self.beep()
        self.prefer(contrast=contrast)
        self.clock.after(GAUGE_TICKS, "gauge")

    def forget_visitor(self) -> None:
        self.storage.files.erase(VISITOR)
        self.preferences = self._starting_preferences()

    def _starting_preferences(self) -> Preferences:
        setup = self.setup
        given = {
            "language": setup.language,
            "look": setup.look,
            "contrast": setup.contrast,
            "system_sound": setup.volume,
            "game_sound": setup.volume,
        }
        return replace(self._stored_preferences, **{name: v for name, v in given.items() if v is not None})

    # Chance, time and thought

    def new_seed(self) -> int:
        """32 bits for a new game."""
        if self._next_seed is None:
            return int.from_bytes(os.urandom(4))
        seed, self._next_seed = self._next_seed, self._next_seed + 1
        return seed % 2**32

    def today(self) -> date:
        return self.setup.today()

    def think(self, work: Callable[[], T]) -> Job[T]:
        """Start slow work. A task yields the job to wait for it, while the screen stays live."""
        return Job(work, threaded=self.setup.live)
