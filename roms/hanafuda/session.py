"""What every card game keeps for the current player."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from handheld.system.services import System
from handheld.system.storage.preferences import SoundSetting
from roms.hanafuda.motion import PACES, Pace, Speed

Screen = Literal["title", "table", "game-over"]
Count = Annotated[int, Meta(ge=0, lt=10**9)]


class CardSettings(Struct, frozen=True):
    sound: SoundSetting = "sys"
    speed: Speed = "normal"


S = TypeVar("S", bound=CardSettings)


class CardSession(Generic[S]):
    def __init__(self, system: System, kind: type[S]) -> None:
        self.system = system
        self.settings = system.load_settings(kind)

    @property
    def pace(self) -> Pace:
        return PACES[self.settings.speed]

    def change(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        self.system.save("settings", self.settings)

    def sound(self, name: str) -> None:
        self.system.play(name, self.settings.sound)
